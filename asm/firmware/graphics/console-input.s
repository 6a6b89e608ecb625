; Typing a line at the console. It can be mended only with Delete, and does not wrap.

.include "graphics/graphics.inc"

.import read_text, flush_word, unread_height, cursor_x, draw_at_cursor, wait_for_key, erase_back_to, write_text
.import put_now, text_style, measure_character
.export get_console_character, input_length

CARET = '_'

.segment "GRAPHICS_BSS"
input_length:   .res 1          ; 0 when no line is being handed back
input_position: .res 1

.code

; console_get_char.   out: A = the next character of a line that the user types
.proc get_console_character
    jsr keep_arguments
    lda input_length
    bne :+
    jsr edit_line
    lda #INPUT
    sta input_position
:   ldx input_position
    inc input_position
    dec input_length
    jmp read_text
.endproc

; out: input_length characters at INPUT, the last a Return
.proc edit_line
    jsr flush_word
next:
    set_word unread_height, 0
    push_word cursor_x
    lda #CARET
    jsr draw_at_cursor
    jsr wait_for_key
    sta r5L
    pull_word r0
    jsr erase_back_to
    lda r5L
    cmp #CHAR_RETURN
    beq finish
    cmp #CHAR_DELETE
    beq delete
    bit #PRINTABLE_BITS
    beq next
    ldx input_length
    cpx #TEXT_SIZE - 1
    bcs next
    ; The line must not wrap, and the caret needs room too.
    jsr measure_width
    add_words r2, r2, r2
    add_words r2, r2, cursor_x
    compare_words window_right, r2
    bcc next
    lda r5L
    jsr append
    bra next
finish:
    jmp append
delete:
    jsr delete_last
    jmp next
.endproc

; in: A
.proc append
    tay
    lda input_length
    inc input_length
    clc
    adc #INPUT
    tax
    tya
    jsr write_text
    jmp put_now
.endproc

.proc delete_last
    lda input_length
    beq done
    dec input_length
    clc
    adc #INPUT - 1
    tax
    jsr read_text
    jsr measure_width
    subtract_words r0, cursor_x, r2
    jmp erase_back_to
done:
    rts
.endproc

; in: A = printable character   out: r2   uses: A, X, Y
.proc measure_width
    ldx text_style
    jsr measure_character
    stx r2L
    stz r2H
    rts
.endproc
