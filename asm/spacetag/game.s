; One game, from launch to its outcome: the main loop, the clock and the rules of tag.

        .include "spacetag.inc"

        .export play_game, reset_game
        .import next_frame, start_video, clear_text, draw_space, draw_labels, draw_panel, draw_scan
        .import update_ship, start_enemy, update_enemy, enemy_offset, absolute, stop
        .import play_tune, launch_tune, tag_tune

START_X         = 11 * QUADRANT
ENEMY_START_Y   = 4 * QUADRANT
HEAD_START      = 3 * FRAMES_A_SECOND
LONGEST_TIME    = 9999          ; seconds: all that the panel can show

        .rodata
tag_ranges:     .byte 32, 26, 20, 15, 10        ; pixels along each axis, by skill

        .code

; Out: A = the Outcome
.proc play_game
        jsr reset_game
        jsr clear_text
        jsr draw_labels
        lda #<launch_tune
        ldx #>launch_tune
        jsr play_tune

@frame: jsr draw_space          ; out of sight, until next_frame shows it
        jsr next_frame
        jsr draw_panel          ; these two are drawn in plain view, so they go first, ahead of the beam
        jsr draw_scan

        lda command
        cmp #'L'
        bne @update
        jsr start_video
        jsr draw_labels
@update:
        jsr update_ship
        jsr update_enemy
        jsr count_time
        jsr judge
        cmp #Outcome::PLAYING
        beq @frame

        stz thrusting
        stz heating
        rts
.endproc

; The ship starts to the right of the planet, pointing up at the enemy.
.proc reset_game
        ldx #<(game_state_end - game_state)
@clear: stz game_state-1,x
        dex
        bne @clear
        set16 position+SHIP+X_AXIS+WHOLE, START_X
        set16 position+ENEMY+X_AXIS+WHOLE, START_X
        set16 position+ENEMY+Y_AXIS+WHOLE, ENEMY_START_Y
        set16 fuel+WHOLE, FULL_TANK
        jmp start_enemy
.endproc

; The clock stands still during the head start.
.proc count_time
        lda head_start
        beq @count
        dec head_start
        rts

@count: inc frames
        lda frames
        cmp #FRAMES_A_SECOND
        bcc @done
        stz frames
        compare16 seconds, LONGEST_TIME
        bcs @done
        add_constant seconds, 2, 1
@done:  rts
.endproc

; Out: A = the Outcome
.proc judge
        lda command
        cmp #'Q'
        beq @gave_up
        bit fuel+SIGN
        bmi @empty
        lda head_start
        bne @playing
        ldx #X_AXIS
        jsr within_range
        bcs @playing
        ldx #Y_AXIS
        jsr within_range
        bcs @playing

        lda enemy_is_it
        bne @caught
        lda taking_turns
        beq @won
        jsr change_turns
@playing:
        lda #Outcome::PLAYING
        rts
@won:   lda #Outcome::WON
        rts
@caught:
        lda #Outcome::CAUGHT
        rts
@empty: lda #Outcome::OUT_OF_FUEL
        rts
@gave_up:
        lda #Outcome::GAVE_UP
        rts
.endproc

; In: X = an axis of the ship. Out: carry clear if the enemy is close enough along it for a tag.
.proc within_range
        jsr enemy_offset
        jsr absolute
        ldy skill
        lda number
        cmp tag_ranges,y
        lda number+1
        sbc #0
        rts
.endproc

.proc change_turns
        inc enemy_is_it
        lda #HEAD_START
        sta head_start
        copy16 chase_seconds, seconds
        set16 seconds, 0
        stz frames
        ldx #ENEMY + X_AXIS
        jsr stop
        ldx #ENEMY + Y_AXIS
        jsr stop
        lda #<tag_tune
        ldx #>tag_tune
        jmp play_tune
.endproc
