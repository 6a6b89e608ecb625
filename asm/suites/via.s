; The timers and interrupt registers of VIA 1, against the W65C22's data sheet.

        .include "test.inc"
        .include "x16.inc"

TIMER_1         = $40
TIMER_2         = $20
ANY_OR_SET      = $80           ; in IFR, any enabled flag; in IER, set rather than clear
FREE_RUNNING    = $40

.macro start_timer low_register, count
        lda #<(count)
        sta VIA1 + low_register
        lda #>(count)
        sta VIA1 + low_register + 1
.endmacro

.macro expect_timer_flags flags
        lda VIA1 + VIA_IFR
        and #ANY_OR_SET | TIMER_1 | TIMER_2
        expect_a flags
.endmacro

        sei
        stz VERA_IEN
        stz VIA1 + VIA_ACR
        lda #<~ANY_OR_SET
        sta VIA1 + VIA_IER

        test "IER sets and clears the bits that are written"
        lda #ANY_OR_SET | TIMER_1 | TIMER_2
        sta VIA1 + VIA_IER
        lda #TIMER_1
        sta VIA1 + VIA_IER
        lda VIA1 + VIA_IER
        and #<~ANY_OR_SET
        expect_a TIMER_2
        lda #TIMER_2
        sta VIA1 + VIA_IER

        test "starting timer 1 fills its latches"
        start_timer VIA_T1C_L, $1234
        expect_word VIA1 + VIA_T1L_L, $1234

        test "a timer counts once a cycle"
        start_timer VIA_T1C_L, $10FF
        lda VIA1 + VIA_T1C_L
        sec
        sbc VIA1 + VIA_T1C_L
        expect_a 2 + 4

        test "timer 1 raises its flag when it runs out, and a read of its count clears it"
        start_timer VIA_T2C_L, $FFFF
        start_timer VIA_T1C_L, 600
        expect_timer_flags 0
        jsr wait
        expect_timer_flags TIMER_1
        lda VIA1 + VIA_T1C_L
        expect_timer_flags 0

        test "a one-shot timer raises its flag only once"
        start_timer VIA_T1C_L, 100
        jsr wait
        lda VIA1 + VIA_T1C_L
        jsr wait
        expect_timer_flags 0

        test "bit 7 of IFR follows the flags that are enabled"
        start_timer VIA_T2C_L, 100
        jsr wait
        expect_timer_flags TIMER_2
        lda #ANY_OR_SET | TIMER_2
        sta VIA1 + VIA_IER
        expect_timer_flags ANY_OR_SET | TIMER_2
        lda #TIMER_2
        sta VIA1 + VIA_IFR
        expect_timer_flags 0

        test "a free-running timer interrupts every N + 2 cycles"
        PERIODS = 10
        COUNT = 1000
        STORE_CYCLES = 4 + 3            ; `start_cycles` itself, with the wait states of the debug port
        lda #FREE_RUNNING
        sta VIA1 + VIA_ACR
        lda #ANY_OR_SET | TIMER_1
        sta VIA1 + VIA_IER
        start_timer VIA_T1C_L, COUNT
        wai
        start_cycles
    .repeat PERIODS
        lda VIA1 + VIA_T1C_L
        wai
    .endrepeat
        expect_cycles PERIODS * (COUNT + 2) - STORE_CYCLES

        end_tests

; Let about 1,300 cycles pass.
;   uses: X
.proc wait
        ldx #0
@spin:  dex
        bne @spin
        rts
.endproc
