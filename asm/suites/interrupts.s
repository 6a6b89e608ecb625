; When the CPU takes an interrupt, and when VERA raises one.

        .include "test.inc"
        .include "x16.inc"
        .include "kernal.inc"

FRAME_CYCLES    = 134400
LINE_CYCLES     = 256

progress        = $22
seen_progress   = $23
seen_flags      = $24
calls           = $25

.macro set_vector vector, handler
        lda #<handler
        sta vector
        lda #>handler
        sta vector + 1
.endmacro

; Sleep until one of VERA's interrupts, with the CPU's mask on.
.macro await source
        lda #source
        sta VERA_IEN
        sta VERA_ISR
        wai
.endmacro

        sei
        set_vector CINV, on_interrupt
        set_vector CBINV, on_break

        test "WAI ends on a masked interrupt, without its handler"
        jsr raise_interrupt
        expect_byte calls, 0
        lda VERA_ISR
        and #VERA_IRQ_VSYNC
        expect_a VERA_IRQ_VSYNC

        test "one instruction runs after CLI before a waiting interrupt"
        jsr raise_interrupt
        cli
        inc progress
        inc progress
        sei
        expect_byte calls, 1
        expect_byte seen_progress, 1

        test "CLI then SEI lets a waiting interrupt in"
        jsr raise_interrupt
        cli
        sei
        expect_byte calls, 1

        test "RTI unmasks at once"
        jsr raise_interrupt
        lda #>resumed
        pha
        lda #<resumed
        pha
        lda #0
        pha
        rti
resumed:
        inc progress
        sei
        expect_byte calls, 1
        expect_byte seen_progress, 0

        test "a handler runs masked and in binary mode, and the caller's mode comes back"
        jsr raise_interrupt
        sed
        cli
        nop
        sei
        expect_flags "D"
        cld
        lda seen_flags
        and #STATUS_DECIMAL | STATUS_INTERRUPT
        expect_a STATUS_INTERRUPT

        test "an acknowledged interrupt is not taken"
        jsr raise_interrupt
        lda #VERA_IRQ_VSYNC
        sta VERA_ISR
        cli
        nop
        nop
        sei
        expect_byte calls, 0

        test "BRK ignores the mask, and skips the byte after it"
        stz calls
        ldx #0
        brk
        inx
        expect_byte calls, 1
        expect_x 0

        test "VSYNC comes every 134,400 cycles"
        await VERA_IRQ_VSYNC
        await VERA_IRQ_VSYNC
        start_cycles
        await VERA_IRQ_VSYNC
        STORE_CYCLES = 4 + 3            ; `start_cycles` itself, with the wait states of the debug port
        expect_cycles FRAME_CYCLES - STORE_CYCLES

        test "line interrupts are 256 cycles a line apart"
        lda #100
        sta VERA_IRQLINE_L
        await VERA_IRQ_LINE
        start_cycles
        lda #110
        sta VERA_IRQLINE_L
        await VERA_IRQ_LINE
        expect_cycles 10 * LINE_CYCLES - STORE_CYCLES

        test "SCANLINE is one ahead of the line that interrupted"
        await VERA_IRQ_LINE
        lda VERA_SCANLINE_L
        expect_a 111

        end_tests

; Leave VSYNC pending, with the CPU's mask on.
;   out: calls = progress = 0    uses: A
.proc raise_interrupt
        stz calls
        stz progress
        await VERA_IRQ_VSYNC
        rts
.endproc

.proc on_interrupt
        php
        pla
        sta seen_flags
        lda progress
        sta seen_progress
        lda #VERA_IRQ_VSYNC
        sta VERA_ISR
        ; falls through
.endproc

.proc on_break
        inc calls
        ply
        plx
        pla
        rti
.endproc
