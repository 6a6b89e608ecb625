; Start-up: the BASIC line, loading the data files, and the first picture.

        .include "engine.inc"
        .include "kernal.inc"

        .import __BSS_RUN__, __BSS_SIZE__
        .import sound_task, generate_step, __GENERATOR_BANK_START__
        .import display_prepare, display_show, interrupt_install, job_restart, main_loop
        .import ticker_begin, world_begin, colony_begin, controls_begin
        .import find_changed_ground, guide_frame, units_tick

DRIVE           = 8
BASIC_SYS       = $9E
PETSCII_RETURN  = 13

; The entry of `files` that is being loaded. The view job has not begun to use this.
file_entry      = stream

        .assert .bank(controls_begin) = BANK_GEOMETRY_END, lderror, "the code banks must follow the geometry"

        .segment "LOADADDR"
        .addr basic_line

        .segment "STARTUP"
basic_line:
        .addr @end
        .word 10
        .byte BASIC_SYS, "2061", 0
@end:   .addr 0
        .assert start = 2061, lderror, "the BASIC line must name the start"

.proc start
        cld
        stz ROM_BANK
        jsr clear_variables
        lda #<files
        sta file_entry
        lda #>files
        sta file_entry + 1
@load:  jsr load_file
        bcs report_missing_file
        lda file_entry
        cmp #<files_end
        lda file_entry + 1
        sbc #>files_end
        bcc @load

        ; From here the game owns the whole stack, and never returns.
        ldx #$FF
        txs
        jsr display_prepare
        jsr ticker_begin
        ldx #JOB_RULES
        jsr job_restart
        jsr world_begin
        far colony_begin
        far controls_begin
        jsr interrupt_install
        jsr display_show
    .ifdef UNDER_TEST
        .import run_tests       ; a suite of asm/suites/game
        jmp run_tests
    .else
        jmp main_loop
    .endif
.endproc

; Say which file could not be read, and go back to the prompt.
;   in: file_entry
.proc report_missing_file
        ldy #FILE_NAME
        ldx #0
@words: lda message,x
        beq @name
        jsr CHROUT
        inx
        bra @words
@name:  lda (file_entry),y
        beq @done
        jsr CHROUT
        iny
        bra @name
@done:  lda #PETSCII_RETURN
        jsr CHROUT
        lda #ROM_BANK_BASIC
        sta ROM_BANK
        rts

message:
        .byte PETSCII_RETURN, "ASTEROID COMMANDER CANNOT READ ", 0
.endproc

        .code

;   uses: A, X, Y
.proc clear_variables
        lda #<__BSS_RUN__
        sta pointer
        lda #>__BSS_RUN__
        sta pointer + 1
        ldx #>(__BSS_SIZE__ + 255)
        ldy #0
        tya
@clear: sta (pointer),y
        iny
        bne @clear
        inc pointer + 1
        dex
        bne @clear
        stz FLAG
        stz tick
        stz presenting
        stz chunk_page
        rts
.endproc

; An entry of `files`
FILE_TARGET     = 0
FILE_BANK       = 1
FILE_ADDRESS    = 2
FILE_LENGTH     = 4
FILE_NAME       = 5

;   in: file_entry    out: carry set if it failed, or else file_entry = the next    uses: A, X, Y
.proc load_file
        lda #1
        ldx #DRIVE
        ldy #LOAD_HEADERLESS
        jsr SETLFS
        ldy #FILE_LENGTH
        lda (file_entry),y
        pha
        lda #FILE_NAME
        jsr @within
        pla
        jsr SETNAM

        ldy #FILE_BANK
        lda (file_entry),y
        sta RAM_BANK
        ldy #FILE_ADDRESS
        lda (file_entry),y
        tax
        iny
        lda (file_entry),y
        tay
        .assert FILE_TARGET = 0, error, "the next line reads the target"
        lda (file_entry)
        jsr LOAD
        bcs @done
        ldy #FILE_LENGTH
        lda (file_entry),y
        adc #FILE_NAME + 1
        jsr @within
        stx file_entry
        sty file_entry + 1
        clc
@done:  rts

        ; X, Y = the address that is A bytes into the entry
@within:
        clc
        adc file_entry
        tax
        ldy file_entry + 1
        bcc @done
        iny
        rts
.endproc

.macro file name, target, bank, address
        .byte target, bank
        .word .loword(address)
        .byte .strlen(name), name, 0
.endmacro

        .rodata
; The pictures come last: they overwrite the text screen, where a failure is reported.
files:
        file "CODE.BIN", LOAD_INTO_RAM, BANK_GEOMETRY_END, BANKED_RAM
        file "GEOMETRY.BIN", LOAD_INTO_RAM, BANK_GEOMETRY, BANKED_RAM
        file "WORLD.BIN", LOAD_INTO_RAM, BANK_SUNSET, BANKED_RAM
        file "DESIGNS.BIN", LOAD_INTO_RAM, BANK_PALETTES, BANKED_RAM
        file "CELLS.BIN", LOAD_INTO_RAM, CELLS_BANK, BANKED_RAM
        file "GENERATE.BIN", LOAD_INTO_RAM, <.bank(generate_step), __GENERATOR_BANK_START__
        file "SOUND.BIN", LOAD_INTO_RAM, <.bank(sound_task), BANKED_RAM
        file "SCORES.BIN", LOAD_INTO_RAM, <.bank(sound_task), SCORES_ADDRESS
        file "RULES.BIN", LOAD_INTO_RAM, BANK_RULES, BANKED_RAM
        file "COMMAND.BIN", LOAD_INTO_RAM, <.bank(find_changed_ground), BANKED_RAM
        file "UNITS.BIN", LOAD_INTO_RAM, <.bank(units_tick), BANKED_RAM
        file "DISTANCE.BIN", LOAD_INTO_RAM, BANK_DISTANCES, BANKED_RAM
        file "SCREENS.BIN", LOAD_INTO_RAM, <.bank(guide_frame), BANKED_RAM
        file "ARTWORK.BIN", LOAD_INTO_RAM, ARTWORK_BANK, BANKED_RAM
        file "TABLES.BIN", LOAD_INTO_RAM, 1, tables
        file "SPRITES.BIN", LOAD_INTO_VRAM, 1, VRAM_SPRITE_ART
        file "SCREEN.BIN", LOAD_INTO_VRAM_HIGH, 1, VRAM_PANEL
files_end:

        .bss
        .align 256
tables: .res TABLE_SIZE
