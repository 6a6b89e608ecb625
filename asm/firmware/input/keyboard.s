; From key events to characters: the hook at KEYHDL, the modifiers, and the layout's tables and
; dead keys. The number pad always gives digits.

.include "firmware.inc"
.include "input/keys.inc"

.import with_system_ram, keyboard_leds, load_default_keymap, clear_keys, key_event, press_joystick_key, put_key
.import access_keyboard_leds, bit_masks, set_charset
.export init_keyboard, access_keymap, poll_keyboard, scan_keyboard

LED_CAPS_LOCK   = $04
LED_NUM_LOCK    = $02

.struct DeadKey
    table   .byte
    key     .byte
    size    .byte
    pairs   .byte               ; the next key's character, and what the two give
.endstruct

.segment "SYSTEM_BSS"
held_modifiers: .res 1          ; a bit for each of modifier_keys
caps_lock:      .res 1          ; MODIFIER_CAPS or 0
dead_key:       .res 1          ; the pending entry's offset plus 1, or 0
wanted_table:   .res 1
key:            .res 1

.rodata
modifier_keys:
    .byte KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT, KEY_LEFT_ALT, KEY_RIGHT_ALT
    .byte KEY_LEFT_CTRL, KEY_RIGHT_CTRL, KEY_LEFT_LOGO, KEY_RIGHT_LOGO
MODIFIER_KEY_COUNT = * - modifier_keys
modifier_bits:
    .byte MODIFIER_SHIFT, MODIFIER_SHIFT, MODIFIER_ALT, MODIFIER_ALT_GR
    .byte MODIFIER_CTRL, MODIFIER_CTRL, MODIFIER_LOGO, MODIFIER_LOGO

default_name:
    .byte "ABC/X16", 0

.code

; uses: A, X, Y
.proc init_keyboard
    jsr with_system_ram
    stz dead_key
    lda #LED_NUM_LOCK
    tsb keyboard_leds
    far_call load_default_keymap, ROM_BANK_KEYMAP
    jmp clear_keys
.endproc

; keymap: select the layout named at X/Y, or with carry set get the name (which is in RAM bank 0).
;   out: carry set if there is no such layout
.proc access_keymap
    bcc select
    ldx #<keymap_name
    ldy #>keymap_name
    rts
select:
    stx pointer
    sty pointer + 1
    ldy #$FF
:   iny
    lda (pointer),y
    cmp default_name,y
    bne unknown
    tax
    bne :-
    jsr init_keyboard
    clc
    rts
unknown:
    sec
    rts
.endproc

; kbd_scan.
.proc poll_keyboard
    jsr with_system_ram
    fall_into scan_keyboard
.endproc

; Act on the event that fetch_ps2_data took.   in: RAM bank 0   uses: A, X, Y
.proc scan_keyboard
    lda key_event
    beq done
    jsr call_hook
    cmp #0
    beq done
    sta key
    jsr press_joystick_key
    jsr track_modifiers
    lda key
    bmi done
    jsr translate
    beq done
    ldx dead_key
    beq put
    stz dead_key
    jsr combine
    bcc put
    ; The two do not combine: give the accent as it is before a space, and then the character.
    pha
    lda #' '
    jsr combine
    bcs :+
    jsr put_key
:   pla
put:
    jmp put_key
done:
    rts

call_hook:
    jmp (KEYHDL)
.endproc

; in: key   uses: A, X, Y
.proc track_modifiers
    lda key
    cmp #KEY_CAPS_LOCK
    bne find
    lda caps_lock
    eor #MODIFIER_CAPS
    sta caps_lock
    lda keyboard_leds
    eor #LED_CAPS_LOCK
    tax
    clc
    jsr access_keyboard_leds
    bra gather_modifiers

find:
    and #<~KEY_RELEASED
    ldx #MODIFIER_KEY_COUNT - 1
:   cmp modifier_keys,x
    beq found
    dex
    bpl :-
    rts
found:
    lda bit_masks,x
    trb held_modifiers
    bit key
    bmi gather_modifiers
    tsb held_modifiers
    bne gather_modifiers        ; the key is repeating
    jsr gather_modifiers
    lda modifiers
    and #<~MODIFIER_CAPS
    cmp #MODIFIER_SHIFT | MODIFIER_ALT
    beq switch_case
    rts
