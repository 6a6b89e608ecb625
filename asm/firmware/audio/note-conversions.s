; Conversions between five ways of naming a pitch:
;   midi   X = note number, 60 for middle C
;   fm     X = YM2151 key code: the octave, and a note from C# to C that skips every fourth value
;   bas    X = the octave, and a note from 1 (C) to 12 (B)
;   psg    X, Y = VERA frequency word
;   freq   X, Y = hertz
; With the first three, Y is a fraction of a semitone in 256ths, of which the top six bits count.
; Each routine returns the carry set and X = 0 for a pitch that has no such name. All use A.

        .include "audio.inc"

        .export notecon_bas2fm, notecon_bas2midi, notecon_bas2psg
        .export notecon_fm2bas, notecon_fm2midi, notecon_fm2psg
        .export notecon_freq2bas, notecon_freq2fm, notecon_freq2midi, notecon_freq2psg
        .export notecon_midi2bas, notecon_midi2fm, notecon_midi2psg
        .export notecon_psg2bas, notecon_psg2fm, notecon_psg2midi

OCTAVES             = 8
MIDI_NOTES          = 128
MIDI_LOWEST_BAS     = 12        ; C0
FRACTION_BITS       = $FC

; A frequency word is hertz * 2^17 / 48828.125, or 2.68435 times it. This is the .68435, in 65536ths.
WORDS_PER_HERTZ_FRACTION = 44850

        .segment "AUDIO_BSS"

factor:         .res 2
product:        .res 4
span:           .res 2

        .segment "AUDIO_DATA"

; `top` is 16 times a note's frequency word in the highest octave, MIDI notes 120-131.
.macro note_word top, octave
        .word ((top >> (13 - octave)) + 1) / 2
.endmacro

; The frequency word of each MIDI note, in equal temperament with A4 at 440 Hz.
note_words:
        .repeat 11, octave
        note_word 359575, octave ; C
        note_word 380957, octave ; C#
        note_word 403610, octave ; D
        note_word 427610, octave ; D#
        note_word 453037, octave ; E
        note_word 479976, octave ; F
        note_word 508516, octave ; F#
        note_word 538754, octave ; G
        note_word 570790, octave ; G#
        note_word 604731, octave ; A
        note_word 640691, octave ; A#
        note_word 678788, octave ; B
        .endrepeat

        .segment "AUDIO_CODE"

; A conversion by way of a third name.
.macro convert_via first, second
        jsr first
        bcs done
        jmp second
done:   rts
.endmacro

.proc notecon_bas2fm
        convert_via notecon_bas2midi, notecon_midi2fm
.endproc

.proc notecon_bas2psg
        convert_via notecon_bas2midi, notecon_midi2psg
.endproc

.proc notecon_fm2bas
        convert_via notecon_fm2midi, notecon_midi2bas
.endproc

.proc notecon_fm2psg
        convert_via notecon_fm2midi, notecon_midi2psg
.endproc

.proc notecon_psg2bas
        convert_via notecon_psg2midi, notecon_midi2bas
.endproc

.proc notecon_psg2fm
        convert_via notecon_psg2midi, notecon_midi2fm
.endproc

.proc notecon_freq2midi
        convert_via notecon_freq2psg, notecon_psg2midi
.endproc

.proc notecon_freq2bas
        convert_via notecon_freq2psg, notecon_psg2bas
.endproc

.proc notecon_freq2fm
        convert_via notecon_freq2psg, notecon_psg2fm
.endproc

.proc notecon_bas2midi
        txa
        and #$0F
        dec
        cmp #SEMITONES
        bcs no_such_note
        adc #MIDI_LOWEST_BAS
        bra add_octaves
.endproc

; A skipped key code is taken as the one below it.
.proc notecon_fm2midi
        txa
        and #$0F
        phx
        tax
        lda midi_notes,x
        plx
        bra add_octaves

midi_notes:
        .repeat 16, code
        .byte MIDI_LOWEST_FM + code - (code + 1) / 4
        .endrepeat
.endproc

