; extapi: the calls that are chosen by a number in A.

.include "firmware.inc"

.import clear_status, get_file, access_pointer_offset, access_joystick_keys, access_iso_cursor
.import set_typematic, set_function_key, poll_ps2_data, get_ps2_data, blink_cursor, do_nothing
.import set_mouse_position, set_editor_size, access_keyboard_leds, decompress_from_function
.import access_default_palette, get_key, clear_keys, enable_blink
.export extended_call

.rodata
calls:
    .word clear_status - 1
    .word get_file - 1
    .word access_pointer_offset - 1
    .word access_joystick_keys - 1
    .word access_iso_cursor - 1
    .word set_typematic - 1
    .word set_function_key - 1
    .word poll_ps2_data - 1
    .word get_ps2_data - 1
    .word blink_cursor - 1
    .word do_nothing - 1        ; led_update: there is no DOS in this ROM whose activity it could show
    .word set_mouse_position - 1
    .word set_editor_size - 1
    .word access_keyboard_leds - 1
    .word decompress_from_function - 1
    .word access_default_palette - 1
    .word has_machine_property - 1
    .word get_key - 1
    .word clear_keys - 1
    .word enable_blink - 1
CALL_COUNT = (* - calls) / 2

.code

; in: A = the call's number; X, Y and carry are the call's own
; out: the call's own; carry set for an unknown number
.proc extended_call
    php
    sei
    dec
    cmp #CALL_COUNT
    bcs unknown
    stx saved_a
    asl
    tax
    pla
    sta saved_p
    lda calls + 1,x
    pha
    lda calls,x
    pha
    lda saved_p
    pha
    ldx saved_a
    plp
    rts
unknown:
    plp
    sec
    rts
.endproc

; Every property is one of the 65C816 machines or of clones with mirrored RAM.
.proc has_machine_property
    clc
    rts
.endproc
