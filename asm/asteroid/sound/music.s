; Plays a piece on the YM2151, a part to each channel. src/colony/sound/ describes the data.

        .include "engine.inc"

        .export piece_start, piece_frame, piece_playing, piece_bar

FM_CHANNELS     = 8
FM_BUSY         = $80

; Registers. Add the channel to those from FM_CONNECTION up.
FM_KEY          = $08
FM_LFO_RATE     = $18
FM_LFO_DEPTH    = $19
FM_LFO_WAVE     = $1B
FM_CONNECTION   = $20
FM_KEY_CODE     = $28
FM_KEY_FRACTION = $30
FM_SENSITIVITY  = $38
FM_RELEASE      = $E0           ; of each of the 32 operators

ALL_OPERATORS   = $78           ; in FM_KEY
QUICK_RELEASE   = $FA           ; silent within a tenth of a second, and without a click
VIBRATO_RATE    = $C6           ; about 5 Hz
VIBRATO_DEPTH   = $80 | 56      ; bit 7 selects pitch
TRIANGLE        = 2
FADE_FRAMES     = 8

        .segment "SOUND"
piece_playing:  .byte MUSIC_NONE
piece_bar:      .byte 0
piece:          .res PIECE_SIZE
frames_left:    .byte 0         ; until the next step
steps_left:     .byte 0         ; in this bar
patches_left:   .byte 0

; By channel
notes_low:      .res FM_CHANNELS
notes_high:     .res FM_CHANNELS
note_length:    .res FM_CHANNELS
note_left:      .res FM_CHANNELS

; Cut off what is playing, and begin a piece.
;   in: X = MUSIC_, A = bar    uses: A, X, Y, pointer
.proc piece_start
        jsr select_piece
        ldy #FM_RELEASE
        lda #QUICK_RELEASE
@operator:
        jsr fm_write
        iny
        bne @operator
        ; falls through
.endproc

;   uses: A, Y
.proc release_all
        ldy #FM_KEY
        lda #FM_CHANNELS - 1
@channel:
        jsr fm_write
        dec
        bpl @channel
        rts
.endproc

;   in: X = MUSIC_, A = bar    uses: A, X, Y, pointer
.proc select_piece
        sta piece_bar
        stx piece_playing
        txa
        beq @done
        asl
        tax
        lda SCORES_PIECES,x
        sta pointer
        lda SCORES_PIECES + 1,x
        sta pointer + 1
        ldy #PIECE_SIZE - 1
@copy:  lda (pointer),y
        sta piece,y
        dey
        bpl @copy
        lda piece + PIECE_PARTS
        sta patches_left
        lda #FADE_FRAMES
        sta frames_left
        stz steps_left
@done:  rts
.endproc

; The chip takes 64 of its clocks over each write, so a piece's patches are sent one to a frame.
;   uses: A, X, Y, pointer, scratch
.proc piece_frame
        lda piece_playing
        beq @done
        dec frames_left
        bne @done
        lda patches_left
        beq step
        inc frames_left
        dec patches_left
        jmp send_patch
@done:  rts
.endproc

;   uses: A, X, Y, pointer, scratch
.proc step
        lda steps_left
        bne @play
        lda piece_bar
        cmp piece + PIECE_BARS
        bne @bar
        stz piece_bar
        ldx piece + PIECE_NEXT
        cpx piece_playing
        beq @bar
        lda #0
        jsr select_piece
        bra release_all

@bar:   jsr begin_bar
@play:  ldx piece + PIECE_PARTS
        dex
@part:  dec note_left,x
        bne @next
        jsr next_note
@next:  dex
        bpl @part
        lda piece + PIECE_STEP_FRAMES
        sta frames_left
        dec steps_left
        bne @done
        inc piece_bar
@done:  rts
.endproc

;   uses: A, X, Y, pointer, scratch
.proc begin_bar
        row = scratch
        lda piece + PIECE_BAR_STEPS
        sta steps_left
        lda piece + PIECE_ROWS
        sta pointer
        lda piece + PIECE_ROWS + 1
        sta pointer + 1
        lda piece_bar
        asl
        tay
        bcc @read
        inc pointer + 1
@read:  lda (pointer),y
        sta row
        iny
        lda (pointer),y
        sta row + 1

        ldx #0
        ldy #0
@part:  lda (row),y
        sta notes_low,x
        iny
        lda (row),y
        sta notes_high,x
        iny
        lda #1
        sta note_left,x
        inx
        cpx piece + PIECE_PARTS
        bne @part
        rts
.endproc

;   in: X = channel    uses: A, Y, pointer
.proc next_note
        lda notes_low,x
        sta pointer
        lda notes_high,x
        sta pointer + 1
        inc notes_low,x
        bne @read
        inc notes_high,x
@read:  lda (pointer)
        .assert BAR_LENGTH = $80, error, "the sign tells a length from a note"
        bpl @note
        and #BAR_LENGTH - 1
        sta note_length,x
        bra next_note

@note:  lda note_length,x
        sta note_left,x
        lda (pointer)
        cmp #BAR_HOLD
        beq @done
        txa
        ldy #FM_KEY
        jsr fm_write
        lda (pointer)
        cmp #BAR_REST
        beq @done
        ldy #FM_KEY_CODE
        jsr channel_write
        txa
        ora #ALL_OPERATORS
        ldy #FM_KEY
        bra fm_write
@done:  rts
.endproc

; Write one channel's register.
;   in: A = value, X = channel, Y = channel 0's register    uses: Y
.proc channel_write
        pha
        tya
        stx scratch
        ora scratch
        tay
        pla
        ; falls through
.endproc

;   in: A = value, Y = register
.proc fm_write
        .assert FM_BUSY = $80, error, "BIT shows it as the sign"
@wait:  bit YM_STATUS
        bmi @wait
        sty YM_ADDRESS
        ; The chip needs 10 of the CPU's cycles between the address and the data.
        .repeat 4
        nop
        .endrepeat
        sta YM_DATA
        rts
.endproc

; Give a channel its instrument, and set up the vibrato that all of them share.
;   in: patches_left = channel    uses: A, X, Y, pointer, scratch
.proc send_patch
        register = scratch + 1
        lda patches_left
        tax
        asl
        tay
        lda piece + PIECE_PATCHES,y
        sta pointer
        lda piece + PIECE_PATCHES + 1,y
        sta pointer + 1
        lda (pointer)
        ldy #FM_CONNECTION
        jsr channel_write
        lda #0
        ldy #FM_KEY_FRACTION
        jsr channel_write

        lda #FM_SENSITIVITY
        ldy #1
@write: sta register
        lda (pointer),y
        phy
        ldy register
        jsr channel_write
        ply
        iny
        clc
        lda register
        adc #FM_CHANNELS
        cpy #SCORES_PATCH_SIZE
        bne @write

        lda #VIBRATO_RATE
        ldy #FM_LFO_RATE
        jsr fm_write
        lda #VIBRATO_DEPTH
        ldy #FM_LFO_DEPTH
        jsr fm_write
        lda #TRIANGLE
        ldy #FM_LFO_WAVE
        bra fm_write
.endproc