;   in: A = MIDI note in octave 0, X = octave in bits 4-6    out: A, X = MIDI note, carry clear
.proc add_octaves
        pha
        txa
        lsr
        lsr
        lsr
        lsr
        and #OCTAVES - 1
        tax
        pla
        clc
next:   dex
        bmi done
        adc #SEMITONES
        bra next
done:   tax
        rts
.endproc

.proc no_such_note
        ldx #0
        sec
        rts
.endproc

.proc notecon_midi2bas
        txa
        sec
        sbc #MIDI_LOWEST_BAS
        jsr split_octave
        bcs no_such_note
        inx
        txa
        rts
.endproc

.proc notecon_midi2fm
        txa
        sec
        sbc #MIDI_LOWEST_FM
        jsr split_octave
        bcs no_such_note
        ; Step over one skipped code for each three semitones.
        txa
        and #$0F
next:   cmp #3
        bcc done
        sbc #3
        inx
        bra next
done:   txa
        rts
.endproc

;   in: A = semitones    out: X = octave * 16 + semitone; carry set if that is past the last octave
.proc split_octave
        cmp #OCTAVES * SEMITONES
        bcs done
        tax
next:   cmp #SEMITONES
        bcc done
        sbc #SEMITONES
        .repeat 16 - ::SEMITONES
        inx
        .endrepeat
        bra next
done:   rts
.endproc

; Between two notes the frequency is taken to rise in a straight line, which is less than a cent out.
.proc notecon_midi2psg
        enter
        txa
        asl
        tax
        jsr measure_semitone
        stz factor
        tya
        and #FRACTION_BITS
        sta factor + 1
        jsr scale_span
        clc
        lda note_words,x
        adc product + 2
        pha
        lda note_words + 1,x
        adc product + 3
        tay
        plx
        jmp audio_leave
.endproc

.proc notecon_psg2midi
        remainder = product
        enter
        stx factor
        sty factor + 1
        cpx note_words + 2 * MIDI_NOTES
        tya
        sbc note_words + 2 * MIDI_NOTES + 1
        bcs out_of_range
        ldx #<(2 * MIDI_NOTES)
lower:  dex
        dex
        sec
        lda factor
        sbc note_words,x
        sta remainder
        lda factor + 1
        sbc note_words + 1,x
        sta remainder + 1
        bcs found
        txa
        bne lower
        bra out_of_range

found:  jsr measure_semitone
        txa
        lsr
        pha
        ldx #8
divide: asl remainder
        rol remainder + 1
        sec
        lda remainder
        sbc span
        tay
        lda remainder + 1
        sbc span + 1
        bcc shift
        sty remainder
        sta remainder + 1
shift:  rol factor
        dex
        bne divide
        lda factor
        and #FRACTION_BITS
        tay
        plx
        clc
        jmp audio_leave
.endproc

.proc out_of_range
        ldx #0
        ldy #0
        sec
        jmp audio_leave
.endproc

.proc notecon_freq2psg
        enter
        stx span
        sty span + 1
        lda #<WORDS_PER_HERTZ_FRACTION
        sta factor
        lda #>WORDS_PER_HERTZ_FRACTION
        sta factor + 1
        jsr scale_span
        asl span
        rol span + 1
        bcs out_of_range
        asl product + 1         ; rounds
        lda span
        adc product + 2
        tax
        lda span + 1
        adc product + 3
        bcs out_of_range
        tay
        jmp audio_leave
.endproc

;   in: X = 2 * MIDI note    out: span = the rise in frequency word to the next note    uses: A
.proc measure_semitone
        sec
        lda note_words + 2,x
        sbc note_words,x
        sta span
        lda note_words + 3,x
        sbc note_words + 1,x
        sta span + 1
        rts
.endproc

;   out: product = span * factor    uses: A, Y, factor
.proc scale_span
        stz product + 2
        stz product + 3
        ldy #16
next:   lsr factor + 1
        ror factor
        bcc shift
        clc
        lda product + 2
        adc span
        sta product + 2
        lda product + 3
        adc span + 1
        sta product + 3
shift:  ror product + 3
        ror product + 2
        ror product + 1
        ror product
        dey
        bne next
        rts
.endproc
