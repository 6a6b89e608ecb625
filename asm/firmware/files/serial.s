; The serial bus. There is no driver for its wires and no DOS in this ROM: the emulator's drive answers
; at the jump table's own addresses (LISTEN, TALK, ACPTR, MACPTR and the rest), so every call goes through
; those. The routines behind the entries are reached only when no drive answers, and say so.

.include "firmware.inc"

.export no_device, no_byte, no_block_transfer, do_nothing
.export listen_to_channel, talk_on_channel, open_on_device, close_on_device

COMMAND_CLOSE   = $E0
COMMAND_OPEN    = $F0
CHANNEL_BITS    = $0F

.code

.proc no_byte
    lda #IO_READ_TIMEOUT | IO_END_OF_FILE
    tsb io_status
    lda #CHAR_RETURN
    rts
.endproc

.proc no_device
    pha
    lda #IO_NO_DEVICE
    tsb io_status
    pla
    fall_into do_nothing
.endproc

.proc do_nothing
    rts
.endproc

.proc no_block_transfer
    sec
    rts
.endproc

; A secondary address from $80 up means none.
;   in: device, secondary_address   out: N set if the device is absent   uses: A
.proc talk_on_channel
    lda device
    jsr TALK
    lda secondary_address
    bmi :+
    jsr TKSA
:   lda io_status
    rts
.endproc

; in: device, secondary_address   out: N set if the device is absent   uses: A
.proc listen_to_channel
    lda device
    jsr LISTEN
    lda secondary_address
    bmi :+
    jsr SECOND
:   lda io_status
    rts
.endproc

; in: A = command, device, secondary_address   out: N set if the device is absent   uses: A
.proc send_command
    pha
    lda device
    jsr LISTEN
    pla
    eor secondary_address
    and #<~CHANNEL_BITS
    eor secondary_address
    jsr SECOND
    lda io_status
    rts
.endproc

; Send the name that opens a channel. A channel with no name needs no opening.
;   in: device, secondary_address, the name   out: N set if the device is absent   uses: A, Y
.proc open_on_device
    stz io_status
    lda secondary_address
    bmi done
    lda name_length
    beq done
    lda #COMMAND_OPEN
    jsr send_command
    bmi done
    ldy #0
:   lda (file_name),y
    jsr CIOUT
    iny
    cpy name_length
    bne :-
    jsr UNLSN
done:
    lda io_status
    rts
.endproc

; in: device, secondary_address   uses: A
.proc close_on_device
    lda secondary_address
    bmi do_nothing
    lda #COMMAND_CLOSE
    jsr send_command
    jmp UNLSN
.endproc
