; What the rest of the game asks of the sound, and the task that does it at each frame.
; The requests only take note, so they touch neither VERA nor the YM2151, and keep X and Y.

        .include "engine.inc"
        .include "colony/colony.inc"

        .export sound_play, music_play, sound_enable, sound_task, sound_muted
        .import effect_request, effects_frame, effects_stop, piece_start, piece_frame, piece_playing, piece_bar

MOST_FRAMES_LATE = 4            ; any more are dropped, so that a long wait does not end in a rush of notes

        .bss
sound_muted:    .res 1          ; an AUDIBLE_ bit for each that is off

        .segment "SOUND"
last_tick:      .byte 0
frames_due:     .byte 0
chosen:         .byte MUSIC_NONE        ; the piece that plays when nothing stands in its way
chosen_bar:     .byte 0                 ; where it will go on from
chosen_anew:    .byte 0
standing_in:    .byte 0                 ; not 0 while silence or the band has taken its place

; Start an effect.
;   in: A = SOUND_    uses: A
.proc sound_play
        jmp effect_request
.endproc

; Start a piece of music from its beginning. MUSIC_COLONY leads on through all the calm pieces.
;   in: A = MUSIC_    uses: A
.proc music_play
        sta chosen
        stz chosen_bar
        lda #1
        sta chosen_anew
        rts
.endproc

;   in: A = the AUDIBLE_ bits to turn on; the others go off    uses: A
.proc sound_enable
        eor #AUDIBLE_MUSIC | AUDIBLE_EFFECTS
        sta sound_muted
        rts
.endproc

; A flag raised twice is seen once, so the tempo is kept by counting ticks.
;   uses: A, X, Y, pointer, scratch, VERA's address
.proc sound_task
        jsr choose_piece
        lda sound_muted
        and #AUDIBLE_EFFECTS
        beq @count
        jsr effects_stop
@count: lda tick
        tax
        sec
        sbc last_tick
        stx last_tick
        beq @done
        bcs @limit
        adc #TICKS_A_SECOND
@limit: cmp #MOST_FRAMES_LATE
        bcc @store
        lda #MOST_FRAMES_LATE
@store: sta frames_due
        ; An effect takes one frame however late it is, or a short one would be over before it was heard.
        jsr effects_frame
@frame: jsr piece_frame
        dec frames_due
        bne @frame
@done:  rts
.endproc

; Play the chosen piece, unless music is off or the band is in view. It then goes on later from the same bar.
;   uses: A, X, Y, pointer
.proc choose_piece
        lda standing_in
        ora chosen_anew
        bne @decide
        lda piece_playing
        sta chosen
        lda piece_bar
        sta chosen_bar

@decide:
        ldx #MUSIC_NONE
        lda sound_muted
        and #AUDIBLE_MUSIC
        bne @stand_in
        jsr band_in_view
        ldx #MUSIC_BAND
        bcs @stand_in

        lda standing_in
        ora chosen_anew
        beq @done
        stz standing_in
        stz chosen_anew
        ldx chosen
        lda chosen_bar
        jmp piece_start

@stand_in:
        lda #1
        sta standing_in
        cpx piece_playing
        beq @done
        lda #0
        jmp piece_start
@done:  rts
.endproc

; The band gives way to the title, and to the end of a game.
;   out: carry set if a cantina is centred, and is neither switched off nor broken    uses: A, X, Y
.proc band_in_view
        .assert MUSIC_COLONY < MUSIC_BAND, error, "the calm pieces are those from MUSIC_COLONY up to the band"
        lda chosen
        cmp #MUSIC_COLONY
        bcc @no
        cmp #MUSIC_BAND
        bcs @no
        ldx view_site
        ldy site_building,x
        cpy #NONE
        beq @no
        lda site_status,x
        cmp #STATUS_OFF
        beq @no
        cmp #STATUS_BROKEN
        beq @no
        lda rules + RULE_BUILDING_ROLE,y
        cmp #ROLE_BAND
        bne @no
        rts
@no:    clc
        rts
.endproc
