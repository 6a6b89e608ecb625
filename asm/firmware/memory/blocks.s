; Filling, copying and checking memory, its limits, and single bytes in other banks.
; An address in the I/O area is a port, and does not advance.

.include "firmware.inc"

.import fetch_from_rom
.export fill_memory, copy_memory, checksum_memory, fetch_byte, stash_byte
.export access_memory_top, access_memory_bottom

CRC_POLYNOMIAL  = $1021
CRC_START       = $FFFF

source  = scratch
target  = scratch + 2
count   = scratch + 4

; Run the instructions for each of count bytes, upwards, with Y as the offset from source and target,
; and return.
.macro for_each_byte first, second
    .local page, part, rest, done
    ldy #0
    ldx count + 1
    beq part
page:
    first
    second
    iny
    bne page
    jsr next_page
    bne page
part:
    ldx count
    beq done
rest:
    first
    second
    iny
    dex
    bne rest
done:
    rts
.endmacro

.code

; in, out: X = pages left, Z set if none
.proc next_page
    pha
    lda source + 1
    cmp #>IO_AREA
    beq :+
    inc source + 1
:   lda target + 1
    cmp #>IO_AREA
    beq :+
    inc target + 1
:   pla
    dex
    rts
.endproc

; memory_fill.   in: A = value, r0 = address, r1 = count   uses: X, Y
.proc fill_memory
    pha
    copy_word count, r1
    copy_word target, r0
    cmp #>IO_AREA
    beq port
    pla
    for_each_byte {sta (target),y}
port:
    pla
    for_each_byte {sta (target)}
.endproc

; memory_copy. The regions may overlap.   in: r0 = source, r1 = target, r2 = count   uses: A, X, Y
.proc copy_memory
    copy_word count, r2
    copy_word target, r1
    tax
    copy_word source, r0
    cmp #>IO_AREA
    beq from_port
    cpx #>IO_AREA
    beq to_port
    compare_words source, target
    bcs upwards
    jmp copy_downwards
upwards:
    for_each_byte {lda (source),y}, {sta (target),y}
to_port:
    for_each_byte {lda (source),y}, {sta (target)}
from_port:
    cpx #>IO_AREA
    beq between_ports
    for_each_byte {lda (source)}, {sta (target),y}
between_ports:
    for_each_byte {lda (source)}, {sta (target)}
.endproc

; in: source, target, count   uses: A, X, Y
.proc copy_downwards
    clc
    lda source + 1
    adc count + 1
    sta source + 1
    clc
    lda target + 1
    adc count + 1
    sta target + 1
    ldx count + 1
    ldy count
    beq previous_page
next_byte:
    dey
    lda (source),y
    sta (target),y
    tya
    bne next_byte
previous_page:
    txa
    beq done
    dex
    dec source + 1
    dec target + 1
    bra next_byte
done:
    rts
.endproc

; memory_crc: CRC-16/IBM-3740.   in: r0 = address, r1 = count   out: r2   uses: A, X, Y
.proc checksum_memory
    set_word r2, CRC_START
    copy_word count, r1
    copy_word source, r0
    cmp #>IO_AREA
    beq port
    for_each_byte {lda (source),y}, {jsr add_to_crc}
port:
    for_each_byte {lda (source)}, {jsr add_to_crc}
.endproc

; in: A   in, out: r2   uses: A
.proc add_to_crc
    phx
    eor r2H
    ldx #8
next:
    asl r2L
    rol
    bcc :+
    eor #>CRC_POLYNOMIAL
    pha
    lda r2L
    eor #<CRC_POLYNOMIAL
    sta r2L
    pla
:   dex
    bne next
    sta r2H
    plx
    rts
.endproc

; in: A = zero-page address of a pointer, interrupts off   out: far_pointer   uses: A
.proc take_pointer
    phx
    tax
    lda $00,x
    sta far_pointer
    lda $01,x
    sta far_pointer + 1
    plx
    rts
.endproc

; fetch.   in: A = zero-page address of a pointer, X = RAM or ROM bank, Y = offset   out: A, N and Z
.proc fetch_byte
    php
    sei
    jsr take_pointer
    lda RAM_BANK
    pha
    stx RAM_BANK
    jsr fetch_from_rom
    plx
    stx RAM_BANK
    plp
    ora #0
    rts
.endproc

; stash.   in: A = value, stash_pointer = zero-page address of a pointer, X = RAM bank, Y = offset   uses: X
.proc stash_byte
    php
    sei
    sta saved_a
    lda stash_pointer
    jsr take_pointer
    lda RAM_BANK
    stx RAM_BANK
    tax
    lda saved_a
    sta (far_pointer),y
    stx RAM_BANK
    plp
    rts
.endproc

; MEMTOP: set, or with carry set get, X/Y = the end of fixed RAM and A = the number of RAM banks.
.proc access_memory_top
    bcs get
    sta ram_bank_count
    stx memory_top
    sty memory_top + 1
get:
    lda ram_bank_count
    ldx memory_top
    ldy memory_top + 1
    rts
.endproc

; MEMBOT: set, or with carry set get, X/Y = the start of free RAM.
.proc access_memory_bottom
    bcs get
    stx memory_bottom
    sty memory_bottom + 1
get:
    ldx memory_bottom
    ldy memory_bottom + 1
    rts
.endproc
