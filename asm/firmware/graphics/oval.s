; Ovals. With u and v a pixel's distance from the centre in half pixels, it is inside the oval of width w
; and height h when slack = w*w*h*h - u*u*h*h - v*v*w*w is not negative. Going from the top row to the
; middle, each row adds to the slack, and each widening takes from it; both amounts change by a constant.

.include "graphics/graphics.inc"

.export draw_oval

; 32-bit terms, as offsets into drawing_space
SLACK       = 0
WIDEN_COST  = 4
WIDEN_STEP  = 8
ROW_GAIN    = 12
ROW_STEP    = 16
TERMS_SIZE  = 20

left    = drawing_space + TERMS_SIZE
length  = left + 2
rim     = length + 2            ; how many pixels at each end of this row are outline
top     = rim + 2
bottom  = top + 2
filled  = bottom + 2            ; bit 7
count   = r15

; Add a term to another, a word's number of times.
.macro add_times target, term, times
    copy_word count, times
    ldx #target
    ldy #term
    jsr add_repeatedly
.endmacro

.macro add_term target, term
    ldx #target
    ldy #term
    jsr add
.endmacro

.macro subtract_term target, term
    ldx #target
    ldy #term
    jsr subtract
.endmacro

.code

; GRAPH_draw_oval.   in: r0, r1 = corner, r2 = width, r3 = height, carry set to fill   uses: A, X, Y
.proc draw_oval
    jsr keep_arguments
    ror filled
    test_word r2
    beq done
    test_word r3
    beq done
    jsr prepare_terms
    jsr prepare_top_row
    jsr widen
    copy_word rim, length
next_row:
    copy_word r1, top
    jsr draw_row
    copy_word r1, bottom
    jsr draw_row
    increment_word top
    decrement_word bottom
    compare_words bottom, top
    bmi done
    add_term SLACK, ROW_GAIN
    subtract_term ROW_GAIN, ROW_STEP
    jsr widen
    bra next_row
done:
    rts
.endproc

; Leaves the top row's slack, its cost of widening 4hh(u + 1), and the next row's gain 4ww(h - 2).
.proc prepare_terms
    ldx #TERMS_SIZE - 1
:   stz drawing_space,x
    dex
    bpl :-
    ; The steps hold w*w and h*h until the end, and SLACK each factor meanwhile.
    copy_word drawing_space + SLACK, r2
    add_times ROW_STEP, SLACK, r2
    copy_word drawing_space + SLACK, r3
    add_times WIDEN_STEP, SLACK, r3
    set_word drawing_space + SLACK, 0

    add_times SLACK, ROW_STEP, r3
    add_term ROW_GAIN, SLACK
    add_term SLACK, SLACK
    subtract_term SLACK, ROW_STEP
    subtract_term ROW_GAIN, ROW_STEP
    subtract_term ROW_GAIN, ROW_STEP
    add_term WIDEN_COST, WIDEN_STEP
    lda r2L
    lsr
    bcs :+
    subtract_term SLACK, WIDEN_STEP     ; an even width starts at u = 1
    add_term WIDEN_COST, WIDEN_STEP
:   ldx #WIDEN_COST
    jsr times_4
    ldx #ROW_GAIN
    jsr times_4
    ldx #WIDEN_STEP
    jsr times_8
    ldx #ROW_STEP
    fall_into times_8
.endproc

.proc times_8
    jsr times_2
    fall_into times_4
.endproc

.proc times_4
    jsr times_2
    fall_into times_2
.endproc

; in: X = term   uses: A, Y
.proc times_2
    txa
    tay
    fall_into add
.endproc

; in: X = target, Y = term   uses: A
.proc add
    clc
    .repeat 4, part
        lda drawing_space + part,x
        adc drawing_space + part,y
        sta drawing_space + part,x
    .endrepeat
    rts
.endproc

; in: X = target, Y = term   out: N set if the result is negative   uses: A
.proc subtract
    sec
    .repeat 4, part
        lda drawing_space + part,x
        sbc drawing_space + part,y
        sta drawing_space + part,x
    .endrepeat
    rts
.endproc

; in: X = target, Y = term, count above 0   uses: A
.proc add_repeatedly
    jsr add
    decrement_word count
    test_word count
    bne add_repeatedly
    rts
.endproc

; Start with the middle pixel, or the middle two.
.proc prepare_top_row
    copy_word top, r1
    add_words bottom, r1, r3
    decrement_word bottom
    decrement_word r2
    lsr r2H
    ror r2L
    lda #1
    adc #0
    sta length
    stz length + 1
    add_words left, r0, r2
    rts
.endproc

; Widen the row as far as the slack allows.   out: left, length, rim
.proc widen
    set_word rim, 0
next:
    subtract_term SLACK, WIDEN_COST
    bmi too_wide
    add_term WIDEN_COST, WIDEN_STEP
    decrement_word left
    increment_word length
    increment_word length
    increment_word rim
    bra next
too_wide:
    jsr add
    test_word rim
    bne done
    inc rim
done:
    rts
.endproc

; in: r1 = y
.proc draw_row
    copy_word r0, left
    bit filled
    bpl :+
    copy_word r2, length
    lda fill_color
    jsr draw_span
:   copy_word r2, rim
    lda stroke_color
    jsr draw_span
    add_words r0, r0, length
    subtract_words r0, r0, rim
    lda stroke_color
    jmp draw_span
.endproc
