; Gathers the close-up's cells into low RAM: the centred site, and the three nearest sectors of each neighbour.

        .include "engine.inc"

        .export gather_patch, patch_heights, patch_colours, patch_windows, preview_design
        .import record_read
        .import site_list, nearest_sector, site_read, point_at_site, sectors_of_site, sector_cells

CELL_HEIGHT     = $70           ; of a record's cell
HEIGHT_RANGE    = PATCH_MAX_DEPTH + PATCH_MAX_HEIGHT

        .segment "PATCH"
; Indexed by patch cell. Cell 0 is the sky.
patch_heights:  .res 256        ; twice the pixels above the lowest that can be shown
patch_colours:  .res 256
patch_windows:  .res 256        ; 0 for none

        .bss
preview_design: .res 1          ; shown on the centred site in place of what is there, unless it is NO_DESIGN
floor:          .res 1
wedges_left:    .res 1
wedge_sector:   .res 1

        .code

; In the view job. It starts from the sector that best matches the globe's roll.
;   uses: everything
.proc gather_patch
        stz patch_colours
        lda #BANK_HEIGHT
        ldx view_site
        ldy #SITE_BASE
        jsr site_read
        sec
        sbc #PATCH_MAX_DEPTH
        sta floor
        lda #PATCH_FIRST_ANGLE
        jsr nearest_sector
        stx wedge_sector
        lda site_list + LIST_SECTORS
        sta wedges_left
        lda #1
        sta entry

@wedge: give_way
        ldx view_site
        lda wedge_sector
        sta real_sector
        jsr gather_sector
        lda real_sector
        ldy wedge_sector
        sta wedge_sector

        ldx site_list + LIST_SITES + 1,y
        lda site_list + LIST_BACK_SECTORS,y
        bne @before
        jsr sectors_of_site
@before:
        dec
        sta real_sector
    .repeat 3
        jsr gather_sector
    .endrepeat
        dec wedges_left
        bne @wedge
        lda preview_design
        cmp #NO_DESIGN
        bne overlay_preview
        rts
.endproc

; Put a design's cells, in their day colours, over the centred site's. Each wedge starts with one of its sectors.
;   in: wedge_sector = the first wedge's    uses: everything
.proc overlay_preview
        WEDGE_CELLS = 4 * SECTOR_CELLS
        record_cell = scratch
        cells_left = scratch + 1
        lda site_list + LIST_SECTORS
        sta wedges_left
        lda #1
        sta entry
@wedge: ldy wedge_sector
        ldx sector_starts,y
        lda sector_cells,x
        sta record_cell
        iny
        cpy site_list + LIST_SECTORS
        bcc @cells
        ldy #0
@cells: sty wedge_sector
        lda #SECTOR_SITE_CELLS
        sta cells_left

@cell:  ldx preview_design
        ldy record_cell
        jsr record_read
        pha
        and #CELL_HEIGHT
        .repeat 3
        lsr
        .endrepeat
        sta product
        asl
        adc product
        adc #2 * PATCH_MAX_DEPTH
        ldy entry
        sta patch_heights,y
        pla
        and #$0F
        beq @next
        ora #RECORD_DAY
        tay
        jsr record_read
        ldx entry
        sta patch_colours,x
        tay
        lda tables + TABLE_WINDOWS,y
        sta patch_windows,x
@next:  inc entry
        inc record_cell
        dec cells_left
        bne @cell

        clc
        lda entry
        adc #WEDGE_CELLS - SECTOR_SITE_CELLS
        sta entry
        dec wedges_left
        bne @wedge
        rts
.endproc

; Neighbours are dimmed by one shade, so that the centred site stands out.
;   in: X = site, real_sector, entry = patch cell    out: the next real_sector and entry    uses: A, Y, the RAM bank
.proc gather_sector
        place = scratch
        end = scratch + 1
        is_neighbour = scratch + 2
        phx
        jsr point_at_site
        stz is_neighbour
        cpx view_site
        beq @places
        dec is_neighbour
@places:
        ldy real_sector
        lda sector_starts,y
        sta place
        lda sector_starts + 1,y
        sta end
        iny
        sty real_sector
        jsr sectors_of_site
        cmp real_sector
        bne @gather
        stz real_sector

@gather:
        ldx entry
        ldy place
@cell:  lda sector_cells,y
        tay
        select_bank BANK_HEIGHT
        sec
        lda (pointer),y
        sbc floor
        bcs @not_under
        lda #0
@not_under:
        cmp #HEIGHT_RANGE
        bcc @not_over
        lda #HEIGHT_RANGE
@not_over:
        asl
        sta patch_heights,x

        select_bank BANK_NOW
        lda (pointer),y
        tay
        bit is_neighbour
        bpl @colour
        lda tables + TABLE_NEIGHBOUR_SHADES,y
@colour:
        sta patch_colours,x
        lda tables + TABLE_WINDOWS,y
        sta patch_windows,x
        inx
        inc place
        ldy place
        cpy end
        bne @cell
        stx entry
        plx
        rts
.endproc

        .rodata
sector_starts:
    .repeat 6 + 1, sector
        .byte sector * SECTOR_CELLS
    .endrepeat
