; Paints the source picture from a generic map. A cell is a few vertical runs, and a run is an address and an opcode
; that jumps into a row of stores, so the colour stays in A throughout. Colours wait on the stack, above a 0.

        .include "engine.inc"

        .export paint_globe, paint_slot, paint_cell
        .import site_list, map_page, point_at_site, sectors_of_site, globe_stale

; A chunk's three pages. The operands that name them are changed to select a chunk.
RUN_LOW         = BANKED_RAM
RUN_HIGH        = BANKED_RAM + $100
RUN_OPCODES     = BANKED_RAM + $200

ENTRY_SIZE      = 3             ; in a directory: a bank, a page and an offset

        .code

; In the view job: paint every cell that can be seen.
;   uses: everything
.proc paint_globe
        ldy #0
@slot:  give_way
        ldx site_list + LIST_SITES,y
        bmi @done
        phy
        jsr paint_slot
        ply
        iny
        bra @slot
@done:  rts
.endproc

;   in: Y = slot    out: directory = the slot's entries    uses: A
.macro point_at_slot directory
        .assert MAP_DIRECTORY = 0, error, "the directory starts the map"
        lda slot_offsets_low,y
        sta directory
        lda slot_offsets_high,y
        ora map_page
        sta directory + 1
        lda #VERA_INCR_8
        sta VERA_ADDR_H
.endmacro

; In the view job: paint one site.
;   in: X = site, Y = its slot    uses: everything
.proc paint_slot
        point_at_slot stream
        sta globe_stale
        lda site_list + LIST_TURNS,y
        sta real_sector
        jsr sectors_of_site
        sta sector_count
        jsr point_at_site

        ldy #0
@sector:
        sty entry
        jsr paint_sector
        ldx real_sector
        inx
        cpx sector_count
        bcc @turned
        ldx #0
@turned:
        stx real_sector
        ldy entry
    .repeat ::ENTRY_SIZE
        iny
    .endrepeat
        cpy #MAP_SLOT_SIZE
        bne @sector
        rts
.endproc

; Read a directory entry, and select its chunk but not yet its bank.
;   in: Y = offset from `directory`    out: run_bank, run_offset; Z set if the sector cannot be seen    uses: A, Y
run_bank = scratch
run_offset = scratch + 1
.macro read_entry directory
        .local same, unseen
        clc
        lda view_zoom
        adc #BANK_MAPS
        sta RAM_BANK
        lda (directory),y
        beq unseen
        sta run_bank
        iny
        lda (directory),y
        cmp chunk_page
        beq same
        jsr select_chunk
same:   iny
        lda (directory),y
        sta run_offset
        tya
unseen:
.endmacro

;   in: pointer = the real site, real_sector, stream + Y = the directory entry    uses: A, X, Y, the RAM bank
.proc paint_sector
        read_entry stream
        bne @seen
        rts
@seen:  select_bank BANK_NOW
        lda #0
        pha
        ldx real_sector
        ldy last_terrain_cells,x
        lda (pointer),y
        pha
        dey
        lda (pointer),y
        pha
        ldy last_site_cells,x
    .repeat ::SECTOR_SITE_CELLS - 1
        lda (pointer),y
        pha
        dey
    .endrepeat
        lda (pointer),y
        ldx run_bank
        stx RAM_BANK
        ldy run_offset
        jmp first_run
.endproc

; In the view job: paint one cell.
;   in: A = colour, cell, X = its site, Y = that site's slot    uses: A, X, Y, the RAM bank
.proc paint_cell
        colour = scratch + 2
        site = scratch + 3
        sta colour
        stx site
        point_at_slot pointer
        lda cell
        and #SITE_STRIDE - 1
        tax
        lda cell_sectors,x
        sec
        sbc site_list + LIST_TURNS,y
        bcs map_sector
        ldy site
        cpy #FIRST_PENTAGON
        bcs pentagon
        inc
pentagon:
        clc
        adc #5
map_sector:
        tay
        lda entry_offsets,y
        tay
        read_entry pointer
        beq done
        sta globe_stale
        lda run_bank
        sta RAM_BANK

        ; Skip the sector's earlier cells.
        ldy run_offset
        lda cell_places,x
        beq paint
        tax
        lda #RUN_END_OF_CELL - 1
        dey
skip:   iny
opcode: cmp RUN_OPCODES,y
        bcs skip
        dex
        bne skip
        iny

paint:  lda #0
        pha
        lda colour
        jmp first_run
done:   rts
.endproc

.macro row_of_stores
    .repeat RUN_MAX_LENGTH
        sta VERA_DATA0
    .endrepeat
.endmacro

;   in: Y = the run's offset
.macro start_run low_operand, opcode_operand
low_operand = * + 1
        ldx RUN_LOW,y
        stx VERA_ADDR_L
opcode_operand = * + 1
        ldx RUN_OPCODES,y
        iny
        jmp (run_table,x)
.endmacro

; The three rows of stores, each followed by what its opcodes say comes next
        row_of_stores
same_page:
        start_run same_low, same_opcode

        row_of_stores
other_page:
        ldx RUN_HIGH,y
        stx VERA_ADDR_M
        start_run other_low, other_opcode

        row_of_stores
end_of_cell:
        pla
        beq end_of_sector
first_run:
        ldx RUN_HIGH,y
        stx VERA_ADDR_M
        start_run first_low, first_opcode
end_of_sector:
        rts

;   in: A = the chunk's first page    uses: A
.proc select_chunk
        sta chunk_page
        sta same_low + 1
        sta other_low + 1
        sta first_low + 1
        inc
        sta other_page + 2
        sta first_run + 2
        inc
        sta paint_cell::opcode + 2
        sta same_opcode + 1
        sta other_opcode + 1
        sta first_opcode + 1
        rts
.endproc

.macro run_entries row_end
    .repeat RUN_MAX_LENGTH + 1, length
        .addr row_end - STORE_SIZE * length
    .endrepeat
.endmacro

        .rodata
run_table:
        run_entries same_page
        .assert * - run_table = RUN_OTHER_PAGE, error, "opcodes index this table"
        run_entries other_page
        .assert * - run_table = RUN_END_OF_CELL, error, "opcodes index this table"
        run_entries end_of_cell

entry_offsets:
    .repeat 6, sector
        .byte ENTRY_SIZE * sector
    .endrepeat
last_site_cells:
    .repeat 6, sector
        .byte SECTOR_SITE_CELLS * (sector + 1) - 1
    .endrepeat
last_terrain_cells:
    .repeat 6, sector
        .byte SITE_CELLS + 2 * sector + 1
    .endrepeat

; For each cell number, its sector and its place among the nine
cell_sectors:
    .repeat SITE_CELLS, number
        .byte number / SECTOR_SITE_CELLS
    .endrepeat
    .repeat 2 * 6, number
        .byte number / 2
    .endrepeat
cell_places:
    .repeat SITE_CELLS, number
        .byte number .mod SECTOR_SITE_CELLS
    .endrepeat
    .repeat 2 * 6, number
        .byte SECTOR_SITE_CELLS + number .mod 2
    .endrepeat

slot_offsets_low:
    .repeat SLOT_LIMIT, number
        .byte <(number * MAP_SLOT_SIZE)
    .endrepeat
slot_offsets_high:
    .repeat SLOT_LIMIT, number
        .byte >(number * MAP_SLOT_SIZE)
    .endrepeat
