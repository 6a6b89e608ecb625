; The enemy ship. It has a course, which is the velocity that it wants, and each frame it steers a little towards that.
; Wandering, it picks courses at random. When it is "it", its course leads to the player.
; It feels neither gravity nor air, but it cannot fly through the planet.

        .include "spacetag.inc"

        .export start_enemy, update_enemy
        .import random, multiply, absolute, negate
        .import move, move_back, push_against, axis_distance, planet_distance, enemy_offset

STEERING        = ONE / 16      ; pixels a frame, each frame
ROAMING_EDGE    = 22 * QUADRANT ; beyond this it turns for home
SHORTEST_LEG    = 64            ; frames on one course...
LEG_SPREAD      = 127           ; ...and up to this many more

CHASE_SECONDS   = 120           ; after which it gets no faster
FAR_AWAY        = 4 * QUADRANT
CLOSING_SHIFT   = 3             ; it aims to close 8/256 of the gap each frame

        .bss
course:         .res Y_AXIS + 2 ; a signed word at each axis, in 256ths of a pixel a frame
leg_frames:     .res 1
top_speed:      .res 2          ; in the same unit

        .rodata
; By skill, in 16ths of a pixel a frame along each axis
wander_speeds:  .byte 10, 18, 28, 40, 56
chase_speeds:   .byte 20, 28, 36, 46, 58

        .code

.proc start_enemy
        stz leg_frames
        rts
.endproc

.proc update_enemy
        lda head_start
        bne @done
        lda enemy_is_it
        beq @wander
        jsr chase
        bra @fly
@wander:
        jsr wander
@fly:   ldx #ENEMY + X_AXIS
        jsr fly
        ldx #ENEMY + Y_AXIS
        jmp fly
@done:  rts
.endproc

.proc wander
        lda leg_frames
        bne @hold
        jsr random
        and #LEG_SPREAD
        clc
        adc #SHORTEST_LEG
        sta leg_frames
        ldy skill
        lda wander_speeds,y
        jsr set_top_speed
        ldx #ENEMY + X_AXIS
        jsr pick_course
        ldx #ENEMY + Y_AXIS
        jsr pick_course
@hold:  dec leg_frames
        rts
.endproc

; In: X = an axis of the enemy
.proc pick_course
        jsr axis_distance
        compare16 number, ROAMING_EDGE
        lda position+SIGN,x
        bcs @pick
        jsr random
@pick:  pha                     ; the course will be against this sign
        jsr random
        sta other
        stz other+1
        copy16 number, top_speed
        jsr multiply
        copy16 number, result+1
        pla
        bmi @set
        jsr negate
@set:   lda number
        sta course-ENEMY,x
        lda number+1
        sta course-ENEMY+1,x
        rts
.endproc

; In: A = 16ths of a pixel a frame
.proc set_top_speed
        stz top_speed+1
    .repeat 4
        asl
        rol top_speed+1
    .endrepeat
        sta top_speed
        rts
.endproc

.proc chase
        compare16 seconds, CHASE_SECONDS
        lda seconds
        bcc @gain
        lda #CHASE_SECONDS
@gain:  ldy skill               ; a 16th faster each second, so that every chase ends
        clc
        adc chase_speeds,y
        jsr set_top_speed
        ldx #X_AXIS
        jsr aim
        ldx #Y_AXIS
        ; falls through
.endproc

; Matches the ship's velocity, and closes the gap on top of that.
; In: X = an axis of the ship
.proc aim
        jsr enemy_offset
        jsr negate
        lda number+1
        pha
        jsr absolute
        compare16 number, FAR_AWAY
        pla
        bcs full_speed

        jsr enemy_offset
    .repeat ::CLOSING_SHIFT
        asl number
        rol number+1
    .endrepeat
        sec
        lda velocity+MIDDLE,x
        sbc number
        sta number
        sta course,x
        lda velocity+MIDDLE+1,x
        sbc number+1
        sta number+1
        sta course+1,x

        jsr absolute
        lda number
        cmp top_speed
        lda number+1
        sbc top_speed+1
        lda course+1,x
        bcs full_speed
        rts
.endproc

; Sets a course at top speed, with the sign of A.
; In: X = X_AXIS or Y_AXIS
.proc full_speed
        tay
        copy16 number, top_speed
        tya
        bpl @set
        jsr negate
@set:   lda number
        sta course,x
        lda number+1
        sta course+1,x
        rts
.endproc

; Steers and moves along one axis.
; In: X = an axis of the enemy
.proc fly
        jsr steer
        jsr move
        phx
        ldx #ENEMY
        jsr planet_distance
        plx
        compare16 number, PLANET_EDGE + SHIP_RADIUS
        bcs @done
        jsr move_back
        lda enemy_is_it
        beq @done

        ; The planet is in the way. Go round by the player's side of it, steering hard enough to overrule `aim`.
        txa
        eor #ENEMY | Y_AXIS     ; the ship's other axis
        tax
        lda position+SIGN,x
        jsr full_speed
        txa
        ora #ENEMY
        tax
        jsr steer
        jmp steer
@done:  rts
.endproc

; In: X = an axis of the enemy. Keeps X.
.proc steer
        set16 result, STEERING
        set16 result+2, 0
        lda velocity+MIDDLE,x
        cmp course-ENEMY,x
        lda velocity+MIDDLE+1,x
        sbc course-ENEMY+1,x
        jmp push_against
.endproc
