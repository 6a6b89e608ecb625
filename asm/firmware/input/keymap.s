; The ABC/X16 keyboard layout, in the documented format of loadable layouts. It is the only one here.

.include "firmware.inc"
.include "input/keys.inc"

.export load_default_keymap

.segment "KEYMAP"

; in: RAM bank 0   uses: A, X
.proc load_default_keymap
    SIZE = ::KEYMAP_END - ::keymap_tables
    ldx #TABLE_SIZE - 1
next:
    .repeat SIZE / ::TABLE_SIZE, part
        lda layout + part * TABLE_SIZE,x
        sta keymap_tables + part * TABLE_SIZE,x
    .endrepeat
    dex
    bpl next
    rts
.endproc

; Keys 56 to 127: the space bar and all beside the main block.
.macro other_keys space, home, end, pause
    .byte 0, 0, 0, 0, 0, space, 0, 0, 0, $06, 0, 0, 0, 0, 0, 0, 0, 0, 0
    .byte CHAR_INSERT, CHAR_FORWARD_DELETE, 0, 0, CHAR_LEFT, home, end, 0
    .byte CHAR_UP, CHAR_DOWN, $82, $02, 0, 0, CHAR_RIGHT
    .byte 0, "741", 0, "/8520*963.-+", 0, CHAR_RETURN, 0, $1B, 0
    .byte $85, $89, $86, $8A, $87, $8B, $88, $8C, $10, $15, $16, $17, 0, 0, pause, 0
    .assert (* - layout) .mod TABLE_SIZE = 0, error, "a table of the layout has the wrong size"
.endmacro

.macro plain_other_keys
    other_keys ' ', CHAR_HOME, CHAR_END, CHAR_STOP
.endmacro

.macro shifted_other_keys
    other_keys $A0, CHAR_CLEAR, CHAR_BOTTOM, CHAR_RUN
.endmacro

; Each table: its modifiers, then the main block's four rows from ` to Backspace, Tab to \,
; Caps Lock to Enter, and Shift to /.
.macro control_table id
    .byte id
    .byte 0, $90, $05, $1C, $9F, $9C, $1E, $1F, $9E, $12, $92, 0, 0, 0, 0
    .byte 0, $11, $17, $05, $12, $14, $19, $15, $09, $0F, $10, $1B, $1D, $1C
    .byte 0, $01, $13, $04, $06, $07, $08, $0A, $0B, $0C, 0, 0, 0, 0
    .byte 0, $1C, $1A, $18, $03, $16, $02, $0E, $0D, 0, 0, 0
    other_keys ' ', 0, 0, CHAR_STOP
.endmacro

BACKSLASH = $5C

layout:
    .byte 0
    .byte "_1234567890-=", 0, CHAR_DELETE
    .byte $09, "QWERTYUIOP[]", BACKSLASH
    .byte 0, "ASDFGHJKL;'", 0, CHAR_RETURN
    .byte 0, 0, "ZXCVBNM,./"
    plain_other_keys

    .byte MODIFIER_SHIFT
    .byte $DE, "!@#$%^&*()", $DD, "+", 0, CHAR_INSERT
    .byte $18, $D1, $D7, $C5, $D2, $D4, $D9, $D5, $C9, $CF, $D0, $BA, $C0, $A9
    .byte 0, $C1, $D3, $C4, $C6, $C7, $C8, $CA, $CB, $CC, ":", CHAR_QUOTE, 0, CHAR_SHIFT_RETURN
    .byte 0, 0, $DA, $D8, $C3, $D6, $C2, $CE, $CD, "<>?"
    shifted_other_keys

    .byte MODIFIER_ALT
    .byte $DB, $81, $95, $96, $97, $98, $99, $9A, $9B, 0, 0, $DC, $A6, 0, 0
    .byte 0, $AB, $B3, $B1, $B2, $A3, $B7, $B8, $A2, $B9, $AF, $A4, $DF, $A8
    .byte 0, $B0, $AE, $AC, $BB, $A5, $B4, $B5, $A1, $B6, 0, 0, 0, 0
    .byte 0, 0, $AD, $BD, $BC, $BE, $BF, $AA, $A7, 0, 0, 0
    other_keys 0, 0, 0, CHAR_STOP

    control_table MODIFIER_CTRL

    .byte TABLE_ISO
    .byte "`1234567890-=", 0, CHAR_DELETE
    .byte $09, "qwertyuiop[]", BACKSLASH
    .byte 0, "asdfghjkl;'", 0, CHAR_RETURN
    .byte 0, BACKSLASH, "zxcvbnm,./"
    plain_other_keys

    .byte TABLE_ISO | MODIFIER_SHIFT
    .byte "~!@#$%^&*()_+", 0, CHAR_INSERT
    .byte $18, "QWERTYUIOP{}|"
    .byte 0, "ASDFGHJKL:", CHAR_QUOTE, 0, CHAR_SHIFT_RETURN
    .byte 0, "|ZXCVBNM<>?"
    shifted_other_keys

    control_table TABLE_ISO | MODIFIER_CTRL

