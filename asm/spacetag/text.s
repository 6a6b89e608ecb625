; Printing on the front layer. Each cell there is two bytes of video memory: a character, then its colours.

        .include "spacetag.inc"

        .export move_to, print_character, print_page, print_number, print_signed, print_hundredths
        .export clear_text, clear_row, fill_row
        .import absolute

SIGNED_WIDTH    = 5
HUNDREDTHS_WIDTH = 7

        .bss
; A number is built here from right to left, because division gives the last digit first.
digits:         .res HUNDREDTHS_WIDTH
digits_end:

        .code

; In: X = column, Y = row. Keeps both.
.proc move_to
        txa
        asl
        sta VERA_ADDR_L
        tya
        clc
        adc #>VRAM_TEXT
        sta VERA_ADDR_M
        lda #^VRAM_TEXT | VERA_INCR_1
        sta VERA_ADDR_H
        rts
.endproc

; Prints A in `colour`. Keeps X and Y.
.proc print_character
        sta VERA_DATA0
        lda colour
        sta VERA_DATA0
        rts
.endproc

.proc clear_text
        ldy #ROWS - 1
@row:   jsr clear_row
        dey
        bpl @row
        rts
.endproc

; Makes row Y transparent. Keeps Y.
.proc clear_row
        stz colour
        ; falls through
.endproc

; Fills row Y with the background of `colour`. Keeps Y.
.proc fill_row
        ldx #0
        jsr move_to
@cell:  lda #' '
        jsr print_character
        inx
        cpx #COLUMNS
        bne @cell
        rts
.endproc

; In: A (low) and X (high) = the address of a page, made with the `line` and `centred` macros
.proc print_page
        sta pointer
        stx pointer+1
@line:  jsr @read
        cmp #END_OF_PAGE
        beq @done
        tax
        jsr @read
        tay
        jsr move_to
        jsr @read
        sta colour
@text:  jsr @read
        cmp #0
        beq @line
        jsr print_character
        bra @text

@read:  lda (pointer)
        inc pointer
        bne @done
        inc pointer+1
@done:  rts
.endproc

; Prints `number`, unsigned, at the right of A cells.
.proc print_number
        pha
        jsr start_digits
        jsr add_digits
        pla
        bra print_digits
.endproc

; Prints `number` with its sign, at the right of SIGNED_WIDTH cells.
.proc print_signed
        lda number+1
        pha
        jsr absolute
        jsr start_digits
        jsr add_digits
        pla
        jsr add_sign
        lda #SIGNED_WIDTH
        bra print_digits
.endproc

; Prints `number` / 100 with the sign of A, as in " -12.34".
.proc print_hundredths
        pha
        jsr start_digits
        jsr add_digit
        jsr add_digit
        lda #'.'
        jsr add_character
        jsr add_digits
        pla
        jsr add_sign
        lda #HUNDREDTHS_WIDTH
        ; falls through
.endproc

; Prints the last A characters of `digits`.
.proc print_digits
        eor #$FF                ; X counts from -A up to 0
        inc
        tax
@next:  lda digits_end-256,x
        jsr print_character
        inx
        bne @next
        rts
.endproc

; Blanks `digits`. Out: X = the place just after the next character, as the routines below want it.
.proc start_digits
        ldx #0
        lda #' '
@blank: sta digits,x
        inx
        cpx #HUNDREDTHS_WIDTH
        bne @blank
        rts
.endproc

.proc add_digits
@next:  jsr add_digit
        lda number
        ora number+1
        bne @next
        rts
.endproc

; Divides `number` by ten, and adds the remainder to `digits`.
.proc add_digit
        lda #0
        ldy #16
@bit:   asl number
        rol number+1
        rol
        cmp #10
        bcc @next
        sbc #10
        inc number
@next:  dey
        bne @bit
        ora #'0'
        bra add_character
.endproc

; Adds the sign of A.
.proc add_sign
        asl
        lda #'+'
        bcc add_character
        lda #'-'
        ; falls through
.endproc

.proc add_character
        dex
        sta digits,x
        rts
.endproc
