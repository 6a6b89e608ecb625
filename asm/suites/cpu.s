; The W65C02S against its data sheet: arithmetic, the instructions that the NMOS 6502 lacks, addressing, and timing.

        .include "test.inc"
        .include "x16.inc"

pointer = $22
scratch = $24
; Two pages of free RAM
PAGE    = $0400

        sei

        test "ADC sets carry and zero when it wraps"
        clc
        lda #$FF
        adc #1
        expect_a 0
        expect_flags "nvZC"

        test "ADC overflows when two positive numbers give a negative one"
        sec
        lda #$7F
        adc #0
        expect_a $80
        expect_flags "NVzc"

        test "SBC borrows, and overflows across the sign"
        clc
        lda #$80
        sbc #0
        expect_a $7F
        expect_flags "nVzC"
        sec
        lda #1
        sbc #2
        expect_a $FF
        expect_flags "Nvzc"

        test "decimal mode carries between digits, and its N and Z are valid"
        sed
        clc
        lda #$19
        adc #$01
        expect_a $20
        lda #$99
        adc #$01
        expect_a $00
        expect_flags "nZC"
        sbc #$01
        expect_a $99
        expect_flags "Nzc"
        cld

        test "comparisons are unsigned"
        ldx #$80
        cpx #$7F
        expect_flags "nzC"
        cpx #$80
        expect_flags "ZC"
        ldy #0
        cpy #1
        expect_flags "Nzc"

        test "rotations go through the carry"
        sec
        lda #%01000010
        ror
        expect_a %10100001
        expect_flags "Nc"
        rol
        expect_a %01000010
        expect_flags "nC"

        test "BIT copies bits 7 and 6 from memory, but not from an immediate"
        lda #$C0
        sta scratch
        lda #$01
        bit scratch
        expect_flags "NVZ"
        clv
        lda #$40
        bit #$C0
        expect_flags "nvz"

        test "TSB and TRB test before they change"
        lda #$0F
        sta scratch
        lda #$30
        tsb scratch
        expect_flags "Z"
        expect_byte scratch, $3F
        lda #$11
        trb scratch
        expect_flags "z"
        expect_byte scratch, $2E

        test "SMB, RMB, BBS and BBR work on single bits"
        stz scratch
        smb7 scratch
        smb2 scratch
        rmb7 scratch
        expect_byte scratch, $04
        ldx #0
        bbs2 scratch, :+
        inx
:       bbr2 scratch, :+
        ldx #7
:       expect_x 7

        test "PHP pushes bits 4 and 5 set"
        lda #STATUS_INTERRUPT
        pha
        plp
        php
        pla
        expect_a STATUS_INTERRUPT | $30

        test "JSR pushes the address of its last byte"
        jsr :+
:       pla
        plx
        expect_a <(:- - 1)
        expect_x >(:- - 1)

        test "indexing wraps within the zero page"
        lda #$5A
        sta scratch
        ldx #$FF
        lda #0
        lda scratch + 1,x
        expect_a $5A

        test "(zp),Y carries into the next page"
        lda #$C3
        sta PAGE + $100
        lda #<(PAGE + $FF)
        sta pointer
        lda #>(PAGE + $FF)
        sta pointer + 1
        ldy #1
        lda (pointer),y
        expect_a $C3

        test "JMP (abs) reads its pointer across a page"
        lda #<across
        sta PAGE + $FF
        lda #>across
        sta PAGE + $100
        stz PAGE
        start_cycles
        jmp (PAGE + $FF)
across: expect_cycles 6

; Run one instruction with X = Y = 1.
.macro takes cycles, instruction
        ldx #1
        ldy #1
        start_cycles
        instruction
        expect_cycles cycles
.endmacro

        test "a read takes one more cycle across a page"
        takes 4, {lda PAGE,x}
        takes 5, {lda PAGE + $FF,x}
        takes 5, {ldx PAGE + $FF,y}
        takes 6, {lda (pointer),y}

        test "an indexed store always takes that cycle"
        takes 5, {sta PAGE,x}
        takes 5, {sta PAGE + $FF,x}

        test "indexed shifts save a cycle within a page, and INC does not"
        takes 6, {asl PAGE,x}
        takes 7, {asl PAGE + $FF,x}
        takes 7, {inc PAGE,x}

        test "decimal arithmetic takes one more cycle"
        takes 2, {adc #1}
        sed
        takes 3, {adc #1}
        cld

        test "reserved opcodes are NOPs of fixed lengths and times"
        NOP_OPCODE = $EA                ; harmless where these are taken for single bytes
        takes 1, {.byte $03}
        takes 2, {.byte $02, NOP_OPCODE}
        takes 3, {.byte $44, NOP_OPCODE}
        takes 4, {.byte $DC, NOP_OPCODE, NOP_OPCODE}

        test "a branch takes 2 cycles, 3 if taken, and 4 into another page"
        CALL_CYCLES = 6 + 6
        ldx #branch_end - branch - 1
:       lda branch,x
        sta PAGE,x
        sta PAGE + $FD,x
        dex
        bpl :-
        clc
        takes CALL_CYCLES + 2, {jsr PAGE}
        sec
        takes CALL_CYCLES + 3, {jsr PAGE}
        takes CALL_CYCLES + 4, {jsr PAGE + $FD}

        test "each RAM bank holds its own bytes"
        ldx #2
:       stx RAM_BANK
        stx BANKED_RAM
        dex
        bne :-
        expect_byte BANKED_RAM, 1
        inc RAM_BANK
        expect_byte BANKED_RAM, 2

        end_tests

branch: bcs :+
        rts
:       rts
branch_end:
