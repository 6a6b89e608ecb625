; Sorts the cells into buckets by sunset, for view/daylight.s: count them, lay the buckets out, then fill them.

        .include "generator.inc"

        .export buckets_clear, buckets_count, buckets_lay_out, buckets_add

        .segment "GENERATOR"
; By sunset
lengths:        .res 256
ends_low:       .res 256
ends_high:      .res 256

;   uses: X
.proc buckets_clear
        ldx #0
@clear: stz lengths,x
        inx
        bne @clear
        rts
.endproc

;   in: X = a cell's sunset
.proc buckets_count
        inc lengths,x
        rts
.endproc

;   uses: A, X, Y, pointer, scratch
.proc buckets_lay_out
        next = scratch
        set_word next, BANKED_RAM
        ldy #0
@bucket:
        set_word pointer, WORLD_BUCKET_STARTS
        lda next
        sta ends_low,y
        ldx #BANK_BUCKETS_LOW
        jsr bank_write
        lda next + 1
        sta ends_high,y
        ldx #BANK_BUCKETS_HIGH
        jsr bank_write

        set_word pointer, WORLD_BUCKET_LENGTHS
        lda lengths,y
        ldx #BANK_BUCKETS_LOW
        jsr bank_write
        clc
        adc next
        sta next
        bcc @next
        inc next + 1
@next:  iny
        bne @bucket
        rts
.endproc

;   in: pointer = site, Y = cell    uses: A, X, Y, pointer, scratch
.proc buckets_add
        address = scratch
        ldx #BANK_SUNSET
        jsr bank_read
        tax
        tya
        ora pointer
        sta address
        lda pointer + 1
        sta address + 1

        lda ends_high,x
        sta pointer + 1
        stz pointer
        ldy ends_low,x
        inc ends_low,x
        bne @write
        inc ends_high,x
@write: lda address
        ldx #BANK_BUCKETS_LOW
        jsr bank_write
        lda address + 1
        ldx #BANK_BUCKETS_HIGH
        jmp bank_write
.endproc
