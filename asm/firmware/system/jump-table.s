; Bank 0's jump table, in the order of asm/lib/kernal.inc.
; The emulator's drive takes over the serial-bus entries at these addresses; see files/serial.s.

.include "firmware.inc"

.import stop_for_65c816, extended_call, stop_for_call, no_block_transfer, read_i2c_block, write_i2c_block
.import save_headerless, peek_key, get_modifiers, put_key, read_i2c_register, write_i2c_register
.import stop_for_monitor, get_entropy, access_keymap, set_paging_message, put_console_image, init_console
.import put_console_character, get_console_character, fill_memory, copy_memory, checksum_memory
.import decompress_memory, set_sprite_image, set_sprite_position, init_graphics, clear_window, set_window
.import set_colors, draw_line, draw_rectangle, move_rectangle, draw_oval, draw_image, set_font
.import measure_character, draw_character, enter_prompt, close_device, set_date_time, get_date_time
.import poll_joysticks, get_joystick, look_up_file, look_up_secondary, access_screen_mode, set_charset
.import configure_mouse, get_mouse, call_far, poll_mouse, fetch_byte, stash_byte, print_inline, init_editor
.import init_io, init_memory, restore_vectors, move_vectors, set_message_mode, no_device, access_memory_top
.import access_memory_bottom, poll_keyboard, do_nothing, no_byte, read_status, set_file, set_name, begin_load
.import begin_save, set_jiffies, get_jiffies, advance_jiffies, get_screen_size, access_cursor

.macro at address
    .assert * = address, error, "jump table entry out of place"
.endmacro

.macro entry address, routine
    at address
    jmp routine
.endmacro

.macro vectored address, vector
    at address
    jmp (vector)
.endmacro

.code

; IOBASE.   out: X/Y
.proc get_io_base
    ldx #<IO_AREA
    ldy #>IO_AREA
    rts
.endproc

.segment "KERNAL_TABLE"
    entry extapi16, stop_for_65c816
    entry extapi, extended_call
    jmp stop_for_call
    entry MCIOUT, no_block_transfer
    entry i2c_batch_read, read_i2c_block
    entry i2c_batch_write, write_i2c_block
    entry BSAVE, save_headerless
    entry kbdbuf_peek, peek_key
    entry kbdbuf_get_modifiers, get_modifiers
    entry kbdbuf_put, put_key
    entry i2c_read_byte, read_i2c_register
    entry i2c_write_byte, write_i2c_register
    entry monitor, stop_for_monitor
    entry entropy_get, get_entropy
    entry keymap, access_keymap
    entry console_set_paging_message, set_paging_message
    entry console_put_image, put_console_image
    entry console_init, init_console
    entry console_put_char, put_console_character
    entry console_get_char, get_console_character
    entry memory_fill, fill_memory
    entry memory_copy, copy_memory
    entry memory_crc, checksum_memory
    entry memory_decompress, decompress_memory
    entry sprite_set_image, set_sprite_image
    entry sprite_set_position, set_sprite_position
    vectored FB_init, FB_VECTORS + 0
    vectored FB_get_info, FB_VECTORS + 2
    vectored FB_set_palette, FB_VECTORS + 4
    vectored FB_cursor_position, FB_VECTORS + 6
    vectored FB_cursor_next_line, FB_VECTORS + 8
    vectored FB_get_pixel, FB_VECTORS + 10
    vectored FB_get_pixels, FB_VECTORS + 12
    vectored FB_set_pixel, FB_VECTORS + 14
    vectored FB_set_pixels, FB_VECTORS + 16
    vectored FB_set_8_pixels, FB_VECTORS + 18
    vectored FB_set_8_pixels_opaque, FB_VECTORS + 20
    vectored FB_fill_pixels, FB_VECTORS + 22
    vectored FB_filter_pixels, FB_VECTORS + 24
    vectored FB_move_pixels, FB_VECTORS + 26
    entry GRAPH_init, init_graphics
    entry GRAPH_clear, clear_window
    entry GRAPH_set_window, set_window
    entry GRAPH_set_colors, set_colors
    entry GRAPH_draw_line, draw_line
    entry GRAPH_draw_rect, draw_rectangle
    entry GRAPH_move_rect, move_rectangle
    entry GRAPH_draw_oval, draw_oval
    entry GRAPH_draw_image, draw_image
    entry GRAPH_set_font, set_font
    entry GRAPH_get_char_size, measure_character
    entry GRAPH_put_char, draw_character
    entry MACPTR, no_block_transfer
    entry enter_basic, enter_prompt
    entry CLOSE_ALL, close_device
    entry clock_set_date_time, set_date_time
    entry clock_get_date_time, get_date_time
    entry joystick_scan, poll_joysticks
    entry joystick_get, get_joystick
    entry LKUPLA, look_up_file
    entry LKUPSA, look_up_secondary
    entry screen_mode, access_screen_mode
    entry screen_set_charset, set_charset
    jmp stop_for_call
    entry mouse_config, configure_mouse
    entry mouse_get, get_mouse
    entry JSRFAR, call_far
    entry mouse_scan, poll_mouse
    entry fetch, fetch_byte
    entry stash, stash_byte
    jmp stop_for_call
    entry PRIMM, print_inline
    .byte FIRMWARE_VERSION
    entry CINT, init_editor
    entry IOINIT, init_io
    entry RAMTAS, init_memory
    entry RESTOR, restore_vectors
    entry VECTOR, move_vectors
    entry SETMSG, set_message_mode
    entry SECOND, no_device
    entry TKSA, no_device
    entry MEMTOP, access_memory_top
    entry MEMBOT, access_memory_bottom
    entry SCNKEY, poll_keyboard
    entry SETTMO, do_nothing
    entry ACPTR, no_byte
    entry CIOUT, no_device
    entry UNTLK, do_nothing
    entry UNLSN, do_nothing
    entry LISTEN, no_device
    entry TALK, no_device
    entry READST, read_status
    entry SETLFS, set_file
    entry SETNAM, set_name
    vectored OPEN, IOPEN
    vectored CLOSE, ICLOSE
    vectored CHKIN, ICHKIN
    vectored CHKOUT, ICKOUT
    vectored CLRCHN, ICLRCH
    vectored CHRIN, IBASIN
    vectored CHROUT, IBSOUT
    entry LOAD, begin_load
    entry SAVE, begin_save
    entry SETTIM, set_jiffies
    entry RDTIM, get_jiffies
    vectored STOP, ISTOP
    vectored GETIN, IGETIN
    vectored CLALL, ICLALL
    entry UDTIM, advance_jiffies
    entry SCREEN, get_screen_size
    entry PLOT, access_cursor
    entry IOBASE, get_io_base
