; RUN and SYS. The only BASIC understood is the stub that starts a machine-code program:
; SYS with a plain number, among REM, END and NEW. Anything else stops with a message.

.include "prompt/prompt.inc"

.import skip_spaces, next_token, accept, read_number, number, stop_for_basic, ready
.export run_program, read_sys_address, call_program, need_basic

TOKEN_END   = $80
TOKEN_REM   = $8F
TOKEN_SYS   = $9E
TOKEN_NEW   = $A2

; A line is a link, whose high byte is 0 after the last line, a number, and text up to a zero.
LINE_LINK_HIGH  = 1
LINE_TEXT       = 4

.segment "PROMPT_BSS"
resume_at:  .res 2              ; the statement after a SYS; page 0 if there is none

.segment "PROMPT"

; Ends at the prompt.
.proc run_program
    jsr CLALL
    set_word text_pointer, PROGRAM_START
    jsr enter_line
    bcs done
next:
    lda (text_pointer)
    cmp #TOKEN_SYS
    bne need_basic
    jsr next_token
    jsr read_sys_address
    bcs need_basic
    ; Programs overwrite their stubs and BASIC's zero page, so look ahead now.
    stz resume_at + 1
    jsr find_statement
    bcs :+
    copy_word resume_at, text_pointer
:   jsr call_program
    copy_word text_pointer, resume_at
    bne next
done:
    jmp ready
.endproc

.proc need_basic
    far_call stop_for_basic, ROM_BANK_KERNAL
.endproc

; in: text_pointer at a line's link   out: as find_statement
.proc enter_line
    ldy #LINE_LINK_HIGH
    lda (text_pointer),y
    beq program_ends
    ldy #LINE_TEXT
:   increment_word text_pointer
    dey
    bne :-
    fall_into find_statement
.endproc

; Move to the next statement that does something.   out: carry set if there is none   uses: A, Y
.proc find_statement
    jsr skip_spaces
    beq separator
    cmp #TOKEN_END
    beq program_ends
    cmp #TOKEN_NEW
    beq program_ends
    cmp #TOKEN_REM
    clc
    bne done
:   jsr next_token
    tay
    bne :-
separator:
    increment_word text_pointer
    tay
    beq enter_line
    bra find_statement
done:
    rts
.endproc

.proc program_ends
    sec
    rts
.endproc

; out: number, carry set unless the rest of the statement is one, bare or in brackets   uses: A, X, Y
.proc read_sys_address
    ldx #'('
    jsr accept
    jsr read_number
    bcs done
    ldx #')'
    jsr accept
    jsr skip_spaces
    sec
    bne done
    clc
done:
    rts
.endproc

; Call number with the registers from sys_a to sys_p, and put them back there.
; The call goes through RAM, so the program may return with any ROM bank selected.
.proc call_program
    stz message_mode
    lda #USER_RAM_BANK
    sta RAM_BANK
    copy_word FAR_JUMP + 1, number
    jsr enter
    php
    sta sys_a
    stx sys_x
    sty sys_y
    pla
    sta sys_p
    cld
    cli
    rts
enter:
    lda #ROM_BANK_BASIC
    pha
    ldx sys_p
    phx
    ldx sys_a
    phx
    ldx sys_x
    ldy sys_y
    jmp FAR_CALL
.endproc
