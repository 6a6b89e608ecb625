; The calls behind BASIC's FMNOTE, PSGFREQ and the like. Each returns the carry set if it failed, and uses A, X and Y.
; In a BASIC note, a low nibble of 0 releases the voice, and 13 to 15 leave it as it is.

        .include "audio.inc"

        .export bas_fmnote, bas_fmfreq, bas_fmvib, bas_psgnote, bas_psgfreq, bas_psgwav
        .import notecon_bas2fm, notecon_freq2fm, notecon_bas2psg, notecon_freq2psg
        .import ym_write, ym_playnote, ym_release, psg_write, psg_playfreq, psg_setvol, psg_voice_register

LFO_TRIANGLE        = 2

        .segment "AUDIO_CODE"

;   in: A = channel, X = note, Y = fraction; carry set = a note that is held goes on
.proc bas_fmnote
        pha
        php
        txa
        and #$0F
        beq fm_release
        cmp #SEMITONES + 1
        bcs fm_ignore
        jsr notecon_bas2fm
        bra fm_play
.endproc

;   in: A = channel, X, Y = hertz, or 0 to release; carry set = a note that is held goes on
.proc bas_fmfreq
        pha
        php
        txa
        bne convert
        tya
        beq fm_release
convert:
        jsr notecon_freq2fm
        bra fm_play
.endproc

; The three endings of bas_fmnote and bas_fmfreq, which have pushed the channel and the flags.
;   in: X, Y and the carry from the conversion
.proc fm_play
        bcs failed
        plp
        pla
        jmp ym_playnote
failed: pla
        pla
        rts
.endproc

.proc fm_release
        plp
        pla
        jmp ym_release
.endproc

.proc fm_ignore
        plp
        pla
        clc
        rts
.endproc

; Set the LFO to a triangle, with one depth for vibrato and tremolo.
;   in: A = speed, X = depth, 0-127
.proc bas_fmvib
        phx
        ldx #YM_LFRQ
        jsr ym_write
        pla
        bcs done
        ldx #YM_PMD_AMD
        ora #YM_SELECTS_PMD
        jsr ym_write
        and #<~YM_SELECTS_PMD
        jsr ym_write
        lda #LFO_TRIANGLE
        ldx #YM_CT_W
        jmp ym_write
done:   rts
.endproc

;   in: A = voice, X = note, Y = fraction
.proc bas_psgnote
        pha
        txa
        and #$0F
        beq psg_release
        cmp #SEMITONES + 1
        bcs ignore
        jsr notecon_bas2psg
        bra psg_play
ignore: pla
        clc
        rts
.endproc

;   in: A = voice, X, Y = hertz, or 0 to release
.proc bas_psgfreq
        pha
        txa
        bne convert
        tya
        beq psg_release
convert:
        jsr notecon_freq2psg
        bra psg_play
.endproc

; The two endings of bas_psgnote and bas_psgfreq, which have pushed the voice.
;   in: X, Y and the carry from the conversion
.proc psg_play
        pla
        bcs failed
        jmp psg_playfreq
failed: rts
.endproc

.proc psg_release
        pla
        ldx #0
        jmp psg_setvol
.endproc

;   in: A = voice, X = waveform in bits 6-7, pulse width below
.proc bas_psgwav
        phx
        ldy #PSG_WAVEFORM
        jsr psg_voice_register
        pla
        jmp psg_write
.endproc
