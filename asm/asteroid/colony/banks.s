; The steps of starting, saving and loading that select other RAM banks, and so must run from low RAM.
; Each keeps the caller's bank, and uses A, X and Y.

        .include "colony/private.inc"
        .include "kernal.inc"

        .export copy_pages, copy_from, copy_to, begin_world, resume_world, load_banks
        .import world_begin

        .bss
copy_from:      .res 1          ; pages
copy_to:        .res 1

        .code

;   in: A = bank, Y = how many, copy_from, copy_to
.proc copy_pages
        target = scratch
        ldx RAM_BANK
        phx
        sta RAM_BANK
        stz pointer
        stz target
        lda copy_from
        sta pointer + 1
        lda copy_to
        sta target + 1
        tya
        tax
        ldy #0
@byte:  lda (pointer),y
        sta (target),y
        iny
        bne @byte
        inc pointer + 1
        inc target + 1
        dex
        bne @byte
        ; falls through
.endproc

.proc restore_bank
        pla
        sta RAM_BANK
        rts
.endproc

.proc begin_world
        lda RAM_BANK
        pha
        jsr world_begin
        bra restore_bank
.endproc

; Make the asteroid of a save open at the saved time of day, looking at headquarters.
.proc resume_world
        lda RAM_BANK
        pha
        select_bank BANK_SUNSET
        lda colony_rotation
        sta WORLD_START_ROTATION
        lda colony_home
        bmi restore_bank
        sta WORLD_START_SITE
        bra restore_bank
.endproc

; After SETLFS and SETNAM.
;   in: A = the first bank    out: carry set if it failed
.proc load_banks
        ldx RAM_BANK
        phx
        sta RAM_BANK
        lda #LOAD_INTO_RAM
        ldx #<BANKED_RAM
        ldy #>BANKED_RAM
        jsr LOAD
        bra restore_bank
.endproc
