; Tells whether a data file is as it was built. src/colony/file-sums.ts defines the sum, and lists those of a build.

        .include "engine.inc"

        .export sum_begin, sum_bytes, sum_banks, sum_judge, known_sums

        .bss
known_sums:     .res SUMS_SIZE
file_sum:       .res 2

        .code

;   in: A, X = the address of the file's name, which ends with 0    uses: A, X, Y
.proc sum_begin
        sta pointer
        stx pointer + 1
        stz file_sum
        stz file_sum + 1
        ldy #0
@count: iny
        lda (pointer),y
        bne @count
        ; falls through
.endproc

;   in: pointer, Y = how many, or 0 for 256    uses: A, X, Y
.proc sum_bytes
        count = scratch
        sty count
        ldy #0
        lda file_sum
@byte:  eor (pointer),y
        ldx file_sum + 1
        sta file_sum + 1
        txa
        iny
        cpy count
        bne @byte
        sta file_sum
        rts
.endproc

; Five times as fast as sum_bytes. Keeps the RAM bank.
;   in: A = the first bank, X = the bank after the last    uses: A, X, Y
.proc sum_banks
        end = scratch
        ldy RAM_BANK
        phy
        sta RAM_BANK
        stx end
        ldx #0
        bra @test
@column:
        lda file_sum
    .repeat ::BANK_PAGES, page
        eor BANKED_RAM + 256 * page,x
    .endrepeat
        ldy file_sum + 1
        sta file_sum + 1
        sty file_sum
        inx
        bne @column
        inc RAM_BANK
@test:  lda RAM_BANK
        cmp end
        bne @column
        pla
        sta RAM_BANK
        rts
.endproc

;   in: A, X = the file's length, modulo 65,536    out: carry set if the build has no such file    uses: A, X, Y
.proc sum_judge
        eor file_sum
        tay
        txa
        eor file_sum + 1
        ldx #0
@known: cmp known_sums + 1,x
        bne @next
        pha
        tya
        eor known_sums,x
        cmp #1
        pla
        bcc @done
@next:  inx
        inx
        cpx #SUMS_SIZE
        bcc @known
@done:  rts
.endproc
