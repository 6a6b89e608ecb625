; What nature does to the ship in one frame: gravity, friction, heating and cooling.

        .include "spacetag.inc"

        .export apply_gravity, apply_air, cool
        .import hypotenuse, multiply, divide, shift_right
        .import axis_distance, axis_speed, planet_distance, push_against

SURFACE_GRAVITY = ONE / 128     ; pixels a frame, each frame, at the middle of a side
PLANET_MASS     = SURFACE_GRAVITY * PLANET_EDGE * PLANET_EDGE

; Speed times density has 12 + 16 bits of fraction, so a shift of 12 would make it 16.16.
DRAG_SHIFT      = 12 + 7        ; on the ground, 1/128 of the velocity is lost each frame
HEAT_SHIFT      = 12 - 2        ; and each pixel flown adds 4 degrees

        .bss
radius:         .res 2
pull:           .res 2

        .rodata
; The density at each of the first 256 heights, over which it halves. The assembler works the table out:
; each pixel takes off 1/370, because (1 - 1/370)^256 is 1/2. Eight spare bits keep rounding errors out.
densities:
air .set $FFFF00
    .repeat 256
        .word air >> 8
air .set air - air / 370
    .endrepeat

        .code

; Pulls the ship towards the centre by PLANET_MASS / radius^2.
.proc apply_gravity
        ldx #X_AXIS
        jsr axis_distance
        copy16 other, number
        ldx #Y_AXIS
        jsr axis_distance
        jsr hypotenuse
        copy16 radius, number

        set16 result, .loword(PLANET_MASS)
        set16 result+2, .hiword(PLANET_MASS)
        copy16 other, radius
        jsr divide
        jsr divide
        copy16 pull, result

        jsr @share
        ldx #X_AXIS
@share: jsr axis_distance       ; an axis gets pull * distance / radius
        copy16 other, pull
        jsr multiply
        copy16 other, radius
        jsr divide
        lda position+SIGN,x
        jmp push_against
.endproc

; Heats the ship and slows it, both in proportion to speed times density.
; Out: `speed`, `density` and `heating`
.proc apply_air
        jsr find_density
        ldx #X_AXIS
        jsr axis_speed
        copy16 other, number
        ldx #Y_AXIS
        jsr axis_speed
        jsr hypotenuse
        copy16 speed, number

        copy16 other, density
        jsr multiply
        ldy #HEAT_SHIFT
        jsr shift_right
        clc
    .repeat 4, byte
        lda temperature+byte
        adc result+byte
        sta temperature+byte
    .endrepeat
        lda result+WHOLE
        sta heating

        jsr @drag
        ldx #X_AXIS
@drag:  jsr axis_speed
        jsr multiply
        ldy #DRAG_SHIFT
        jsr shift_right
        lda velocity+SIGN,x
        jmp push_against
.endproc

; Out: `density`. The height's low byte picks from the table, and its high byte says how often to halve that.
.proc find_density
        ldx #SHIP
        jsr planet_distance
        add_constant number, 2, -PLANET_EDGE
        set16 pointer, densities
        lda number
        asl                     ; two bytes an entry
        tay
        bcc @read
        inc pointer+1
@read:  lda (pointer),y
        sta density
        iny
        lda (pointer),y

        ldy number+1
        beq @done
@halve: lsr
        ror density
        dey
        bne @halve
@done:  sta density+1
        rts
.endproc

; Newton's law, in surroundings at 0 degrees: takes off 1/256 of the temperature, which is the same bytes one place down.
.proc cool
        sec
    .repeat 3, byte
        lda temperature+byte
        sbc temperature+byte+1
        sta temperature+byte
    .endrepeat
        bcs @done
        dec temperature+3
@done:  rts
.endproc
