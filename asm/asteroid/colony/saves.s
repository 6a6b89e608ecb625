; The orders that save and load, and the two autosaves. save-format.s has what is in a file.

        .include "colony/private.inc"

        .export file_order, autosave
        .import state_clear, rules_adopt, rules_compare, resume_world, world_adopt, scenario_start
        .import write_file, read_file, peek_head, serial, keeping, chunk
        .import file_name, file_name_length, file_name_set, file_open_to_write, file_close, file_drive_failed

        .bss
save_name:      .res SAVE_NAME_SIZE
save_name_length: .res 1
save_head:      .res HEAD_SIZE
autosave_on:    .res 1
slot_in_use:    .res 1          ; 0 or 1
good_slot:      .res 1          ; 1 + the autosave that was last written or loaded, or 0
good_serial:    .res 1

        .segment "COLONY_FILES"

autosave_name:  .asciiz "AUTO1.SAV"
AUTOSAVE_DIGIT  = .strlen("AUTO")

; In the rules job.
;   in: A = an order from ORDER_START on, X and Y = its details
.proc file_order
        cmp #ORDER_START
        beq @start
        cmp #ORDER_CONTINUE
        beq continue
        bcc @named
        jmp autosave
@named: pha
        jsr use_save_name
        pla
        cmp #ORDER_LOAD
        beq load
        bcs inspect
        ldy #0
        jmp save
@start: jsr scenario_start
        bcc @done
        pha
        jsr tell_file_name
        ply
        announce EVENT_START_FAILED
@done:  rts
.endproc

.proc inspect
        jsr peek_head
        bcs load_failed
        ldx #HEAD_SIZE - 1
@copy:  lda chunk,x
        sta save_head,x
        dex
        bpl @copy
        announce EVENT_INSPECTED
        rts
.endproc

;   in: A = FILE_    out: carry set
.proc load_failed
        tay
        announce EVENT_LOAD_FAILED
        sec
        rts
.endproc

;   in: Y = 0 for the newer autosave, 1 for the other
.proc continue
        phy
        jsr find_newer
        pla
        eor slot_in_use
        and #1
        jsr use_autosave_name
        jsr tell_file_name
        jsr load
        bcs @done
        jmp note_good_slot
@done:  rts
.endproc

; The whole file is checked before any of it is kept.
;   out: carry set if it was refused
.proc load
        stz keeping
        jsr read_file
        bcs load_failed
        lda #1
        sta keeping
        sta is_replaced
        jsr state_clear
        jsr read_file
        bcs @lost
        jsr rules_compare
        jsr rules_adopt
        jsr resume_world
        jsr world_adopt
        announce EVENT_LOADED
        clc
        rts

        ; The drive failed between the two readings, and left half of each game.
@lost:  ldx #0
        ldy #START_PREBUILT
        jsr scenario_start
        lda #FILE_DAMAGED
        bra load_failed
.endproc

.proc tell_file_name
        ldx file_name_length
        stx save_name_length
@copy:  lda file_name - 1,x
        sta save_name - 1,x
        dex
        bne @copy
        rts
.endproc

.proc use_save_name
        ldx #SAVE_NAME_SIZE - 1
@copy:  lda save_name,x
        sta file_name,x
        dex
        bpl @copy
        lda save_name_length
        jsr figure_set
        lda #SAVE_NAME_SIZE
        jsr figure_at_most
        sta file_name_length
        rts
.endproc

;   in: A = slot
.proc use_autosave_name
        sta slot_in_use
        lda #<autosave_name
        ldx #>autosave_name
        jsr file_name_set
        lda slot_in_use
        clc
        adc #'1'
        sta file_name + AUTOSAVE_DIGIT
        rts
.endproc

; Serials wrap, so the newer is the one that is less than half-way ahead.
;   out: slot_in_use = the newer autosave, or 1 if there is none; good_serial = its serial
.proc find_newer
        stz good_slot
        lda #0
        jsr use_autosave_name
        jsr peek_head
        php
        lda serial
        sta good_serial
        lda #1
        jsr use_autosave_name
        jsr peek_head
        bcs @no_second
        plp
        bcs @second
        sec
        lda serial
        sbc good_serial
        bmi @first
@second:
        lda serial
        sta good_serial
        rts
@no_second:
        plp
        bcs @done
@first: stz slot_in_use
@done:  rts
.endproc

; In the rules job: save over the autosave that is not the last good one.
.proc autosave
        lda autosave_on
        beq @done
        lda colony_outcome
        bne @done
        lda colony_home
        bmi @done
        ldx good_slot
        bne @known
        jsr find_newer
        ldx slot_in_use
        inx
@known: dex
        txa
        eor #1
        jsr use_autosave_name
        ldx good_serial
        inx
        stx serial
        ldy #1
        jsr save
        bcc note_good_slot
@done:  rts
.endproc

.proc note_good_slot
        ldx slot_in_use
        inx
        stx good_slot
        lda serial
        sta good_serial
        rts
.endproc

;   in: Y = 1 for an autosave    out: carry set if it failed
.proc save
        phy
        jsr file_open_to_write
        jsr write_file
        php
        jsr file_close
        jsr file_drive_failed
        pla
        ply
        bcs @failed
        lsr
        bcs @failed
        announce EVENT_SAVED
        clc
        rts
@failed:
        ldy #FILE_UNWRITABLE
        announce EVENT_SAVE_FAILED
        sec
        rts
.endproc