.endproc

; uses: A, X
.proc gather_modifiers
    lda caps_lock
    sta modifiers
    ldx #MODIFIER_KEY_COUNT - 1
next:
    lda bit_masks,x
    and held_modifiers
    beq :+
    lda modifier_bits,x
    tsb modifiers
:   dex
    bpl next
    rts
.endproc

; Shift+Alt swaps the two PETSCII sets. This interrupts the program, so it keeps what the upload uses.
.proc switch_case
    lda editor_mode
    bit #MODE_LOCKED | MODE_ISO
    bne done
    cmp #CHARSET_UPPER
    bcc done
    cmp #CHARSET_ISO_THIN
    bcs done
    eor #CHARSET_LOWER_BIT
    tay
    push_vera_port
    push_word pointer
    push_word scratch
    tya
    jsr set_charset
    pull_word scratch
    pull_word pointer
    pull_vera_port
done:
    rts
.endproc

; in: key   out: A = character, Z set if there is none   uses: X, Y
.proc translate
    lda modifiers
    and #MODIFIER_SHIFT | MODIFIER_ALT | MODIFIER_CTRL
    bit editor_mode
    bvc :+
    ora #TABLE_ISO
:   sta wanted_table
    jsr apply_caps_lock
    jsr find_table
    bcc found

    lda wanted_table
    bit #MODIFIER_ALT
    beq unmodified
    ora #TABLE_ANY_ALT
    sta wanted_table
    jsr find_table
    bcc found

    ; The keys beside the main block work with any modifiers.
unmodified:
    lda key
    cmp #KEY_MENU
    bcc nothing
    lda #<~TABLE_ISO
    trb wanted_table
    jsr find_table
    bcs nothing
found:
    ldy key
    lda (key_pointer),y
    bne done
    jsr find_dead_key
nothing:
    lda #0
done:
    rts
.endproc

; Add Shift to wanted_table if Caps Lock is on and means that for this key.   uses: A, X, Y
.proc apply_caps_lock
    lda caps_lock
    beq done
    lda wanted_table
    bit #MODIFIER_ALT | MODIFIER_CTRL
    bne done
    lda key
    and #7
    tax
    lda key
    lsr
    lsr
    lsr
    tay
    lda keymap_caps,y
    and bit_masks,x
    beq done
    lda #MODIFIER_SHIFT
    tsb wanted_table
done:
    rts
.endproc

; in: wanted_table   out: key_pointer, carry set if the layout has no such table   uses: A, X
.proc find_table
    set_word key_pointer, keymap_tables
    ldx #TABLE_COUNT
next:
    lda (key_pointer)
    cmp wanted_table
    clc
    beq done
    lda key_pointer
    adc #TABLE_SIZE
    sta key_pointer
    bcc :+
    inc key_pointer + 1
:   dex
    bne next
    sec
done:
    rts
.endproc

; Remember the key if it is a dead one.   in: key, wanted_table   uses: A, X
.proc find_dead_key
    ldx #0
next:
    lda keymap_dead_keys + DeadKey::table,x
    cmp #DEAD_KEYS_END
    beq done
    cmp wanted_table
    bne skip
    lda keymap_dead_keys + DeadKey::key,x
    cmp key
    bne skip
    inx
    stx dead_key
done:
    rts
skip:
    lda keymap_dead_keys + DeadKey::size,x
    beq done                    ; a program has overwritten the layout
    txa
    clc
    adc keymap_dead_keys + DeadKey::size,x
    tax
    bcc next
    rts
.endproc

; in: A = character, X = dead_key   out: A = the two combined, or carry set if they do not   uses: Y
.proc combine
    ENTRY = keymap_dead_keys - 1
    phx
    pha
    lda ENTRY + DeadKey::size,x
    lsr
    tay
    pla
next:
    sec
    dey
    beq done
    cmp ENTRY + DeadKey::pairs,x
    beq found
    inx
    inx
    bra next
found:
    lda ENTRY + DeadKey::pairs + 1,x
    clc
done:
    plx
    rts
.endproc
