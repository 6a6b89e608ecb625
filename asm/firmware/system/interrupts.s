; IRQ, BRK and NMI: the vectors of every bank, the stack frame that handlers expect, and the default handlers.

.include "firmware.inc"

.import reset, return_from_interrupt, stop_at_break, stop_in_missing_code
.import fetch_ps2_data, scan_keyboard, scan_mouse, scan_joysticks, count_jiffy, blink_cursor
.export dispatch_interrupt, default_irq, default_break

BANK_COUNT = 16

; The board pulls vectors from bank 0 whichever bank is selected. The others have them for boards that do not.
.repeat BANK_COUNT, bank
    .segment .sprintf("VECTORS%d", bank)
    .word NMI_ENTRY, reset, IRQ_ENTRY
.endrepeat

; The stack as a handler at CINV or CBINV finds it. PLY, PLX, PLA, RTI goes to return_from_interrupt,
; which restores the ROM bank and the real A.
.struct Frame
    unused          .byte
    y_register      .byte
    x_register      .byte
    filler          .byte
    inner_status    .byte
    inner_return    .word
    rom_bank        .byte
    accumulator     .byte
    status          .byte
    return          .word
.endstruct

BRK_SIZE = 2

.code

; Entered from IRQ_ENTRY, with A and the ROM bank pushed and bank 0 selected.
.proc dispatch_interrupt
    lda #>return_from_interrupt
    pha
    lda #<return_from_interrupt
    pha
    php
    pha
    phx
    phy
    tsx
    lda CPU_STACK + Frame::status,x
    and #STATUS_BREAK
    bne break
    jmp (CINV)

break:
    jsr find_break
    cpy #>BANKED_ROM
    bcc own_break
    cpx #ROM_BANK_CARTRIDGE
    bcs own_break
    jmp stop_in_missing_code
own_break:
    jmp (CBINV)
.endproc

; Find the BRK instruction that made the frame.
;   out: A/Y = its address, X = the ROM bank
.proc find_break
    FRAME = CPU_STACK + 2       ; beyond this call's return address
    tsx
    sec
    lda FRAME + Frame::return,x
    sbc #BRK_SIZE
    pha
    lda FRAME + Frame::return + 1,x
    sbc #0
    tay
    lda FRAME + Frame::rom_bank,x
    tax
    pla
    rts
.endproc

; The work of each frame. Keeps the banks and VERA's ports as they were.
.proc default_irq
    cld                         ; a handler earlier in the chain may have left decimal mode on
    lda RAM_BANK
    pha
    stz RAM_BANK
    jsr fetch_ps2_data
    jsr scan_mouse
    jsr scan_joysticks
    jsr count_jiffy
    jsr blink_cursor
    jsr scan_keyboard
    pla
    sta RAM_BANK
    lda #VERA_IRQ_VSYNC
    sta VERA_ISR
    ply
    plx
    pla
    rti
.endproc

.proc default_break
    jsr find_break
    jmp stop_at_break
.endproc
