; Paints the source picture from a generic map. A cell is a few vertical runs, and a run is an address and an opcode
; that jumps into a row of stores, so the colour stays in A throughout. Colours wait on the stack, above a 0.

        .include "engine.inc"

        .export paint_globe, paint_cell
        .import site_list, slot_of_site, map_page, point_at_site, sectors_of_site, globe_stale, closeup_stale

; A chunk's three pages. The operands that name them are changed to select a chunk.
RUN_LOW         = BANKED_RAM
RUN_HIGH        = BANKED_RAM + $100
RUN_OPCODES     = BANKED_RAM + $200

; A directory entry
ENTRY_BANK      = 0
ENTRY_PAGE      = 1
ENTRY_OFFSET    = 2
ENTRY_SIZE      = 3

LAST_NEIGHBOUR  = 6             ; the slots up to here are in the close-up
STORE_SIZE      = 3

        .code

; In the view job: paint every cell that can be seen.
;   uses: everything
.proc paint_globe
        .assert MAP_DIRECTORY = 0, error, "the directory starts the map"
        stz stream
        jsr map_page
        sta stream + 1
        stz slot
@slot:  give_way
        ldy slot
        ldx site_list + LIST_SITES,y
        bmi @done
        lda site_list + LIST_TURNS,y
        sta real_sector
        jsr sectors_of_site
        sta sector_count
        jsr point_at_site
        lda #VERA_INCR_8
        sta VERA_ADDR_H

        stz entry
@sector:
        jsr paint_sector
        ldx real_sector
        inx
        cpx sector_count
        bcc @turned
        ldx #0
@turned:
        stx real_sector
        clc
        lda entry
        adc #ENTRY_SIZE
        sta entry
        cmp #MAP_SLOT_SIZE
        bne @sector

        clc
        adc stream
        sta stream
        bcc @next
        inc stream + 1
@next:  inc slot
        bra @slot
@done:  rts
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

;   in: pointer = the real site, real_sector, stream + entry = the directory entry    uses: A, X, Y, the RAM bank
.proc paint_sector
        ldy entry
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

; In the view job: repaint one cell, if it can be seen, and note which views that leaves behind.
;   in: A = colour, cell    uses: A, X, Y, the RAM bank
.proc paint_cell
        colour = scratch + 2
        cells_before = scratch + 3
        sta colour
        lda cell
        asl
        sta scratch
        lda cell + 1
        rol
        asl scratch
        rol
        and #$7F                ; drops BANKED_RAM, leaving the site
        tax
        ldy slot_of_site,x
        bpl @in_sight
        rts

@in_sight:
        lda #1
        cpy #LAST_NEIGHBOUR + 1
        bcs @far
        sta closeup_stale
@far:   jsr sectors_of_site
        sta sector_count
        lda slot_offsets_low,y
        sta pointer
        jsr map_page
        adc slot_offsets_high,y
        sta pointer + 1

        lda cell
        and #SITE_STRIDE - 1
        tax
        lda cell_places,x
        sta cells_before
        lda cell_sectors,x
        cmp sector_count
        bcs done               ; a pentagon has no such cell
        sec
        sbc site_list + LIST_TURNS,y
        bcs @map_sector
        adc sector_count
@map_sector:
        sta scratch
        asl
        adc scratch
        tay
        read_entry pointer
        beq done
        sta globe_stale
        lda run_bank
        sta RAM_BANK

        ldy run_offset
        ldx cells_before
        beq @paint
        jsr skip_cells

@paint: lda #VERA_INCR_8
        sta VERA_ADDR_H
        lda #0
        pha
        lda colour
        jmp first_run
done:  rts
.endproc

;   in: X = how many, Y = a cell's first run    out: Y = a later cell's first run    uses: A, X
.proc skip_cells
opcodes:
        lda RUN_OPCODES,y
        iny
        cmp #RUN_END_OF_CELL
        bcc opcodes
        dex
        bne opcodes
        rts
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
        sta skip_cells::opcodes + 2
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

SLOT_LIMIT = LIST_BEARINGS - LIST_TURNS
slot_offsets_low:
    .repeat SLOT_LIMIT, number
        .byte <(number * MAP_SLOT_SIZE)
    .endrepeat
slot_offsets_high:
    .repeat SLOT_LIMIT, number
        .byte >(number * MAP_SLOT_SIZE)
    .endrepeat
