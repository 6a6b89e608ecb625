; Smooth noise on the sphere: each field is a sum of plane waves of about one frequency, in random directions.
; A wave's rate along an axis is one of 16, so a cell needs 16 multiples of each coordinate and no multiplying.

        .include "generator.inc"

        .export noise_scatter, noise_here, hills, veins, patches
        .import sine

RATES           = 16            ; from -3.75 to 3.75 angle steps for each unit of a coordinate
FIELDS          = 3
WAVE_COUNT      = 16
AMPLITUDE       = 20            ; so that six waves fit in a signed byte

        .segment "GENERATOR"
fields:
hills:          .byte 0         ; signed, with a standard deviation of about 35
veins:          .byte 0         ; the same
patches:        .byte 0         ; about 28

wave_fields:    .byte 0, 0, 0, 0, 0, 0,  1, 1, 1, 1,  1,  1,   2,  2,  2,  2
; 1.3 times the radians of the wave to a radius of the asteroid
frequencies:    .byte 3, 3, 4, 4, 5, 5,  6, 7, 8, 9, 10, 11,  11, 12, 14, 15
wave_phases:    .res WAVE_COUNT
wave_rates:     .res AXES * WAVE_COUNT  ; offsets in `multiples`
multiples:      .res AXES * RATES
sines:          .res 256

; Choose the waves.
;   uses: A, X, Y, pointer, factor, product
.proc noise_scatter
        ldx #0
@sine:  txa
        jsr sine
        set_word product, $80   ; to round
        lda #AMPLITUDE
        jsr multiply_add
        lda product + 1
        sta sines,x
        inx
        bne @sine

        ldx #WAVE_COUNT - 1
@wave:  jsr random_byte
        sta wave_phases,x
        jsr random_place
        .repeat ::AXES, axis
        lda frequencies,x
        sta factor
        stz factor + 1
        lda place + axis
        eor #CELLS_MIDDLE
        jsr multiply
        clc
        lda product + 1
        adc #axis * RATES + RATES / 2
        sta wave_rates + axis * WAVE_COUNT,x
        .endrepeat
        dex
        bpl @wave
        rts
.endproc

;   in: place    out: hills, veins, patches    uses: A, X, Y, scratch
.proc noise_here
        half = scratch          ; of the coordinate, in 8.8
        sum = scratch + 2
        .repeat ::AXES, axis
        lda place + axis
        lsr
        sta half + 1
        stz half
        ror half
        lsr
        tax
        lda half
        ror
        sta sum
        txa
        ; Rates of 0.25, 0.75 and so on go upward from the middle, and their negatives downward.
        .repeat ::RATES / 2, rate
        sta multiples + axis * RATES + RATES / 2 + rate
        tax
        eor #$FF
        sta multiples + axis * RATES + RATES / 2 - 1 - rate
        clc
        lda sum
        adc half
        sta sum
        txa
        adc half + 1
        .endrepeat
        .endrepeat

        .repeat ::FIELDS, field
        stz fields + field
        .endrepeat
        ldx #WAVE_COUNT - 1
@wave:  lda wave_phases,x
        .repeat ::AXES, axis
        ldy wave_rates + axis * WAVE_COUNT,x
        clc
        adc multiples,y
        .endrepeat
        tay
        lda sines,y
        ldy wave_fields,x
        clc
        adc fields,y
        sta fields,y
        dex
        bpl @wave
        rts
.endproc
