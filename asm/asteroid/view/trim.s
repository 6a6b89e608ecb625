; Makes the rock lumpy, by clearing the ends of each column of the source picture as the site's outline says.

        .include "engine.inc"

        .export trim_globe

OUTLINES_A_BANK = (BANKED_RAM_END - BANKED_RAM) / 256

        .code

; In the view job.
;   uses: everything
.proc trim_globe
        give_way
        lda view_site
        .assert OUTLINES_A_BANK = 32, error, "five shifts make a site into a bank"
        .repeat 5
        lsr
        .endrepeat
        clc
        adc #BANK_OUTLINES
        sta RAM_BANK
        lda view_site
        and #OUTLINES_A_BANK - 1
        ora #>BANKED_RAM
        sta stream + 1
        stz stream

        ldy #0
        lda #VERA_INCR_8
        jsr trim_ends
        give_way
        lda #VERA_INCR_8 | VERA_DECR
        ; falls through
.endproc

; Trim the tops of all the columns, or their bottoms.
;   in: A = VERA's step, Y = 0 or SOURCE_SIZE    out: Y = SOURCE_SIZE more    uses: A, X
.proc trim_ends
        sta VERA_ADDR_H
        ldx #SOURCE_SIZE
column: lda tables + TABLE_DISC_EDGES_LOW,y
        sta VERA_ADDR_L
        lda tables + TABLE_DISC_EDGES_HIGH,y
        sta VERA_ADDR_M
        lda (stream),y
        sta skip + 1
skip:   bra row
row:    .repeat ::TRIM_MAX
        stz VERA_DATA0
        .endrepeat
        iny
        dex
        beq done
        jmp column
done:   rts
.endproc
