; Draws the close-up, each column from the bottom up and from near to far. `level` is how far the column is filled,
; so each pixel is written once and nothing needs sorting.

        .include "engine.inc"
        .include "view/closeup.inc"

        .export draw_closeup, flip_closeup, layout_bank
        .import gather_patch, patch_heights, patch_colours, patch_windows, site_list, sprites_shift

; A chunk's three pages. The operands that name them are changed to select a chunk.
ENTRY_CELLS     = BANKED_RAM
ENTRY_ROWS      = BANKED_RAM + $100
ENTRY_FACINGS   = BANKED_RAM + $200

FACING_BITS     = $03
TALLEST_WALL    = PATCH_MAX_DEPTH + PATCH_MAX_HEIGHT
WINDOW_PITCH    = 4
WINDOW_PHASE    = 2             ; pixels under the roof
CLOSEUP_SPRITES = SPRITE_TICKER - SPRITE_CLOSEUP
BUFFER_DISTANCE = (VRAM_CLOSEUP_1 - VRAM_CLOSEUP_0) / SPRITE_ADDRESS_UNIT

column = slot
buffer_page = cell

        .bss
closeup_shown:  .res 1          ; 0 or 1
layout_bank:    .res 1
layout_page:    .res 1

        .code

; In the view job: draw the hidden buffer.
;   uses: everything
.proc draw_closeup
        jsr gather_patch
        ldx #BANK_HEXAGON_LAYOUT
        lda site_list + LIST_SECTORS
        cmp #6
        beq @layout
        ldx #BANK_PENTAGON_LAYOUT
@layout:
        stx layout_bank
        stx RAM_BANK
        lda closeup_shown
        eor #1
        tax
        lda buffer_pages,x
        sta buffer_page

        ldy #0
@column:
        sty column
        give_way
        lda BANKED_RAM + LAYOUT_COLUMN_PAGES,y
        cmp layout_page
        beq @selected
        jsr select_chunk
@selected:
        lda column_steps,y
        sta VERA_ADDR_H
        lda columns_low,y
        sta VERA_ADDR_L
        clc
        lda columns_high,y
        adc buffer_page
        sta VERA_ADDR_M
        lda #BOTTOM_LEVEL
        sta level
        ldx BANKED_RAM + LAYOUT_COLUMN_OFFSETS,y
        jsr next_entry
        ldy column
        iny
        cpy #CLOSEUP_WIDTH
        bne @column
        rts
.endproc

; Draws one column, when called at next_entry with X = its first entry and the carry clear.
; The carry stays clear between fills. So SBC leaves twice the pixels to fill, less 1, which indexes a table of
; entry points; and it sets the carry, so that ADC then gives the new level.
    .repeat CLOSEUP_HEIGHT
        sta VERA_DATA0
    .endrepeat
next_entry:
        ldy ENTRY_CELLS,x
        beq sky
near_row:
        lda ENTRY_ROWS,x
        adc patch_heights,y
        sbc level
        bcs wall
top:    inx
far_row:
        lda ENTRY_ROWS,x
        adc patch_heights,y
        sbc level
        bcc next_entry
fill:   sta fill_jump + 1
        adc level
        sta level
        lda patch_colours,y
fill_jump:
        jmp (fill_entries)

sky:    lda #TOP_LEVEL
        sbc level
        bcs fill
        rts

wall:   sta wall_jump + 1
        adc level
        sta level
        stx entry
wall_facing:
        lda ENTRY_FACINGS,x
        .assert PATCH_NO_WINDOWS = $80, error, "BPL tests it"
        bpl windowed
        and #FACING_BITS
        adc #>(tables + TABLE_WALL_SHADES)
        sta plain_shade + 2
        ldx patch_colours,y
plain_shade:
        lda tables + TABLE_WALL_SHADES,x
        tax
        bra wall_jump
windowed:
        adc #>(tables + TABLE_WALL_SHADES)
        sta windowed_shade + 2
        ldx patch_colours,y
windowed_shade:
        lda tables + TABLE_WALL_SHADES,x
        ldx patch_windows,y
        bne wall_jump
        tax
wall_jump:
        jmp (wall_entries)

    .repeat TALLEST_WALL, pixel
      .if (TALLEST_WALL - 1 - pixel) .mod WINDOW_PITCH = WINDOW_PHASE
        stx VERA_DATA0
      .else
        sta VERA_DATA0
      .endif
    .endrepeat
wall_end:
        ldx entry
        jmp top

;   in: A = the chunk's first page    uses: A
.proc select_chunk
        sta layout_page
        sta next_entry + 2
        inc
        sta near_row + 2
        sta far_row + 2
        inc
        sta wall_facing + 2
        rts
.endproc

; Point the sprites at the buffer just drawn. The caller presents them.
;   uses: A, X, Y
.proc flip_closeup
        lda closeup_shown
        eor #1
        sta closeup_shown
        tax
        lda distances_low,x
        sta factor
        lda distances_high,x
        sta factor + 1
        ldx #SPRITE_CLOSEUP * SPRITE_SIZE
        ldy #CLOSEUP_SPRITES
        jmp sprites_shift
.endproc

.macro entry_points row_end, count
        .byte 0
    .repeat count, pixel
        .addr row_end - STORE_SIZE * (pixel + 1)
    .endrepeat
.endmacro

        .segment "PAGES"
        .align 256
fill_entries:   entry_points next_entry, CLOSEUP_HEIGHT
        .align 256
wall_entries:   entry_points wall_end, TALLEST_WALL

; One byte for each column of a buffer, which is strips 64, 32 and 16 pixels wide
.macro strip_bottoms first, width, shift
    .repeat width, offset
        .byte <((first * CLOSEUP_HEIGHT + width * (CLOSEUP_HEIGHT - 1) + offset) >> shift)
    .endrepeat
.endmacro

.macro column_bottoms shift
        strip_bottoms 0, 64, shift
        strip_bottoms 64, 32, shift
        strip_bottoms 96, 16, shift
.endmacro

        .rodata
columns_low:    column_bottoms 0
columns_high:   column_bottoms 8
column_steps:   .res 64, VERA_INCR_64 | VERA_DECR | ^VRAM_CLOSEUP_0
                .res 32, VERA_INCR_32 | VERA_DECR | ^VRAM_CLOSEUP_0
                .res 16, VERA_INCR_16 | VERA_DECR | ^VRAM_CLOSEUP_0
buffer_pages:   .hibytes VRAM_CLOSEUP_0, VRAM_CLOSEUP_1
distances_low:  .lobytes -BUFFER_DISTANCE, BUFFER_DISTANCE
distances_high: .hibytes -BUFFER_DISTANCE, BUFFER_DISTANCE
