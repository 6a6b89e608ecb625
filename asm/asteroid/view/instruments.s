; Shows the globe's new buffer, together with all that must agree with it: bezel, reticle and north needles.

        .include "engine.inc"

        .export flip_globe
        .import sprites, sprites_shift, sky_map, globe_shown, site_list, multiply, sine, cosine

GLOBE_SPRITES   = SPRITE_VEHICLE - SPRITE_GLOBE
BUFFER_DISTANCE = (VRAM_GLOBE_1 - VRAM_GLOBE_0) / SPRITE_ADDRESS_UNIT
NEEDLE_STEP     = 8             ; the angle between the needle's images
NEEDLE_UNITS    = 16 * 16 / 2 / SPRITE_ADDRESS_UNIT
MARK_RADIUS     = (BEZEL_INNER + BEZEL_OUTER + 1) / 2
MARK_CENTRE     = 3             ; within its sprite
CORNER_SIZE     = 8

needle = sprites + SPRITE_NEEDLE * SPRITE_SIZE
mark = sprites + SPRITE_NORTH * SPRITE_SIZE
reticle = sprites + SPRITE_RETICLE * SPRITE_SIZE

        .code

;   uses: A, X, Y
.proc flip_globe
        lda globe_shown
        eor #1
        sta globe_shown
        tax
        lda distances_low,x
        sta factor
        lda distances_high,x
        sta factor + 1
        ldx #SPRITE_GLOBE * SPRITE_SIZE
        ldy #GLOBE_SPRITES
        jsr sprites_shift

        jsr place_reticle
        sec
        lda site_list + LIST_NORTH
        sbc view_roll
        pha
        jsr turn_needle
        pla
        jsr place_bezel
        lda #PRESENT_GLOBE
        tsb presenting
        rts
.endproc

;   uses: A, X
.proc place_reticle
        ldx view_zoom
    .repeat 2, axis
        ; Corners 0-3 have flips 0-3, so bit 0 of a corner's number is "right" and bit 1 is "lower".
        lda #GLOBE_CENTRE_X + axis * (GLOBE_CENTRE_Y - GLOBE_CENTRE_X)
        pha
        sec
        sbc reticle_reach,x
        sta reticle + SPRITE_X + 2 * axis
        sta reticle + SPRITE_X + 2 * axis + (2 - axis) * SPRITE_SIZE
        pla
        clc
        adc reticle_reach,x
        sbc #CORNER_SIZE - 1
        sta reticle + SPRITE_X + 2 * axis + (1 + axis) * SPRITE_SIZE
        sta reticle + SPRITE_X + 2 * axis + 3 * SPRITE_SIZE
    .endrepeat
        rts
.endproc

; The needle's images cover one quarter of a turn, and flips give the rest.
;   in: A = north's angle on the screen    uses: A, X
.proc turn_needle
        clc
        adc #NEEDLE_STEP / 2
        and #<-NEEDLE_STEP
        ldx #DEPTH_BEHIND_PANEL
        cmp #HALF_TURN + 1
        bcc @upper
        eor #$FF
        inc
        ldx #DEPTH_BEHIND_PANEL | FLIP_Y
@upper: cmp #QUARTER_TURN + 1
        bcc @right
        eor #$FF
        adc #HALF_TURN
        .assert FLIP_X = 1, error, "INX sets the flip"
        inx
@right: stx needle + SPRITE_DEPTH
        .assert NEEDLE_STEP = 2 * NEEDLE_UNITS, error, "one shift makes an angle into an image's offset"
        lsr
        adc #<(ART_NEEDLE / SPRITE_ADDRESS_UNIT)
        sta needle + SPRITE_ADDRESS
        lda #0
        adc #>(ART_NEEDLE / SPRITE_ADDRESS_UNIT)
        sta needle + SPRITE_ADDRESS + 1
        rts
.endproc

; The closer zooms have a bezel, with a mark on it for north.
;   in: A = north's angle on the screen    uses: A, X
.proc place_bezel
        ldx view_zoom
        bne @bezel
        stz mark + SPRITE_DEPTH
        lda #VRAM_SKY_MAP >> 9
        sta sky_map
        rts

@bezel: tax
        jsr cosine
        lda #MARK_RADIUS
        jsr multiply
        clc
        lda product + 1
        adc #GLOBE_CENTRE_X - MARK_CENTRE
        sta mark + SPRITE_X
        txa
        jsr sine
        lda #<-MARK_RADIUS
        jsr multiply
        clc
        lda product + 1
        adc #GLOBE_CENTRE_Y - MARK_CENTRE
        sta mark + SPRITE_Y
        lda #DEPTH_BEHIND_PANEL
        sta mark + SPRITE_DEPTH
        lda #VRAM_BEZEL_MAP >> 9
        sta sky_map
        rts
.endproc

        .rodata
distances_low:  .lobytes -BUFFER_DISTANCE, BUFFER_DISTANCE
distances_high: .hibytes -BUFFER_DISTANCE, BUFFER_DISTANCE
reticle_reach:  .byte 17, 27, 40        ; by zoom
