; The bell: a short, fading note on the PSG's first voice.

.include "firmware.inc"

.export ring_bell

PITCH           = 2362          ; 880 Hz
BOTH_SPEAKERS   = $C0
LOUDEST         = $3F
TRIANGLE        = $BF
STEP_LOOPS      = 10            ; of 1,280 cycles: the note lasts a tenth of a second
VOICE_VOLUME    = 2

.code

; uses: A, X, Y, port 0
.proc ring_bell
    vera_seek VRAM_PSG
    lda #<PITCH
    sta VERA_DATA0
    lda #>PITCH
    sta VERA_DATA0
    stz VERA_DATA0
    lda #TRIANGLE
    sta VERA_DATA0
    lda #<(VRAM_PSG + VOICE_VOLUME)
    sta VERA_ADDR_L
    lda #^VRAM_PSG
    sta VERA_ADDR_H

    lda #BOTH_SPEAKERS | LOUDEST
fade:
    sta VERA_DATA0
    ldx #0
    ldy #STEP_LOOPS
:   dex
    bne :-
    dey
    bne :-
    dec
    cmp #BOTH_SPEAKERS
    bcs fade
    rts
.endproc
