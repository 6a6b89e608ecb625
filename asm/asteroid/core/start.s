; Start-up: the BASIC line, loading the data files, and the first picture.

        .include "engine.inc"
        .include "kernal.inc"

        .import __BSS_RUN__, __BSS_SIZE__
        .import sound_task, generate_step, __GENERATOR_BANK_START__
        .import display_prepare, display_show, interrupt_install, job_restart, main_loop
        .import ticker_begin, world_begin, colony_begin, controls_begin
        .import find_changed_ground, guide_frame

DRIVE           = 8
BASIC_SYS       = $9E
PETSCII_RETURN  = 13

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
        ldy #0
@load:  jsr load_file
        bcs report_missing_file
        cpy #files_end - files
        bne @load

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
;   in: Y = the file's offset in `files`
.proc report_missing_file
        ldx #0
@words: lda message,x
        beq @name
        jsr CHROUT
        inx
        bra @words
@name:  lda files + FILE_NAME,y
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

;   in: Y = an offset in `files`    out: carry set if it failed, or else Y = the next offset    uses: A, X
.proc load_file
        phy
        lda #1
        ldx #DRIVE
        ldy #LOAD_HEADERLESS
        jsr SETLFS
        pla
        pha
        clc
        adc #<(files + FILE_NAME)
        tax
        lda #0
        adc #>(files + FILE_NAME)
        sta scratch
        ply
        phy
        lda files + FILE_LENGTH,y
        ldy scratch
        jsr SETNAM

        ply
        phy
        lda files + FILE_BANK,y
        sta RAM_BANK
        lda files + FILE_TARGET,y
        pha
        ldx files + FILE_ADDRESS,y
        lda files + FILE_ADDRESS + 1,y
        tay
        pla
        jsr LOAD
        ply
        bcs @done
        tya
        adc files + FILE_LENGTH,y
        adc #FILE_NAME + 1
        tay
@done:  rts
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
        file "SCREENS.BIN", LOAD_INTO_RAM, <.bank(guide_frame), BANKED_RAM
        file "ARTWORK.BIN", LOAD_INTO_RAM, ARTWORK_BANK, BANKED_RAM
        file "TABLES.BIN", LOAD_INTO_RAM, 1, tables
        file "SPRITES.BIN", LOAD_INTO_VRAM, 1, VRAM_SPRITE_ART
        file "SCREEN.BIN", LOAD_INTO_VRAM_HIGH, 1, VRAM_PANEL
files_end:

        .bss
        .align 256
tables: .res TABLE_SIZE
