; Day and night. The sign of sunset - rotation picks a cell's day or night colour, and the NOW bank caches the result.
; A colour can change at only a few values of that difference, so one rotation step visits only those cells.
; NOW never holds 0, which paint.s takes for the end of a sector, even if a damaged save has that colour.

        .include "engine.inc"

        .export light_site, daylight_step
        .import paint_cell, paint_slot, point_at_site, slot_of_site, site_changes, site_sunsets, closeup_stale

; What all the cells of a bucket have in common
bucket_sunset = slot
colour_bank = real_sector
dusk_row = level
dims_below = sector_count       ; the colours that dusk dims; 0 at night and in full day

        .bss
change_point:   .res 1
plot:           .res 1

        .code

; Bring all of a site's cells up to date in NOW, without painting them.
; Ground dims toward both ends of the day, but buildings have their own lights.
;   in: pointer = site    uses: A, X, Y, the RAM bank
.proc light_site
        ldy #6 * SECTOR_CELLS - 1
@cell:  select_bank BANK_SUNSET
        sec
        lda (pointer),y
        sbc lit_rotation
        bmi @night
        tax
        select_bank BANK_DAY
        lda (pointer),y
        cmp #PALETTE_UNITS
        bcs @store
        lda tables + TABLE_DUSK_ROWS,x
        beq @undimmed
        adc (pointer),y
        tax
        lda tables + TABLE_DUSK_SHADES,x
        bra @store
@night: select_bank BANK_NIGHT
@undimmed:
        lda (pointer),y
@store: bne @painted
        inc
@painted:
        ldx #BANK_NOW
        stx RAM_BANK
        sta (pointer),y
        dey
        bpl @cell
        rts
.endproc

; In the view job: advance NOW and the source picture by one rotation step. It is safe to drop this and do it again.
;   uses: everything
.proc daylight_step
        lda shown_rotation
        inc
        sta lit_rotation
        ldx #CHANGE_POINT_COUNT - 1
@point: stx change_point
        give_way
        lda tables + TABLE_CHANGE_POINTS,x
        jsr open_bucket
        beq @next
        jsr update_bucket
@next:  ldx change_point
        dex
        bpl @point
        jsr update_levelled_sites
        inc shown_rotation
        rts
.endproc

;   in: A = sunset - rotation    out: stream = the bucket, Y = its length, with Z; the variables above    uses: A, X
.proc open_bucket
        stz dims_below
        ldy #BANK_NIGHT
        tax
        bmi @bank
        ldy tables + TABLE_DUSK_ROWS,x
        beq @day
        sty dusk_row
        ldy #PALETTE_UNITS
        sty dims_below
@day:   ldy #BANK_DAY
@bank:  sty colour_bank
        clc
        adc lit_rotation
        sta bucket_sunset
        tax
        select_bank BANK_BUCKETS_HIGH
        lda WORLD_BUCKET_STARTS,x
        sta stream + 1
        select_bank BANK_BUCKETS_LOW
        lda WORLD_BUCKET_STARTS,x
        sta stream
        ldy WORLD_BUCKET_LENGTHS,x
        rts
.endproc

; The buckets list the cells by the sunset of the untouched ground, so a cell whose sunset has changed is passed over.
;   in: what open_bucket gives    uses: A, X, Y, the RAM bank
.proc update_bucket
        colour = scratch + 2
@cell:  dey
        select_bank BANK_BUCKETS_LOW
        lda (stream),y
        sta cell
        inc RAM_BANK
        lda (stream),y
        sta cell + 1
        select_bank BANK_SUNSET
        lda (cell)
        cmp bucket_sunset
        bne @next

        lda colour_bank
        sta RAM_BANK
        lda (cell)
        cmp dims_below
        bcs @compare
        adc dusk_row
        tax
        lda tables + TABLE_DUSK_SHADES,x
@compare:
        ldx #BANK_NOW
        stx RAM_BANK
        cmp (cell)
        beq @next
        tax
        beq @next
        sta (cell)
        sta colour

        lda cell + 1
        asl
        asl
        ldx cell
        eor site_bits,x
        tax
        lda slot_of_site,x
        bmi @next
        phy
        tay
        cmp #LAST_NEIGHBOUR + 1
        bcs @paint
        lda #1
        sta closeup_stale
@paint: lda colour
        jsr paint_cell
        ply
@next:  tya
        bne @cell
        rts
.endproc

; Building gives a site's cells one sunset, which their buckets do not know. Looking at such sites apart from the
; buckets means that those never need sorting again.
;   uses: everything
.proc update_levelled_sites
        ldx #SITE_COUNT - 1
@site:  lda site_changes,x
        beq @next
        sec
        lda site_sunsets,x
        sbc lit_rotation
        tay
        lda tables + TABLE_CHANGES,y
        and site_changes,x
        beq @next

        stx plot
        jsr point_at_site
        jsr light_site
        ldx plot
        ldy slot_of_site,x
        bmi @updated
        cpy #LAST_NEIGHBOUR + 1
        bcs @paint
        lda #1
        sta closeup_stale
@paint: jsr paint_slot
@updated:
        give_way
        ldx plot
@next:  dex
        bpl @site
        rts
.endproc

        .rodata
; For the low byte of a cell's address: its share of the site's number, and the bit of BANKED_RAM that is to go
site_bits:
    .repeat 256 / SITE_STRIDE, number
        .res SITE_STRIDE, number | <(>BANKED_RAM << 2)
    .endrepeat
