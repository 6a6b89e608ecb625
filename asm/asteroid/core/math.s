; Signed multiplication, sines and cosines.

        .include "engine.inc"

        .export multiply, multiply_add, sine, cosine

        .code

; product = factor * A
;   in: A = signed    uses: A, factor
.proc multiply
        stz product
        stz product + 1
        ; falls through
.endproc

; product += factor * A, modulo 65,536, which is right for a signed or an unsigned factor.
;   in: A = signed    uses: A, factor
.proc multiply_add
        cmp #$80
        bcc @bit
        eor #$FF
        inc
        jsr negate_factor
@bit:   lsr
        bcc @shift
        pha
        clc
        lda product
        adc factor
        sta product
        lda product + 1
        adc factor + 1
        sta product + 1
        pla
@shift: asl factor
        rol factor + 1
        cmp #0
        bne @bit
        rts
.endproc

;   in: A = angle    out: factor = its cosine, from -255 to 255    uses: A
.proc cosine
        clc
        adc #QUARTER_TURN
        ; falls through
.endproc

;   in: A = angle    out: factor = its sine, from -255 to 255    uses: A
.proc sine
        phx
        pha
        and #HALF_TURN - 1
        cmp #QUARTER_TURN
        bcc @rising
        eor #HALF_TURN - 1
        inc
@rising:
        tax
        lda tables + TABLE_SINES,x
        sta factor
        stz factor + 1
        pla
        plx
        asl
        bcs negate_factor
        rts
.endproc

; Keeps A, X and Y.
.proc negate_factor
        pha
        sec
        lda #0
        sbc factor
        sta factor
        lda #0
        sbc factor + 1
        sta factor + 1
        pla
        rts
.endproc
