; Sets up VERA, the video chip. From back to front, the picture is:
;   layer 0, characters that scroll: the lattice, the planet and the stations (space.s)
;   sprite 1: the enemy, which moves by pixels against both layers
;   layer 1, characters that stand still: the ship, the panel, the scan and the menus (text.s)

        .include "spacetag.inc"

        .export start_video
        .import clear_text, start_space

MODE_40_BY_30   = 3
CHARSET_ISO     = 1             ; in which a character's tile number is its ASCII code
GLYPH_BYTES     = 8
MAP_128_BY_32   = %00100000     ; with one bit a pixel. A row is 256 bytes, so its number is an address byte.

.macro upload address, from, to
        vera_seek address
        set16 pointer, from
        ldx #to - from
        jsr copy_to_vera
.endmacro

        .rodata
palette:                        ; $RGB, in the order of the names in spacetag.inc
        .word $000, $FFF, $AAB, $445, $6EF, $279, $79F, $338
        .word $5E6, $C84, $742, $FE5, $F92, $F44, $F7D, $124
palette_end:

ship_glyphs:                    ; ^ > v <, as four turns of one shape
        .byte $18, $18, $3C, $3C, $66, $66, $C3, $C3
        .byte $C0, $F0, $3C, $0F, $0F, $3C, $F0, $C0
        .byte $C3, $C3, $66, $66, $3C, $3C, $18, $18
        .byte $03, $0F, $3C, $F0, $F0, $3C, $0F, $03
ship_glyphs_end:

enemy_image:                    ; a % sign. Each hex digit is a pixel, and $E is PINK.
        .dbyt $EEE0, $00EE
        .dbyt $E0E0, $0EEE
        .dbyt $EEE0, $EEE0
        .dbyt $000E, $EE00
        .dbyt $00EE, $E000
        .dbyt $0EEE, $0EEE
        .dbyt $EEE0, $0E0E
        .dbyt $EE00, $0EEE
enemy_image_end:

        .code

.proc start_video
        lda #MODE_40_BY_30      ; the KERNAL sets up layer 1 and the scale
        clc
        jsr screen_mode
        lda #CHARSET_ISO
        jsr screen_set_charset

        stz VERA_CTRL
        upload VRAM_PALETTE, palette, palette_end
        upload VRAM_FONT + SHIP_GLYPHS * GLYPH_BYTES, ship_glyphs, ship_glyphs_end
        upload VRAM_ENEMY, enemy_image, enemy_image_end
        jsr clear_text

        lda #MAP_128_BY_32
        sta VERA_L0_CONFIG
        lda #VRAM_FONT >> 9
        sta VERA_L0_TILEBASE
        stz VERA_L0_HSCROLL_H
        stz VERA_L0_VSCROLL_H
        jsr start_space
        lda #VERA_LAYER0_ENABLE | VERA_SPRITES_ENABLE
        tsb VERA_DC_VIDEO
        rts
.endproc

; Copies X bytes from `pointer`.
.proc copy_to_vera
        ldy #0
@byte:  lda (pointer),y
        sta VERA_DATA0
        iny
        dex
        bne @byte
        rts
.endproc
