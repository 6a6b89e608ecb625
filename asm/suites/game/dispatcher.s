; The game's dispatcher, with tasks and jobs that only log their turns.
; test-link: ../../asteroid/core/dispatcher.s
; test-link: ../../asteroid/core/far-call.s
; test-include: ../../asteroid
; test-config: dispatcher.cfg

        .include "test.inc"
        .include "engine.inc"

        .import main_loop, job_restart, job_sleep
        .export click_task, frame_task, panel_task, vehicle_task, view_job, rules_job, sound_task

; What the log holds
.enum
        NOTHING
        CLICK
        SOUND
        FRAME
        PANEL
        VEHICLE
        VIEW_BEGUN
        VIEW_RESUMED
.endenum
BASIC_SYS       = $9E
LOG_SIZE        = 8
VIEW_X          = $5A
VIEW_BANK       = 7

        .zeropage
FLAG:           .res 1
more_urgent:    .res 1
far_target:     .res 2

        .bss
log:            .res LOG_SIZE
log_length:     .res 1
test_stack:     .res 1
view_raises:    .res 1          ; the bits that the view job raises before it gives way
view_saw:       .res 2          ; its X and RAM bank afterwards

.macro dispatch flags
        lda #flags
        jsr run_until_idle
.endmacro

        .segment "LOADADDR"
        .addr basic_line

        .code
basic_line:
        .addr @end
        .word 10
        .byte BASIC_SYS, "2061", 0
@end:   .addr 0

        stz VERA_IEN
        ldx #$FF
        txs

        test "tasks run most urgent first, once each"
        dispatch FLAG_VEHICLE | FLAG_PANEL | FLAG_FRAME | FLAG_CLICK
        expect_bytes log, CLICK, SOUND, FRAME, PANEL, VEHICLE, NOTHING
        expect_byte FLAG, 0

        test "a job goes on when nothing more urgent waits"
        lda #FLAG_RULES
        sta view_raises
        dispatch FLAG_MOVE
        expect_bytes log, VIEW_BEGUN, VIEW_RESUMED, NOTHING

        test "a job gives way to a click, and keeps its X and RAM bank"
        lda #FLAG_CLICK
        sta view_raises
        dispatch FLAG_MOVE
        expect_bytes log, VIEW_BEGUN, CLICK, VIEW_RESUMED, NOTHING
        expect_bytes view_saw, VIEW_X, VIEW_BANK

        end_tests

; Run the main loop until the rules job has had a last turn, at its lowest urgency.
;   in: A = FLAG bits    uses: everything
.proc run_until_idle
        pha
        ldx #LOG_SIZE
@clear: stz log,x
        dex
        bpl @clear
        ldx #JOB_VIEW
        jsr job_restart
        ldx #JOB_RULES
        jsr job_restart
        pla
        ora #FLAG_RULES
        sta FLAG
        tsx
        stx test_stack
        jmp main_loop
.endproc

;   in: A = what to log    uses: Y
.proc note
        ldy log_length
        sta log,y
        inc log_length
        rts
.endproc

.macro logging_task name, entry
.proc name
        ldx #0
        stx RAM_BANK
        lda #entry
        jmp note
.endproc
.endmacro

        logging_task click_task, CLICK
        logging_task sound_task, SOUND
        logging_task frame_task, FRAME
        logging_task panel_task, PANEL
        logging_task vehicle_task, VEHICLE

.proc view_job
        lda #VIEW_BEGUN
        jsr note
        lda view_raises
        tsb FLAG
        ldx #VIEW_X
        lda #VIEW_BANK
        sta RAM_BANK
        give_way
        stx view_saw
        lda RAM_BANK
        sta view_saw + 1
        lda #VIEW_RESUMED
        jsr note
        jmp job_sleep
.endproc

.proc rules_job
        ldx test_stack
        txs
        rts
.endproc
