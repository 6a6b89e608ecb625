; A guest that shows the browser tests what reaches it. Its 512x384 screen is one colour, $RGB:
;   R   the mouse buttons, plus 8 while pad 1's B is down
;   GB  the last character of its notes
; Each key is added to the notes, which it loads from NOTES at the start and saves there on Return. It shows the
; mouse pointer and plays 440 Hz throughout. Typing ! halts the CPU.

.setcpu "65C02"
.include "x16.inc"
.include "kernal.inc"

NOTES = $2000
DRIVE = 8
RETURN = $0D
PAD_B = $80
PAD_SHOWN = 8
PSG_440_HZ = 1181
PSG_LOUD = $FF
PSG_TRIANGLE = $80

notes_end = $22
notes_start = $24
mouse = $26
last_key = $2A
buttons = $2B

.macro point_vera address
        lda #<(address)
        sta VERA_ADDR_L
        lda #>(address)
        sta VERA_ADDR_M
        lda #^(address) | VERA_INCR_1
        sta VERA_ADDR_H
.endmacro

.macro store register, value
        lda #value
        sta register
.endmacro

.proc main
        store VERA_DC_VIDEO, VERA_OUTPUT_VGA
        store VERA_DC_BORDER, 2
        store VERA_CTRL, VERA_DCSEL_1
        store VERA_DC_HSTART, 64 / 4
        store VERA_DC_HSTOP, 576 / 4
        store VERA_DC_VSTART, 48 / 2
        store VERA_DC_VSTOP, 432 / 2
        stz VERA_CTRL
        lda #1
        ldx #512 / 8
        ldy #384 / 8
        jsr mouse_config
        point_vera VRAM_PSG
        store VERA_DATA0, <PSG_440_HZ
        store VERA_DATA0, >PSG_440_HZ
        store VERA_DATA0, PSG_LOUD
        store VERA_DATA0, PSG_TRIANGLE
        jsr load_notes
frame:  wai
        jsr read_keys
        jsr show
        bra frame
.endproc

.proc load_notes
        store notes_start, <NOTES
        sta notes_end
        store notes_start + 1, >NOTES
        sta notes_end + 1
        stz last_key
        lda #name_end - name
        ldx #<name
        ldy #>name
        jsr choose_file
        lda #0
        ldx #<NOTES
        ldy #>NOTES
        jsr LOAD
        bcs done
        stx notes_end
        sty notes_end + 1
        dey
        stx mouse
        sty mouse + 1
        ldy #$FF
        lda (mouse), y
        sta last_key
done:   rts
.endproc

.proc read_keys
        jsr GETIN
        cmp #0
        beq done
        cmp #'!'
        beq halt
        cmp #RETURN
        beq save_notes
        sta last_key
        sta (notes_end)
        inc notes_end
        bne read_keys
        inc notes_end + 1
        bra read_keys
halt:   stp
done:   rts
.endproc

.proc save_notes
        lda #name_end - replacing_name
        ldx #<replacing_name
        ldy #>replacing_name
        jsr choose_file
        lda #notes_start
        ldx notes_end
        ldy notes_end + 1
        jmp SAVE
.endproc

; in: A = the name's length, X/Y = its address
.proc choose_file
        jsr SETNAM
        lda #1
        ldx #DRIVE
        ldy #0
        jmp SETLFS
.endproc

.proc show
        ldx #mouse
        jsr mouse_get
        and #PAD_SHOWN - 1
        sta buttons
        lda #1
        jsr joystick_get
        and #PAD_B
        bne :+
        lda #PAD_SHOWN
        tsb buttons
:       point_vera VRAM_PALETTE
        lda last_key
        sta VERA_DATA0
        lda buttons
        sta VERA_DATA0
        rts
.endproc

replacing_name:
        .byte "@:"
name:   .byte "NOTES"
name_end:
