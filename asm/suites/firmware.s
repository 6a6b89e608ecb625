; KERNAL calls, as the Programmer's Reference documents them. This passes under our firmware and the official ROM.

        .include "test.inc"
        .include "x16.inc"
        .include "kernal.inc"

BUFFER          = $0400
DRIVE           = 8
FILE_NOT_FOUND  = 4
CLEAR_SCREEN    = $93
TEXT_MAP        = $1B000
TEXT_ROW        = 256

.macro set_word register, value
        lda #<(value)
        sta register
        lda #>(value)
        sta register + 1
.endmacro

        stz ROM_BANK

        test "memory_fill fills exactly its range"
        stz BUFFER + 300
        set_word r0, BUFFER
        set_word r1, 300
        lda #$E5
        jsr memory_fill
        expect_byte BUFFER, $E5
        expect_bytes BUFFER + 299, $E5, 0

        test "memory_copy allows the ranges to overlap"
        set_word r0, digits
        set_word r1, BUFFER
        set_word r2, DIGIT_COUNT
        jsr memory_copy
        set_word r0, BUFFER
        set_word r1, BUFFER + 2
        set_word r2, DIGIT_COUNT
        jsr memory_copy
        expect_memory BUFFER + 2, digits, DIGIT_COUNT

        test "memory_crc gives the check value of CRC-16/IBM-3740"
        set_word r0, digits
        set_word r1, DIGIT_COUNT
        jsr memory_crc
        expect_word r2, $29B1

        test "MEMTOP tells the number of RAM banks and the top of low RAM"
        sec
        jsr MEMTOP
        expect_a 512 / 8
        expect_x <IO_AREA
        expect_y >IO_AREA

        test "SCREEN gives 80 by 60"
        jsr SCREEN
        expect_x 80
        expect_y 60

        test "CHROUT prints at the cursor that PLOT sets"
        lda #CLEAR_SCREEN
        jsr CHROUT
        clc
        ldx #3
        ldy #5
        jsr PLOT
        lda digits
        jsr CHROUT
        expect_vram TEXT_MAP + 3 * TEXT_ROW + 5 * 2, $31
        sec
        jsr PLOT
        expect_x 3
        expect_y 6

        test "GETIN gives the keys of kbdbuf_put in order, then 0"
        lda #1
        jsr kbdbuf_put
        lda #2
        jsr kbdbuf_put
        jsr GETIN
        expect_a 1
        jsr GETIN
        expect_a 2
        jsr GETIN
        expect_a 0

        test "the jiffy clock counts frames from what SETTIM gave it"
        wai
        lda #$FF
        ldx #$12
        ldy #0
        jsr SETTIM
        wai
        nop
        jsr RDTIM
        expect_a 0
        expect_x $13

        test "JSRFAR calls into another RAM bank, and comes back"
        lda #5
        sta RAM_BANK
        set_word r0, tell_bank
        set_word r1, BANKED_RAM
        set_word r2, tell_bank_end - tell_bank
        jsr memory_copy
        lda #1
        sta RAM_BANK
        jsr JSRFAR
        .addr BANKED_RAM
        .byte 5
        expect_a 5
        expect_byte RAM_BANK, 1

        test "LOAD reports a file that is not there"
        lda #1
        ldx #DRIVE
        ldy #LOAD_TO_HEADER_ADDRESS
        jsr SETLFS
        lda #DIGIT_COUNT
        ldx #<digits
        ldy #>digits
        jsr SETNAM
        lda #LOAD_INTO_RAM
        jsr LOAD
        expect_flags "C"
        expect_a FILE_NOT_FOUND

        end_tests

tell_bank:
        lda RAM_BANK
        rts
tell_bank_end:

digits: .byte "123456789"
DIGIT_COUNT = * - digits
