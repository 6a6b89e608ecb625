; Part of test-runtime.inc: text and numbers to the debug port. Each routine uses A, X and Y unless it says otherwise.

; ca65's `-t cx16` turns text into PETSCII, and TAP is ASCII.
;   in: A = a character of a string    out: A
.proc to_ascii
    .if 'A' <> ::testing::CAPITAL_A
        ASCII_UNDERSCORE = $5F
        cmp #'_'
        bne @letter
        lda #ASCII_UNDERSCORE
        rts
@letter:
        cmp #'A'
        bcs @capital
        cmp #'a'
        bcc @done
        cmp #'z' + 1
        bcs @done
        ora #SMALL_LETTER
@capital:
        and #$7F
@done:
    .endif
        rts
.endproc

;   uses: A
.proc print_character
        jsr to_ascii
        sta OUTPUT
        rts
.endproc

;   uses: A
.proc print_newline
        lda #NEWLINE
        sta OUTPUT
        rts
.endproc

;   in: A, X = the address of a text that ends in a zero    out: A, X = the address of the zero
.proc print_text
        sta @load + 1
        stx @load + 2
@load:  lda $FFFF
        beq @done
        jsr print_character
        inc @load + 1
        bne @load
        inc @load + 2
        bra @load
@done:  lda @load + 1
        ldx @load + 2
        rts
.endproc

; Print the text that follows the call.
.proc print_inline
        pla
        plx
        inc
        bne @print
        inx
@print: jsr print_text
        phx
        pha
        rts
.endproc

;   in: X = a variable's offset from `saved`, Y = its size
.proc print_hex
        DOLLAR = $24
        lda #DOLLAR
        sta OUTPUT
        stx number
        tya
        clc
        adc number
        tax
@byte:  dex
        lda saved,x
    .repeat 4
        lsr
    .endrepeat
        jsr print_digit
        lda saved,x
        and #$0F
        jsr print_digit
        dey
        bne @byte
        rts
.endproc

;   in: A = 0-15    uses: A
.proc print_digit
        cmp #10
        bcc @digit
        adc #CAPITAL_A - DIGIT_0 - 10 - 1
@digit: adc #DIGIT_0
        sta OUTPUT
        rts
.endproc

.proc print_test_count
        ldx #test_count - saved
        ; falls through
.endproc

;   in: X = the offset from `saved` of a 32-bit variable
.proc print_decimal
    .repeat ::testing::NUMBER_SIZE, offset
        lda saved + offset,x
        sta number + offset
    .endrepeat
        ldy #0
@divide:
        lda #0
        ldx #8 * NUMBER_SIZE
@bit:   asl number
        rol number + 1
        rol number + 2
        rol number + 3
        rol
        cmp #10
        bcc @next
        sbc #10
        inc number
@next:  dex
        bne @bit
        pha
        iny
        lda number
        ora number + 1
        ora number + 2
        ora number + 3
        bne @divide
@digit: pla
        jsr print_digit
        dey
        bne @digit
        rts
.endproc
