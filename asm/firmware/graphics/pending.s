; The graphics calls, which all stop with a message.
.include "firmware.inc"
.import stop_for_call
.export init_graphics, init_framebuffer_vectors
init_framebuffer_vectors:
    ldx #26
:   lda #<stop_for_call
    sta FB_VECTORS,x
    lda #>stop_for_call
    sta FB_VECTORS + 1,x
    dex
    dex
    bpl :-
init_graphics:
    rts
.export set_paging_message
set_paging_message: jmp stop_for_call
.export put_console_image
put_console_image: jmp stop_for_call
.export init_console
init_console: jmp stop_for_call
.export put_console_character
put_console_character: jmp stop_for_call
.export get_console_character
get_console_character: jmp stop_for_call
.export set_sprite_image
set_sprite_image: jmp stop_for_call
.export set_sprite_position
set_sprite_position: jmp stop_for_call
.export clear_window
clear_window: jmp stop_for_call
.export set_window
set_window: jmp stop_for_call
.export set_colors
set_colors: jmp stop_for_call
.export draw_line
draw_line: jmp stop_for_call
.export draw_rectangle
draw_rectangle: jmp stop_for_call
.export move_rectangle
move_rectangle: jmp stop_for_call
.export draw_oval
draw_oval: jmp stop_for_call
.export draw_image
draw_image: jmp stop_for_call
.export set_font
set_font: jmp stop_for_call
.export measure_character
measure_character: jmp stop_for_call
.export draw_character
draw_character: jmp stop_for_call
