; Sound, on three voices of VERA's sound generator: the engine, the rush of air, and short tunes.
; A voice is four bytes of video memory: frequency (two), speakers and volume, and waveform.

        .include "spacetag.inc"

        .export start_sound, update_sound, play_tune
        .export turn_tune, touch_tune, crash_tune, alarm_tune, launch_tune, tag_tune, win_tune, lose_tune

BOTH_SPEAKERS   = $C0
SQUARE          = $3F           ; a pulse of the greatest width
TRIANGLE        = $80 | $3F
NOISE           = $C0 | $3F

ENGINE_PITCH    = 1400
ENGINE_VOLUME   = 46
WIND_PITCH      = 14000
WIND_QUIETEST   = 20
WIND_RANGE      = 12            ; degrees a frame at which the wind is loudest
NOTE_VOLUME     = 54

.struct Note
        frames    .byte         ; 0 ends the tune
        frequency .word
        waveform  .byte
.endstruct

; The generator's unit of frequency is 0.3725 Hz.
.macro note hertz, length, shape
        .byte length
        .word hertz * 10000 / 3725
        .byte shape
.endmacro

        .bss
next_note:      .res 2
playing:        .tag Note       ; its frames count down
note_volume:    .res 1
engine_volume:  .res 1

        .rodata
turn_tune:      note 880, 2, TRIANGLE
no_tune:        .byte 0
touch_tune:     note 523, 6, TRIANGLE
                note 784, 16, TRIANGLE
                .byte 0
crash_tune:     note 2400, 5, NOISE
                note 900, 8, NOISE
                note 350, 45, NOISE
                .byte 0
alarm_tune:
    .repeat 3
                note 988, 9, SQUARE
                note 740, 9, SQUARE
    .endrepeat
                .byte 0
launch_tune:    note 392, 6, TRIANGLE
                note 523, 14, TRIANGLE
                .byte 0
tag_tune:       note 659, 5, SQUARE
                note 880, 5, SQUARE
                note 1319, 20, SQUARE
                .byte 0
win_tune:       note 523, 7, SQUARE
                note 659, 7, SQUARE
                note 784, 7, SQUARE
                note 1047, 14, SQUARE
                note 784, 7, SQUARE
                note 1047, 40, SQUARE
                .byte 0
lose_tune:      note 392, 14, SQUARE
                note 311, 14, SQUARE
                note 262, 14, SQUARE
                note 196, 45, SQUARE
                .byte 0

        .code

; Silences our voices.
.proc start_sound
        stz engine_volume
        set16 playing+Note::frequency, 0
        stz playing+Note::waveform
        lda #<no_tune
        ldx #>no_tune
        jsr play_tune
        ; falls through
.endproc

; Call this once a frame.
.proc update_sound
        vera_seek VRAM_PSG

        lda #ENGINE_VOLUME
        ldx thrusting
        bne @engine
        lda engine_volume       ; it dies away over a few frames
        lsr
        lsr
        lsr
        eor #$FF
        clc
        adc engine_volume
        bcs @engine
        lda #0
@engine:
        sta engine_volume
        ldx #<ENGINE_PITCH
        ldy #>ENGINE_PITCH
        jsr write_noise

        lda heating
        beq @wind
        cmp #WIND_RANGE
        bcc @scale
        lda #WIND_RANGE
@scale: asl
        adc #WIND_QUIETEST
@wind:  ldx #<WIND_PITCH
        ldy #>WIND_PITCH
        jsr write_noise

        jsr advance_tune
        lda note_volume
        ldx playing+Note::frequency
        ldy playing+Note::frequency+1
        jsr write_tone
        lda playing+Note::waveform
        sta VERA_DATA0
        rts
.endproc

; Writes a whole voice. In: A = volume, X (low) and Y (high) = frequency
.proc write_noise
        jsr write_tone
        lda #NOISE
        sta VERA_DATA0
        rts
.endproc

; The same, but for the waveform
.proc write_tone
        stx VERA_DATA0
        sty VERA_DATA0
        ora #BOTH_SPEAKERS
        sta VERA_DATA0
        rts
.endproc

; In: A (low) and X (high) = the address of a tune, which replaces any that is playing
.proc play_tune
        sta next_note
        stx next_note+1
        stz playing+Note::frames
        rts
.endproc

; Fades the note by a step, or starts the next one.
.proc advance_tune
        lda playing+Note::frames
        beq @next
        dec playing+Note::frames
        dec note_volume         ; no note has as many frames as NOTE_VOLUME has steps
        rts

@next:  stz note_volume
        copy16 pointer, next_note
        lda (pointer)
        beq @done
        ldy #.sizeof(Note) - 1
@copy:  lda (pointer),y
        sta playing,y
        dey
        bpl @copy
        add_constant next_note, 2, .sizeof(Note)
        lda #NOTE_VOLUME
        sta note_volume
@done:  rts
.endproc
