; The prompt's DOS command: DOS alone shows the drive's status, DOS"$" a directory,
; and any other text goes to the command channel.

.include "prompt/prompt.inc"

.import read_name, ready, report_error, print_decimal
.export run_dos_command

DOS_FILE            = 15
DIRECTORY_CHANNEL   = 0
COMMAND_CHANNEL     = 15

.segment "PROMPT"

; Ends at the prompt.
.proc run_dos_command
    jsr CLALL
    jsr read_name
    bcs status
    lda (file_name)
    cmp #'$'
    bne status
    ldy #DIRECTORY_CHANNEL
    jsr open_channel
    jsr list_directory
    bra done
status:
    ldy #COMMAND_CHANNEL
    jsr open_channel
:   jsr CHRIN
    jsr CHROUT
    lda io_status
    beq :-
done:
    jsr CLRCHN
    lda #DOS_FILE
    jsr CLOSE
    jmp ready
.endproc

; Returns only if the channel is open for input.   in: Y = channel, SETNAM
.proc open_channel
    lda #DOS_FILE
    ldx #DEVICE_DRIVE
    jsr SETLFS
    jsr OPEN
    bcs failed
    ldx #DOS_FILE
    jsr CHKIN
    bcs failed
    rts
failed:
    jmp report_error
.endproc

; A directory reads as a BASIC program whose line numbers are the sizes.
.proc list_directory
    jsr read_word               ; the load address
next_line:
    jsr read_word               ; the link
    jsr read_word
    ldy io_status
    bne done
    far_call print_decimal, ROM_BANK_KERNAL
    lda #' '
:   jsr CHROUT
    jsr CHRIN
    ldy io_status
    bne done
    tay
    bne :-
    lda #CHAR_RETURN
    jsr CHROUT
    jsr STOP
    bne next_line
done:
    rts
.endproc

; out: A/X
.proc read_word
    jsr CHRIN
    pha
    jsr CHRIN
    tax
    pla
    rts
.endproc
