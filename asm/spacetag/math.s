; The arithmetic that a 65C02 lacks. Arguments are the words `number` and `other`, and the four bytes of `result`.
; Every routine here keeps X, so that a caller can hold an axis in it.

        .include "spacetag.inc"

        .export absolute, negate, larger, multiply, divide, shift_right, hypotenuse, seed_random, random

RANDOM_TAPS     = $B4           ; x^16 + x^14 + x^13 + x^11 + 1, which visits every word but 0

; Shifts four bytes right, leaving the lost bit in the carry.
.macro halve target
        lsr target+3
        ror target+2
        ror target+1
        ror target
.endmacro

        .bss
remainder:      .res 2
square:         .res 4
place:          .res 4
difference:     .res 4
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
; Long division: the dividend shifts out of the top of `result` as the quotient shifts in at the bottom.
.proc divide
        stz remainder
        stz remainder+1
        ldy #33                 ; one more bit than fits, to say which way to round
        clc
@bit:
    .repeat 4, byte
        rol result+byte
    .endrepeat
        rol remainder
        rol remainder+1
        bcs @goes
        lda remainder
        cmp other
        lda remainder+1
        sbc other+1
        bcc @next
@goes:  lda remainder
        sbc other
        sta remainder
        lda remainder+1
        sbc other+1
        sta remainder+1
        sec
@next:  dey
        bne @bit
        bra add_carry
.endproc

; result = result / 2^Y, unsigned and rounded. Y is at least 1.
.proc shift_right
@bit:   halve result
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

        bra square_root

@square:
        copy16 other, number
        jmp multiply
.endproc

; number = sqrt(square), by the pencil-and-paper method in base 2:
;   for place = 4^15, 4^14 ... 1:  trial = root + place;  root = root / 2
;                                  if square >= trial:  square -= trial;  root += place
.proc square_root
        root = result
    .repeat 4, byte
        stz root+byte
        stz place+byte
    .endrepeat
        lda #$40                ; 4^15 is $40000000
        sta place+3

@place: sec                     ; root and place have no bit in common, so OR adds them and keeps the carry
    .repeat 4, byte
        lda root+byte
        ora place+byte
        sta difference+byte
        lda square+byte
        sbc difference+byte
        sta difference+byte
    .endrepeat
        php
        halve root
        plp
        bcc @next
        jsr @accept
@next:  halve place
        bcs @done
        halve place
        jmp @place
@done:  copy16 number, root
        rts

@accept:
    .repeat 4, byte
        lda difference+byte
        sta square+byte
        lda root+byte
        ora place+byte
        sta root+byte
    .endrepeat
        rts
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
