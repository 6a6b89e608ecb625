; Draws the line of text in layer 1, at the pen, in `ink` on `paper`. A field is filled to its full width in one pass,
; so new text replaces old without flicker. The pen does not move, and what is too wide is cut off.

        .include "engine.inc"

        .export text_left, text_right, text_centre, text_paragraph, glyph_column, write_glyph_column
        .import line, line_length, nibbles_begin, nibbles_end, seek_column

; Indexed by character. A width includes the gap after the glyph.
glyph_widths = tables + TABLE_FONT - FONT_FIRST

        .bss
first:          .res 1          ; the part of the line to draw
end:            .res 1
field_width:    .res 1
rows_left:      .res 1

        .code

;   in: A = the field's width    uses: A, X, Y
.proc text_left
        jsr take_whole_line
        lda #0
        bra draw_field
.endproc

;   in: A = the field's width    uses: A, X, Y
.proc text_right
        jsr take_whole_line
        jsr spare_width
        bra draw_field
.endproc

;   in: A = the field's width    uses: A, X, Y
.proc text_centre
        jsr take_whole_line
        jsr spare_width
        lsr
        ; falls through
.endproc

;   in: A = blank columns before the text; first, end, field_width
.proc draw_field
        column = scratch
        columns_left = scratch + 1
        index = scratch + 2
        glyph_x = scratch + 3
        indent = scratch + 4
        sta indent
        jsr nibbles_begin
        lda pen_x
        sta column
        lda field_width
        sta columns_left
        lda first
        sta index
        stz glyph_x

@column:
        lda column
        jsr seek_column
        lda indent
        beq @text
        dec indent
@blank: lda paper
    .repeat ::FONT_HEIGHT
        sta VERA_DATA0
    .endrepeat
        bra @next
@text:  ldy index
        cpy end
        bcs @blank
        ldx line,y
        lda glyph_x
        jsr glyph_column
        inc glyph_x
        bcc @write
        stz glyph_x
        inc index
@write: jsr write_glyph_column
@next:  inc column
        dec columns_left
        bne @column
        jmp nibbles_end
.endproc

; Break the line at spaces into rows, and blank the rows that are left over. The pen ends below them.
;   in: A = width, X = rows    uses: A, X, Y
.proc text_paragraph
        sta field_width
        stx rows_left
        stz first
@row:   ldy first
        sty end
        lda field_width
@fit:   cpy line_length
        bcs @break_here
        ldx line,y
        cpx #' '
        bne @letter
        sty end
@letter:
        sec
        sbc glyph_widths,x
        bcc @full
        iny
        bra @fit
@full:  lda first
        cmp end
        bcc @draw               ; else one word is wider than the row
@break_here:
        sty end
@draw:  lda #0
        jsr draw_field
        ldy end
        lda line,y
        cmp #' '
        bne @next_row
        iny
@next_row:
        sty first
        clc
        lda pen_y
        adc #LINE_HEIGHT
        sta pen_y
        dec rows_left
        bne @row
        rts
.endproc

;   in: A = the field's width    uses: A
.proc take_whole_line
        sta field_width
        stz first
        lda line_length
        sta end
        rts
.endproc

;   out: A = the columns of the field that the line leaves blank    uses: X, Y
.proc spare_width
        ldy line_length
        lda field_width
        inc                     ; the last glyph needs no gap
@next:  dey
        cpy #$FF
        beq @done
        ldx line,y
        sec
        sbc glyph_widths,x
        bcs @next
        lda #0
@done:  rts
.endproc

; Read one column of a glyph.
;   in: X = character, A = column    out: A = its pixels, bit 0 at the top; carry set if it is the last    uses: X, Y
.proc glyph_column
        tay
        lda planes_low,y
        sta pointer
        lda planes_high,y
        sta pointer + 1
        iny
        tya
        cmp glyph_widths,x
        txa
        tay
        lda (pointer),y
        rts
.endproc

; Write a column at VERA's address, with FX in 4-bit mode.
;   in: A = pixels    uses: A, X, Y
.proc write_glyph_column
        ldx ink
        ldy paper
    .repeat ::FONT_HEIGHT
        lsr
        bcs :+
        sty VERA_DATA0
        bcc :++
:       stx VERA_DATA0
:
    .endrepeat
        rts
.endproc

        .rodata
planes_low:
    .repeat FONT_MAX_WIDTH + 1, plane
        .byte <(glyph_widths + FONT_COUNT * (plane + 1))
    .endrepeat
planes_high:
    .repeat FONT_MAX_WIDTH + 1, plane
        .byte >(glyph_widths + FONT_COUNT * (plane + 1))
    .endrepeat
