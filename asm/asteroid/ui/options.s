; What the player has switched off, kept on drive 8 as two bytes: a version, and OPTION_ bits.
; Without that file, or on a drive that cannot keep it, everything is on at the next start.

        .include "engine.inc"
        .include "kernal.inc"
        .include "ui/ui.inc"

        .export options_read, options_switch
        .import sound_enable

CHANNEL         = 7             ; as logical file and as secondary address
VERSION         = 1

        .bss
options_off:    .res 1

        .rodata
name_to_write:  .byte "@:"
name_to_read:   .byte "OPTIONS.CFG"
READ_LENGTH     = * - name_to_read
                .byte ",S,W"
WRITE_LENGTH    = * - name_to_write

        .segment "UI"

;   uses: A, X, Y
.proc options_read
        lda #READ_LENGTH
        ldx #<name_to_read
        ldy #>name_to_read
        jsr open
        jsr CHKIN
        bcs close
        jsr CHRIN
        cmp #VERSION
        bne close
        jsr READST
        bne close
        jsr CHRIN
        jsr apply
        bra close
.endproc

; Switch them all off, unless they are.
;   in: A = OPTION_ bits    uses: A, X, Y
.proc options_switch
        tax
        ora options_off
        cmp options_off
        bne @apply
        txa
        eor options_off
@apply: jsr apply
        lda #WRITE_LENGTH
        ldx #<name_to_write
        ldy #>name_to_write
        jsr open
        jsr CHKOUT
        bcs close
        lda #VERSION
        jsr CHROUT
        lda options_off
        jsr CHROUT
        ; falls through
.endproc

.proc close
        jsr CLRCHN
        lda #CHANNEL
        jmp CLOSE
.endproc

;   in: as SETNAM    out: X = the logical file
.proc open
        jsr SETNAM
        lda #CHANNEL
        ldx #DRIVE
        tay
        jsr SETLFS
        jsr OPEN
        ldx #CHANNEL
        rts
.endproc

;   in: A = the OPTION_ bits that are off
.proc apply
        sta options_off
        and #OPTION_SOUND
        eor #OPTION_SOUND
        far sound_enable
        rts
.endproc
