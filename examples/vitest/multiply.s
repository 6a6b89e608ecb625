; The code under test.

        .zeropage
factor: .res 1
product: .res 2

        .code
;   in: A, X = two bytes    out: product    uses: A, X
.proc multiply
        sta factor
        stx product
        lda #0
        ldx #8
        lsr product
@bit:   bcc @shift
        clc
        adc factor
@shift: ror
        ror product
        dex
        bne @bit
        sta product + 1
        rts
.endproc
