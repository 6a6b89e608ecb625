; Assertions for test suites. A suite reports in TAP through the emulators' debug port, so it runs under `x16 test`
; and on the official emulator alike. Include this first, in one source of the suite.
;
; Every macro keeps all registers and flags. None uses the zero page or the KERNAL, or may be used in an interrupt
; handler. A test reports only its first failure.

.ifndef TEST_INC
TEST_INC = 1

        .include "test-runtime.inc"

; End the last test, and begin one.
.macro test name
        jsr ::testing::begin
        .asciiz name
.endmacro

; End the last test, write the plan and leave the emulator.
.macro end_tests
        jmp ::testing::finish
.endmacro

.macro test_fail reason
        jsr ::testing::fail
        .asciiz reason
.endmacro

.macro expect_a value
        jsr ::testing::check_register
        .byte ::testing::SAVED_A, value
.endmacro

.macro expect_x value
        jsr ::testing::check_register
        .byte ::testing::SAVED_X, value
.endmacro

.macro expect_y value
        jsr ::testing::check_register
        .byte ::testing::SAVED_Y, value
.endmacro

; Letters of NVDIZC: a capital for a flag that must be set, a small one for a flag that must be clear.
.macro expect_flags letters
        jsr ::testing::check_flags
        .asciiz letters
.endmacro

.macro expect_byte address, value
        jsr ::testing::check_byte
        .word address
        .byte value
.endmacro

.macro expect_word address, value
        jsr ::testing::check_word
        .word address, value
.endmacro

.macro expect_bytes address, v0, v1, v2, v3, v4, v5, v6, v7
        expect_byte address, v0
    .ifnblank v1
        expect_bytes (address) + 1, v1, v2, v3, v4, v5, v6, v7
    .endif
.endmacro

; The `length` bytes at `address` are the same as those at `model`.
.macro expect_memory address, model, length
        jsr ::testing::check_memory
        .word address, model, length
.endmacro

; This keeps VERA's addresses too. FX must be off.
.macro expect_vram address, v0, v1, v2, v3, v4, v5, v6, v7
        jsr ::testing::check_vram
        .faraddr address
        .byte v0
    .ifnblank v1
        expect_vram (address) + 1, v1, v2, v3, v4, v5, v6, v7
    .endif
.endmacro

; The two below count from here to themselves. Interrupts count too, so mask them.
.macro start_cycles
        stz ::testing::CYCLE_COUNT
.endmacro

.macro expect_cycles cycles
        jsr ::testing::stop_clock
        jsr ::testing::check_cycles
        .dword cycles
.endmacro

.macro expect_cycles_at_most cycles
        jsr ::testing::stop_clock
        jsr ::testing::check_budget
        .dword cycles
.endmacro

; Wait while a whole frame is drawn, which `x16 test` compares with a PNG beside the suite. It restarts the cycle count.
.macro expect_picture path
        jsr ::testing::show_picture
        .asciiz path
.endmacro

.endif
