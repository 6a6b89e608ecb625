; Everything sounding: 16 PSG voices, 16-bit stereo PCM at half the full rate, and 8 FM channels with
; feedback and vibrato. Each frame retunes the PSG, strikes one FM note and tops up the PCM FIFO.
        .include "common.inc"

PSG         = $1F9C0
AUDIO_CTRL  = $9F3B
AUDIO_RATE  = $9F3C
AUDIO_DATA  = $9F3D
YM_REG      = $9F40
YM_DATA     = $9F41

YM_KEY      = $08
YM_NOTE     = $28
ALL_SLOTS   = $78

main:   poke AUDIO_CTRL, $B6    ; empty the FIFO; 16-bit stereo, volume 6
        poke AUDIO_RATE, 64

        ldx #$18                ; the LFO's frequency, then its pitch depth
        lda #$C0
        jsr ym_write
        inx
        lda #$A0
        jsr ym_write
        ldx #$20
@patch: txa
        lsr
        lsr
        lsr
        tay
        lda patch-($20 >> 3),y
        jsr ym_write
        inx
        bne @patch

loop:   jsr wait_frame
        jsr tune_psg
        jsr strike_fm
        jsr feed_pcm
        bra loop

tune_psg:
        vseek PSG
        ldx #16
@voice: lda frame
        sta DATA0
        stx DATA0
        poke DATA0, $E8         ; both sides, volume 40
        txa
        lsr
        ror
        ror
        ora #$1F                ; the four waveforms in turn
        sta DATA0
        dex
        bne @voice
        rts

strike_fm:
        lda frame
        and #7
        pha
        ldx #YM_KEY
        jsr ym_write
        ora #YM_NOTE
        tax
        jsr random
        and #$3E
        adc #$20
        jsr ym_write
        pla
        ora #ALL_SLOTS
        ldx #YM_KEY
        ; falls through

; Write A to the YM2151's register X.
ym_write:
        bit YM_DATA
        bmi ym_write
        stx YM_REG
        nop
        nop
        sta YM_DATA
        rts

; Give the FIFO a little more than a frame uses, unless it is full.
feed_pcm:
        ldy #7
@page:  ldx #0
@byte:  stx AUDIO_DATA
        inx
        bne @byte
        dey
        bit AUDIO_CTRL
        bmi @full
        cpy #0
        bne @page
@full:  rts

; One value for each group of eight registers from $20.
patch:  .byte $EC, $40, $00, $30 ; both sides, feedback 5, algorithm 4; note; fraction; vibrato
        .byte $01, $03, $12, $01 ; detune and multiple
        .byte $20, $28, $14, $14 ; level
        .byte $1F, $1F, $1C, $1C ; attack
        .byte $06, $06, $04, $04 ; first decay
        .byte $02, $02, $01, $01 ; second decay
        .byte $37, $37, $27, $27 ; sustain level and release
