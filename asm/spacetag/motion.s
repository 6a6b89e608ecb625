; Moving things and measuring between them, for the ship and the enemy alike.
; Every routine takes an axis in X, such as ENEMY + Y_AXIS, and keeps it.

        .include "spacetag.inc"

        .export move, move_back, push_against, stop
        .export axis_speed, axis_distance, planet_distance, enemy_offset, station_offset
        .import absolute, negate, larger, shift_right

SPEED_SHIFT     = 4
        .assert ONE >> SPEED_SHIFT = SPEED_UNIT, error

        .code

; position += velocity
.proc move
        clc
    .repeat 4, byte
        lda position+byte,x
        adc velocity+byte,x
        sta position+byte,x
    .endrepeat
        rts
.endproc

; position -= velocity
.proc move_back
        sec
    .repeat 4, byte
        lda position+byte,x
        sbc velocity+byte,x
        sta position+byte,x
    .endrepeat
        rts
.endproc

; Changes the velocity by `result`, in the direction opposite to the sign of A.
.proc push_against
        asl
        bcs @add
        sec
    .repeat 4, byte
        lda velocity+byte,x
        sbc result+byte
        sta velocity+byte,x
    .endrepeat
        rts

@add:   clc
    .repeat 4, byte
        lda velocity+byte,x
        adc result+byte
        sta velocity+byte,x
    .endrepeat
        rts
.endproc

.proc stop
    .repeat 4, byte
        stz velocity+byte,x
    .endrepeat
        rts
.endproc

; Out: number = |velocity|, in SPEED_UNITs. Keeps `other`.
.proc axis_speed
    .repeat 4, byte
        lda velocity+byte,x
        sta result+byte
    .endrepeat
        ldy #SPEED_SHIFT
        jsr shift_right
        copy16 number, result
        bit velocity+SIGN,x
        bpl @done
        jmp negate
@done:  rts
.endproc

; Out: number = |position|, in pixels. Keeps `other` and `result`.
.proc axis_distance
        lda position+WHOLE,x
        sta number
        lda position+WHOLE+1,x
        sta number+1
        jmp absolute
.endproc

; In: X = SHIP or ENEMY. Out: number = the larger of |x| and |y|, which is the same all round a square planet.
.proc planet_distance
        jsr axis_distance
        copy16 other, number
        lda position+Y_AXIS+WHOLE,x
        sta number
        lda position+Y_AXIS+WHOLE+1,x
        sta number+1
        jsr absolute
        jmp larger
.endproc

; In: X = an axis of the ship. Out: number = pixels from the ship to the enemy, signed. Keeps `other`.
.proc enemy_offset
        sec
    .repeat 2, byte
        lda position+ENEMY+WHOLE+byte,x
        sbc position+SHIP+WHOLE+byte,x
        sta number+byte
    .endrepeat
        rts
.endproc

; Out: number = pixels to the nearest station, signed. Keeps `other`.
.proc station_offset
        jsr axis_distance
        add_constant number, 2, -STATION_PLACE
        bit position+SIGN,x
        bmi @done
        jmp negate
@done:  rts
.endproc
