; Day and night. The sign of sunset - rotation picks a cell's day or night colour, and the NOW bank caches the result.
; A colour can change at only a few values of that difference, so one rotation step visits only those cells.

        .include "engine.inc"

        .export light_site, daylight_step
        .import paint_cell, point_at_site, site_levelled

        .bss
change_point:   .res 1
bucket_end:     .res 2
next_rotation:  .res 1
plot:           .res 1

        .code

; Work out a cell's colour. Ground dims toward both ends of the day; buildings have their own lights.
;   in: Y = offset from `address`    out: A = colour, with the NOW bank selected    uses: X
.macro cell_colour address, turned
        .local night, done
        select_bank BANK_SUNSET
        sec
        lda (address),y
        sbc turned
        bmi night
        tax
        select_bank BANK_DAY
        lda (address),y
        cmp #PALETTE_UNITS
        bcs done
        lda tables + TABLE_DUSK_ROWS,x
        beq :+
        adc (address),y
        tax
        lda tables + TABLE_DUSK_SHADES,x
        bra done
night:  select_bank BANK_NIGHT
:       lda (address),y
done:   ldx #BANK_NOW
        stx RAM_BANK
.endmacro

; Bring all of a site's cells up to date in NOW, without painting them.
;   in: pointer = site    uses: A, X, Y, the RAM bank
.proc light_site
        ldy #6 * SECTOR_CELLS - 1
next:   cell_colour pointer, shown_rotation
        sta (pointer),y
        dey
        bpl next
        rts
.endproc

; In the view job: advance NOW and the source picture by one rotation step. It is safe to drop this and do it again.
;   uses: everything
.proc daylight_step
        lda shown_rotation
        inc
        sta next_rotation
        ldx #CHANGE_POINT_COUNT - 1
@point: stx change_point
        clc
        lda tables + TABLE_CHANGE_POINTS,x
        adc next_rotation
        tax
        jsr update_bucket
        ldx change_point
        dex
        bpl @point
        jsr update_levelled_sites
        inc shown_rotation
        rts
.endproc

; The buckets list the cells by the sunset of the untouched ground.
;   in: X = sunset
.proc update_bucket
        select_bank BANK_BUCKETS_LOW
        lda WORLD_BUCKET_STARTS,x
        sta stream
        lda WORLD_BUCKET_ENDS,x
        sta bucket_end
        inc RAM_BANK
        lda WORLD_BUCKET_STARTS,x
        sta stream + 1
        lda WORLD_BUCKET_ENDS,x
        sta bucket_end + 1

@next:  lda stream
        cmp bucket_end
        bne @cell
        lda stream + 1
        cmp bucket_end + 1
        beq @done
@cell:  select_bank BANK_BUCKETS_LOW
        lda (stream)
        sta cell
        inc RAM_BANK
        lda (stream)
        sta cell + 1
        jsr update_cell
        inc stream
        bne @next
        inc stream + 1
        bra @next
@done:  rts
.endproc

; Building gives a site's cells one sunset, which their buckets do not know. Looking at such sites apart from the
; buckets means that those never need sorting again.
.proc update_levelled_sites
        ldx #SITE_COUNT - 1
@site:  stx plot
        lda site_levelled,x
        beq @next
        jsr point_at_site
        select_bank BANK_SUNSET
        ldy #SITE_SUNSET
        sec
        lda (pointer),y
        sbc next_rotation
        ldy #CHANGE_POINT_COUNT - 1
@point: cmp tables + TABLE_CHANGE_POINTS,y
        beq @update
        dey
        bpl @point
        bra @next

@update:
        lda pointer + 1
        sta cell + 1
        lda pointer
        ora #SITE_CELLS
        sta cell
@cell:  dec cell
        jsr update_cell
        lda cell
        and #SITE_STRIDE - 1
        bne @cell
@next:  ldx plot
        dex
        bpl @site
        rts
.endproc

;   in: cell    uses: A, X, Y, the RAM bank
.proc update_cell
        ldy #0
        cell_colour cell, next_rotation
        cmp (cell)
        beq @same
        sta (cell)
        jsr paint_cell
@same:  give_way
        rts
.endproc
