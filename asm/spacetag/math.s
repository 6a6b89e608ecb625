; The arithmetic that a 65C02 lacks. Arguments are the words `number` and `other`, and the four bytes of `result`.
; Every routine here keeps X, so that a caller can hold an axis in it.

        .include "spacetag.inc"

        .export absolute, negate, larger, multiply, divide, shift_right, hypotenuse, seed_random, random

RANDOM_TAPS     = $B4           ; x^16 + x^14 + x^13 + x^11 + 1, which visits every word but 0

        .bss
remainder:      .res 2
square:         .res 4
trial_bit:      .res 2
random_state:   .res 2

        .code

; number = |number|
.proc absolute
        bit number+1
        bmi negate
        rts
.endproc

; number = -number
.proc negate
        sec
        lda #0
        sbc number
        sta number
        lda #0
        sbc number+1
        sta number+1
        rts
.endproc

; number = the larger of number and other, unsigned
.proc larger
        lda number
        cmp other
        lda number+1
        sbc other+1
        bcs @done
        copy16 number, other
@done:  rts
.endproc

; result = number * other, unsigned. Keeps both.
; Long multiplication: `other` shifts out of the bottom of `result` as the product shifts in at the top.
.proc multiply
        lda other+1
        lsr
        sta result+1
        lda other
        ror
        sta result
        stz result+2
        lda #0                  ; A stands in for result+3
        ldy #16
@bit:   bcc @shift
        pha
        clc
        lda result+2
        adc number
        sta result+2
        pla
        adc number+1
@shift: ror
        ror result+2
        ror result+1
        ror result
        dey
        bne @bit
        sta result+3
        rts
.endproc

; result = result / other, unsigned and rounded. Keeps `number` and `other`.
.proc divide
        stz remainder
        stz remainder+1
        ldy #32
@bit:   asl result
        rol result+1
        rol result+2
        rol result+3
        jsr @try
        bcc @next
        inc result
@next:  dey
        bne @bit
        clc
        jsr @try                ; one more bit of the quotient says which way to round
        bra add_carry

; Shifts the carry into the remainder, and takes `other` from that if it goes. Out: carry set if it did.
@try:   rol remainder
        rol remainder+1
        bcs @goes
        lda remainder
        cmp other
        lda remainder+1
        sbc other+1
        bcc @done
@goes:  lda remainder
        sbc other
        sta remainder
        lda remainder+1
        sbc other+1
        sta remainder+1
        sec
@done:  rts
.endproc

; result = result / 2^Y, unsigned and rounded. Y is at least 1.
.proc shift_right
@bit:   lsr result+3
        ror result+2
        ror result+1
        ror result
        dey
        bne @bit
        ; falls through, with the last bit lost in the carry
.endproc

.proc add_carry
    .repeat 4, byte
        lda result+byte
        adc #0
        sta result+byte
    .endrepeat
        rts
.endproc

; number = sqrt(number^2 + other^2), unsigned and rounded down.
; The root is found a bit at a time from the top: a bit stays if the square is not too large with it.
.proc hypotenuse
        lda other
        pha
        lda other+1
        pha
        jsr @square
        copy16 square, result
        copy16 square+2, result+2
        pla
        sta number+1
        pla
        sta number
        jsr @square
        clc
    .repeat 4, byte
        lda square+byte
        adc result+byte
        sta square+byte
    .endrepeat

        set16 number, 0
        set16 trial_bit, $8000
@try:   jsr @flip
        jsr @square
        sec
    .repeat 4, byte
        lda square+byte
        sbc result+byte
    .endrepeat
        bcs @keep
        jsr @flip
@keep:  lsr trial_bit+1
        ror trial_bit
        bcc @try
        rts

@flip:
    .repeat 2, byte
        lda number+byte
        eor trial_bit+byte
        sta number+byte
    .endrepeat
        rts

@square:
        copy16 other, number
        jmp multiply
.endproc

.proc seed_random
        phx
        jsr entropy_get
        stx random_state
        ora #1                  ; a state of 0 would never change
        sta random_state+1
        plx
        rts
.endproc

; Out: A = a random byte, from a linear-feedback shift register
.proc random
        ldy #8
        lda random_state+1
@bit:   lsr
        ror random_state
        bcc @next
        eor #RANDOM_TAPS
@next:  dey
        bne @bit
        sta random_state+1
        lda random_state
        rts
.endproc
