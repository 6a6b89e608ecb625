; Reading a typed command or a program's line, through text_pointer.

.include "prompt/prompt.inc"

.export skip_spaces, next_token, accept, read_number, read_name, number

.segment "PROMPT_BSS"
number:     .res 2

base    = scratch
product = scratch + 1

.segment "PROMPT"

; Step over the current character and any spaces.   out: as skip_spaces
.proc next_token
    increment_word text_pointer
    fall_into skip_spaces
.endproc

; out: A = the current character, Z set if it ends the statement
.proc skip_spaces
    lda (text_pointer)
    beq done
    cmp #' '
    beq next_token
    cmp #':'
done:
    rts
.endproc

; Step over a character if it is next.   in: X   out: carry set if it was not   uses: A
.proc accept
    jsr skip_spaces
    txa
    cmp (text_pointer)
    sec
    bne done
    jsr next_token
    clc
done:
    rts
.endproc

; Read a decimal number, or a hexadecimal one after $.
;   out: number, carry set if there is none or it is over 65535   uses: A, X, Y
.proc read_number
    ldy #10
    ldx #'$'
    jsr accept
    bcs :+
    ldy #16
:   sty base
    stz number
    stz number + 1
    jsr read_digit
    bcs done
next:
    sta product
    stz product + 1
    ldx base
:   add_words product, product, number
    bcs done
    dex
    bne :-
    copy_word number, product
    jsr next_token
    jsr read_digit
    bcc next
    clc
done:
    rts
.endproc

; in: base   out: A = the current character's value, carry set if it is not a digit
.proc read_digit
    jsr skip_spaces
    sec
    sbc #'0'
    cmp #10
    bcc done
    and #<~('a' - 'A')
    sbc #'A' - '0'
    cmp #6
    bcs done
    adc #10
    cmp base
done:
    rts
.endproc

; Take a quoted name as SETNAM does. The closing quote may be left out at the end of the line.
;   out: carry set if there is none, and then the name is empty   uses: A
.proc read_name
    stz name_length
    jsr skip_spaces
    cmp #CHAR_QUOTE
    sec
    bne done
    increment_word text_pointer
    copy_word file_name, text_pointer
next:
    lda (text_pointer)
    beq found
    increment_word text_pointer
    cmp #CHAR_QUOTE
    beq found
    inc name_length
    bra next
found:
    clc
done:
    rts
.endproc
