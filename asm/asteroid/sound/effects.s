; Plays effects on VERA's PSG. Each has a voice of its own, so none cuts another off.

        .include "engine.inc"

        .export effect_request, effects_frame, effects_stop

VOICE_SIZE      = 4             ; frequency (a word), volume, waveform
BOTH_SIDES      = $C0

        .segment "SOUND"
; By effect
frames_left:    .res SOUND_COUNT        ; of this tone; 0 while the voice is idle
next_low:       .res SOUND_COUNT        ; the tone that follows
next_high:      .res SOUND_COUNT
; Each byte of the tone that is sounding, as it has changed
tones:          .res TONE_SIZE * SOUND_COUNT

.define field(offset) tones + (offset) * SOUND_COUNT

no_tones:       .byte 0

; Begin an effect at the next frame.
;   in: A = SOUND_    uses: A
.proc effect_request
        phx
        phy
        tax
        asl
        tay
        lda SCORES_EFFECTS,y
        sta next_low,x
        lda SCORES_EFFECTS + 1,y
        sta next_high,x
        lda #1
        sta frames_left,x
        ply
        plx
        rts
.endproc

; End every effect at the next frame.
;   uses: A, X
.proc effects_stop
        ldx #SOUND_COUNT - 1
@voice: lda frames_left,x
        beq @next
        lda #1
        sta frames_left,x
        lda #<no_tones
        sta next_low,x
        lda #>no_tones
        sta next_high,x
@next:  dex
        bpl @voice
        rts
.endproc

;   uses: A, X, Y, pointer, VERA's address
.proc effects_frame
        ldx #SOUND_COUNT - 1
@voice: lda frames_left,x
        beq @next
        jsr advance
        jsr send_voice
@next:  dex
        bpl @voice
        rts
.endproc

;   in: X = effect    uses: A, Y, pointer
.proc advance
        dec frames_left,x
        beq next_tone
        clc
        .repeat 2, half
        lda field(TONE_PITCH + half),x
        adc field(TONE_GLIDE + half),x
        sta field(TONE_PITCH + half),x
        .endrepeat
        clc
        lda field(TONE_VOLUME),x
        adc field(TONE_FADE),x
        sta field(TONE_VOLUME),x
        rts
.endproc

;   in: X = effect    uses: A, Y, pointer
.proc next_tone
        lda next_high,x
        sta pointer + 1
        lda next_low,x
        sta pointer
        clc
        adc #TONE_SIZE
        sta next_low,x
        bcc @read
        inc next_high,x
@read:  stz field(TONE_VOLUME),x
        lda (pointer)
        sta frames_left,x
        beq @done
        .repeat ::TONE_SIZE - 1, index
        ldy #index + 1
        lda (pointer),y
        sta field(index + 1),x
        .endrepeat
@done:  rts
.endproc

;   in: X = effect    uses: A, VERA's address
.proc send_voice
        vera_address VRAM_PSG, VERA_INCR_1
        .assert VOICE_SIZE = 4, error, "two shifts make a voice into an offset"
        txa
        asl
        asl
        ora #<VRAM_PSG
        sta VERA_ADDR_L
        lda field(TONE_PITCH),x
        sta VERA_DATA0
        lda field(TONE_PITCH + 1),x
        sta VERA_DATA0
        lda field(TONE_VOLUME),x
        lsr
        lsr
        ora #BOTH_SIDES
        sta VERA_DATA0
        lda field(TONE_WAVE),x
        sta VERA_DATA0
        rts
.endproc
