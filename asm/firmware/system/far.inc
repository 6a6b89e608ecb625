; The pieces of a call across banks. Each bank with a jump table has its own copy of those that read
; the caller's inline arguments. Interrupts stay off while the three zero-page temporaries are in use,
; and all else is on the stack, so an interrupt handler may make such calls too.

.global enter_rom_bank, leave_rom_bank

; Put A, the flags and the return address in saved_a, saved_p and far_pointer. Leaves interrupts off.
.macro take_call
    php
    sei
    cld
    sta saved_a
    pla
    sta saved_p
    pull_word far_pointer
.endmacro

; Push an address for RTS to go to.
.macro push_return address
    lda #>(address - 1)
    pha
    lda #<(address - 1)
    pha
.endmacro

; Return from a call made under another bank, whose number is on the stack. Keeps all registers.
.macro restore_bank_and_return bank_register
    php
    sei
    sta saved_a
    pla
    sta saved_p
    pla
    sta bank_register
    lda saved_p
    pha
    lda saved_a
    plp
    rts
.endmacro

; Defines call_far, leave_ram_bank and print_inline.
.macro inline_argument_calls

; JSRFAR: call the routine whose address and bank follow the JSR. From $C000 up it is a ROM bank.
;   in, out: the routine's own
.proc call_far
    ARGUMENT_SIZE = 3
    take_call
    clc
    lda far_pointer
    adc #ARGUMENT_SIZE
    sta far_low
    lda far_pointer + 1
    adc #0
    pha
    lda far_low
    pha

    sty far_y
    ldy #ARGUMENT_SIZE
    lda (far_pointer),y
    sta far_bank
    ldy #1
    lda (far_pointer),y
    sta far_low
    iny
    lda (far_pointer),y
    sta far_pointer + 1
    tay
    lda far_low
    sta far_pointer
    decrement_word far_pointer
    cpy #>BANKED_ROM
    ldy far_y
    bcc to_ram

    lda ROM_BANK
    pha
    push_return leave_rom_bank
    push_word far_pointer
    lda far_bank
    jmp enter_rom_bank

to_ram:
    lda RAM_BANK
    pha
    push_return leave_ram_bank
    push_word far_pointer
    lda far_bank
    sta RAM_BANK
    lda ROM_BANK
    jmp enter_rom_bank
.endproc

.proc leave_ram_bank
    restore_bank_and_return RAM_BANK
.endproc

; PRIMM: print the zero-terminated text that follows the JSR.
;   uses: flags
.proc print_inline
    RETURN_ADDRESS = CPU_STACK + 3
    pha
    phx
next:
    tsx
    inc RETURN_ADDRESS,x
    bne :+
    inc RETURN_ADDRESS + 1,x
:   lda RETURN_ADDRESS,x
    sta pointer
    lda RETURN_ADDRESS + 1,x
    sta pointer + 1
    lda (pointer)
    beq done
    jsr CHROUT
    bra next
done:
    plx
    pla
    rts
.endproc

.endmacro
