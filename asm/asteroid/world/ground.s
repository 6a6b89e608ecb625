; One cell's height, colour and sunset, from the noise and the craters there.
; The weights are those of `landscape` in src/colony/terrain.ts, in 256ths and scaled to these bytes.

        .include "generator.inc"

        .export ground_here, ground_pixels, ground_ramp, ground_colour, ground_sunset
        .import noise_here, hills, veins, patches, craters_here, lift, shadow, tilt, bowl, rim

HALF            = $80           ; added to round

HILL_HEIGHT     = 15
RUBBLE_HEIGHT   = 4             ; the patches serve as rubble too

; Ice lies where nearness to a pole, depth in a crater and the patches add up to enough.
ICE_BOWL        = 26
ICE_PATCH       = 23
ICE_FROM        = 63
ICE_NEVER_BELOW = 2 * ICE_FROM - (127 * ICE_BOWL + 80 * ICE_PATCH) / 128       ; even with the greatest of both
ORE_PATCH       = 47
ORE_FROM        = 25

LEVEL_LIGHT     = 256 * 97 / 10
LIGHT_HEIGHT    = 61
LIGHT_BOWL      = -5
LIGHT_ICY_BOWL  = 3
LIGHT_RIM       = 3
LIGHT_GRAIN     = 2
DARKEST         = 3

        .segment "GENERATOR"
ground_pixels:  .byte 0         ; WORLD_MEAN_HEIGHT on level ground; not yet in terraces
ground_ramp:    .byte 0
ground_colour:  .byte 0
ground_sunset:  .byte 0

;   in: place    out: the ground_ bytes, and bowl    uses: A, X, Y, scratch, factor, product
.proc ground_here
        jsr noise_here
        jsr craters_here

        lda tilt
        eor #$FF
        asl                     ; carry clear to round the tilt up
        lda place + PLACE_SUNSET
        sbc tilt + 1
        sta ground_sunset

        set_word product, 256 * WORLD_MEAN_HEIGHT + HALF
        add_word lift, product
        lda hills
        add_times HILL_HEIGHT
        lda patches
        add_times RUBBLE_HEIGHT
        lda product + 1
        sta ground_pixels

        jsr choose_ramp
        stx ground_ramp
        jsr choose_shade
        ora ramp_starts,x
        sta ground_colour
        rts

ramp_starts:
        .assert PALETTE_GROUND .mod RAMP_LENGTH = 0, error, "a shade is ORed in"
        .byte PALETTE_GROUND, PALETTE_GROUND + RAMP_ORE * RAMP_LENGTH, PALETTE_GROUND + RAMP_ICE * RAMP_LENGTH
.endproc

;   out: X = RAMP_    uses: A, factor, product
.proc choose_ramp
        lda place + AXIS_Z
        eor #CELLS_MIDDLE
        bpl @north
        eor #$FF
        inc
@north: cmp #ICE_NEVER_BELOW
        bcc @warm
        jsr begin_with_half
        lda bowl
        add_times ICE_BOWL
        lda patches
        add_times ICE_PATCH
        ldx #RAMP_ICE
        lda product + 1
        cmp #ICE_FROM
        bpl @done

@warm:  ldx #RAMP_ROCK
        lda veins
        bmi @done
        jsr begin_with_half
        lda patches
        add_times ORE_PATCH
        lda product + 1
        cmp #ORE_FROM
        bmi @done
        ldx #RAMP_ORE
@done:  rts
.endproc

;   in: A = unsigned    out: product = A * 128    uses: A
.proc begin_with_half
        lsr
        sta product + 1
        stz product
        ror product
        rts
.endproc

;   in: X = RAMP_    out: A = shade    uses: factor, product
.proc choose_shade
        sec
        lda #<(LEVEL_LIGHT + HALF)
        sbc shadow
        sta product
        lda #>(LEVEL_LIGHT + HALF)
        sbc shadow + 1
        sta product + 1
        sec
        lda ground_pixels
        sbc #WORLD_MEAN_HEIGHT
        add_times LIGHT_HEIGHT
        lda rim
        add_times LIGHT_RIM
        jsr random_byte
        add_times LIGHT_GRAIN
        lda bowl
        sta factor
        stz factor + 1
        lda bowl_light,x
        jsr multiply_add

        lda product + 1
        cmp #DARKEST
        bpl @not_dark
        lda #DARKEST
@not_dark:
        cmp #RAMP_LENGTH
        bcc @done
        lda #RAMP_LENGTH - 1
@done:  rts

bowl_light:
        .lobytes LIGHT_BOWL, LIGHT_BOWL, LIGHT_ICY_BOWL
.endproc
