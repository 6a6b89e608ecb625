; Craters: where they are, and what those in reach do to one cell. Their shapes are tables, by distance squared.

        .include "generator.inc"

        .export craters_scatter, craters_gather, craters_here, lift, shadow, tilt, bowl, rim

SITE_RADIUS     = 28            ; no cell is farther from its site's centre along any axis
DEEP_BOWL       = 48            ; a crater wipes out older rims where it is this deep
WIDEST_TURN     = 24            ; beside a pole, neighbours can be half a day apart

        .segment "GENERATOR"
crater_places:  .res PLACE_SIZE * LANDSCAPE_CRATERS
crater_sizes:   .res LANDSCAPE_CRATERS
nearby:         .res LANDSCAPE_CRATERS  ; those that may reach the site in hand
nearby_count:   .byte 0
reach:          .byte 0
offsets:        .res AXES       ; of the place from a crater's centre, without their signs
slope:          .byte 0

; Signed, in 256ths
lift:           .word 0         ; of a pixel
shadow:         .word 0         ; of a shade: the light is from the north
tilt:           .word 0         ; of a rotation step, by which the sun sets earlier
; From 0 to 127
bowl:           .byte 0
rim:            .byte 0

;   uses: A, X, Y, pointer
.proc craters_scatter
        ldx #LANDSCAPE_CRATERS - 1
@crater:
        jsr random_place
        .repeat ::PLACE_SIZE, index
        lda place + index
        sta crater_places + index * LANDSCAPE_CRATERS,x
        .endrepeat
        jsr random_byte
        and #CELLS_SIZE_COUNT - 1
        sta crater_sizes,x
        dex
        bpl @crater
        rts
.endproc

; List the craters that may reach a site.
;   in: place = its centre    uses: A, X, Y
.proc craters_gather
        stz nearby_count
        ldx #LANDSCAPE_CRATERS - 1
@crater:
        lda #SITE_RADIUS
        jsr measure
        bcs @next
        txa
        ldy nearby_count
        sta nearby,y
        inc nearby_count
@next:  dex
        bpl @crater
        rts
.endproc

; Find whether a place is in the cube round a crater.
;   in: X = crater, A = a margin, place    out: carry set if not; or else offsets, and Y = its size    uses: A
.proc measure
        ldy crater_sizes,x
        clc
        adc SHAPE_REACH,y
        sta reach
        .repeat ::AXES, axis
        sec
        lda place + axis
        sbc crater_places + axis * LANDSCAPE_CRATERS,x
        bcs * + 5
        eor #$FF
        inc
        cmp reach
        bcs @done
        sta offsets + axis
        .endrepeat
@done:  rts
.endproc

;   in: place, in the site last gathered for    out: lift, shadow, tilt, bowl, rim    uses: A, X, Y, factor, product
.proc craters_here
        ldx #rim - lift
@clear: stz lift,x
        dex
        bpl @clear
        ldy nearby_count
        beq @done
@crater:
        phy
        ldx nearby - 1,y
        lda #0
        jsr measure
        bcs @next
        jsr add_crater
@next:  ply
        dey
        bne @crater
@done:  rts
.endproc

;   in: X = crater, Y = its size, offsets    uses: A, X, Y, factor, product
.proc add_crater
        phx
        stz factor
        stz factor + 1
        .repeat ::AXES, axis
        ldx offsets + axis
        clc
        lda factor
        adc SHAPE_SQUARES_LOW,x
        sta factor
        lda factor + 1
        adc SHAPE_SQUARES_HIGH,x
        sta factor + 1
        .endrepeat
        lda SHAPE_INVERSE,y
        jsr multiply
        ldx product + 1
        cpx #CELLS_PROFILE_LENGTH
        bcc @in_reach
        plx
        rts

@in_reach:
        jsr add_relief
        lda SHAPE_STEEPNESS_LOW,y
        sta factor
        lda SHAPE_STEEPNESS_HIGH,y
        sta factor + 1
        lda SHAPE_SLOPE,x
        jsr multiply
        lda product + 1
        sta slope
        plx
        ; falls through
.endproc

; The ground slopes along the line from the crater's centre, so its offset north gives the shading, and its offset
; in longitude gives the turn toward or away from the setting sun.
;   in: X = crater, slope    uses: A, Y, factor, product
.proc add_slope
        sec
        lda place + AXIS_Z
        sbc crater_places + AXIS_Z * LANDSCAPE_CRATERS,x
        jsr times_slope
        add_word product, shadow
        ; Half as much again, since an offset in z is less than the offset along the ground, except at the equator.
        lda product + 1
        asl
        ror product + 1
        ror product
        add_word product, shadow

        sec
        lda place + PLACE_SUNSET
        sbc crater_places + PLACE_SUNSET * LANDSCAPE_CRATERS,x
        bmi @earlier
        cmp #WIDEST_TURN
        bcc @turn
        lda #WIDEST_TURN
        bra @turn
@earlier:
        cmp #<-WIDEST_TURN
        bcs @turn
        lda #<-WIDEST_TURN
@turn:  jsr times_slope
        lda product
        .repeat 4               ; SHAPE_STEEPNESS is scaled for shades, and this makes it rotation steps
        asl
        rol product + 1
        .endrepeat
        sta product
        add_word product, tilt
        rts
.endproc

;   in: A = signed    out: product = A * slope    uses: A, factor
.proc times_slope
        sta factor
        stz factor + 1
        asl
        bcc @multiply
        dec factor + 1
@multiply:
        lda slope
        jmp multiply
.endproc

;   in: X = distance, as the profiles count it; Y = size    uses: A, factor, product
.proc add_relief
        lda SHAPE_RADIUS,y
        sta factor
        stz factor + 1
        lda SHAPE_LIFT,x
        jsr multiply
        add_word product, lift

        lda SHAPE_BOWL,x
        cmp #DEEP_BOWL
        bcc @bowl
        stz rim
@bowl:  cmp bowl
        bcc @rim
        sta bowl
@rim:   lda SHAPE_RIM,x
        cmp rim
        bcc @done
        sta rim
@done:  rts
.endproc