ISO_ALT = TABLE_ISO | TABLE_ANY_ALT
    .byte ISO_ALT
    .byte 0, $A1, 0, $A3, $A2, $A7, 0, $B6, 0, $AA, $BA, 0, 0, 0, 0
    .byte 0, $BD, 0, 0, $AE, $FE, $A5, 0, 0, $F8, 0, 0, 0, $AB
    .byte 0, 0, $DF, $F0, 0, $A9, 0, 0, 0, $AC, 0, $E6, 0, 0
    .byte 0, 0, 0, 0, 0, 0, 0, 0, $B5, 0, 0, $F7
    other_keys 0, 0, 0, CHAR_STOP

    .byte ISO_ALT | MODIFIER_SHIFT
    .byte 0, 0, $A4, 0, 0, 0, 0, 0, $B0, $B7, 0, $AD, $B1, 0, 0
    .byte 0, $BC, 0, 0, 0, $DE, 0, 0, 0, $D8, 0, 0, 0, $BB
    .byte 0, $B9, 0, $D0, 0, 0, 0, 0, $AD, 0, 0, $C6, 0, 0
    .byte 0, 0, 0, 0, $B3, 0, $B2, 0, 0, 0, 0, $BF
    other_keys 0, 0, 0, CHAR_STOP

    .res keymap_caps - keymap_tables - (* - layout), TABLE_UNUSED

    ; Caps Lock shifts the letters: keys 17-26, 31-39 and 46-52.
    .byte %00000000, %00000000, %01111111, %11100001, %11111111, %00000011, %11111000
    .res keymap_dead_keys - keymap_tables - (* - layout)

.macro dead_key table, key, pair_count
    .byte table, key, 3 + 2 * pair_count
.endmacro

    dead_key ISO_ALT, KEY_GRAVE, 11
    .byte "a", $E0, "e", $E8, "i", $EC, "o", $F2, "u", $F9
    .byte "A", $C0, "E", $C8, "I", $CC, "O", $D2, "U", $D9, " `"
    dead_key ISO_ALT, KEY_6, 10
    .byte "a", $E2, "e", $EA, "i", $EE, "o", $F4, "u", $FB
    .byte "A", $C2, "E", $CA, "I", $CE, "O", $D4, "U", $DB
    dead_key ISO_ALT, KEY_E, 12
    .byte "a", $E1, "e", $E9, "i", $ED, "o", $F3, "u", $FA, "y", $FD
    .byte "A", $C1, "E", $C9, "I", $CD, "O", $D3, "U", $DA, "Y", $DD
    dead_key ISO_ALT, KEY_U, 12
    .byte "a", $E4, "e", $EB, "i", $EF, "o", $F6, "u", $FC, "y", $FF
    .byte "A", $C4, "E", $CB, "I", $CF, "O", $D6, "U", $DC, "Y", $BE
    dead_key ISO_ALT, KEY_P, 1
    .byte " ,"
    dead_key ISO_ALT, KEY_A, 1
    .byte " ", $AF
    dead_key ISO_ALT, KEY_K, 2
    .byte "a", $E5, "A", $C5
    dead_key ISO_ALT, KEY_X, 1
    .byte " ."
    dead_key ISO_ALT, KEY_C, 2
    .byte "c", $E7, "C", $C7
    dead_key ISO_ALT, KEY_V, 4
    .byte "s", $A8, "z", $B8, "S", $A6, "Z", $B4
    dead_key ISO_ALT, KEY_N, 6
    .byte "a", $E3, "n", $F1, "o", $F5, "A", $C3, "N", $D1, "O", $D5
    dead_key ISO_ALT | MODIFIER_SHIFT, KEY_S, 1
    .byte " ", $A0
    dead_key ISO_ALT | MODIFIER_SHIFT, KEY_SEMICOLON, 1
    .byte "=", $D7
    .res keymap_name - keymap_tables - (* - layout), DEAD_KEYS_END

    .byte "ABC/X16"
    .res KEYMAP_END - keymap_tables - (* - layout)
