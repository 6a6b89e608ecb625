; VERA as a program sees it: the data ports, FX, and sprite collisions.

        .include "test.inc"
        .include "x16.inc"

; Clear of the text screen
AREA            = $04000
SPRITE_SIZE     = 8

FX_CACHE_FILL   = $20
FX_CACHE_WRITE  = $40
FX_TRANSPARENT  = $80
FX_MULTIPLY     = $10

.macro store register, value
        lda #value
        sta register
.endmacro

.macro aim address, step
        store VERA_ADDR_L, <(address)
        store VERA_ADDR_M, >(address)
        store VERA_ADDR_H, ^(address) | step
.endmacro

.macro send v0, v1, v2, v3, v4, v5, v6, v7
        store VERA_DATA0, v0
    .ifnblank v1
        send v1, v2, v3, v4, v5, v6, v7
    .endif
.endmacro

.macro set_fx mode
        store VERA_CTRL, VERA_DCSEL_2
        store VERA_FX_CTRL, mode
.endmacro

        sei
        stz VERA_CTRL

        test "a data port steps after each write"
        aim AREA, VERA_INCR_1
        send 1, 2, 3, 4
        expect_vram AREA, 1, 2, 3, 4
        expect_word VERA_ADDR_L, AREA + 4

        test "a data port steps after each read, and can step down"
        aim AREA + 3, VERA_INCR_2 | VERA_DECR
        lda VERA_DATA0
        ldx VERA_DATA0
        expect_a 4
        expect_x 2

        test "each increment has its size"
.macro expect_step step, size
        aim AREA, step
        lda VERA_DATA0
        expect_word VERA_ADDR_L, AREA + size
.endmacro
        expect_step 0, 0
    .repeat 10, power
        expect_step (power + 1) << 4, (1 << power)
    .endrepeat
    .repeat 5, power
        expect_step VERA_INCR_40 + (power << 4), (40 << power)
    .endrepeat

        test "the address carries into bit 16"
        aim $0FFFF, VERA_INCR_1
        send $11, $22
        expect_vram $0FFFF, $11, $22
        expect_byte VERA_ADDR_H, VERA_INCR_1 | 1

        test "the two ports have their own addresses"
        store VERA_CTRL, VERA_ADDRSEL
        aim AREA + $100, VERA_INCR_1
        stz VERA_CTRL
        aim AREA, VERA_INCR_1
    .repeat 2
        lda VERA_DATA0
        sta VERA_DATA1
    .endrepeat
        expect_vram AREA + $100, 1, 2

        test "a read gives the byte that was fetched when the address was set"
        store VERA_CTRL, VERA_ADDRSEL
        aim AREA, 0
        stz VERA_CTRL
        aim AREA, 0
        send $99
        lda VERA_DATA1
        ldx VERA_DATA1
        expect_a 1
        expect_x $99

        test "a store across a page reads nothing from a data port"
        aim AREA, VERA_INCR_1
        ldx #$FF
        sta VERA_DATA0 - $FF,x
        expect_word VERA_ADDR_L, AREA + 1

        test "DCSEL chooses among the composer's registers"
        store VERA_DC_BORDER, 5
        store VERA_CTRL, VERA_DCSEL_1
        expect_byte VERA_DC_VSTOP, 480 / 2
        stz VERA_CTRL
        expect_byte VERA_DC_BORDER, 5

        test "the high scroll registers read back four bits"
        store VERA_L0_HSCROLL_H, $FF
        expect_byte VERA_L0_HSCROLL_H, $0F

        test "FX copies four bytes through its cache"
        aim AREA, VERA_INCR_1
        send $A1, 0, $A3, $A4, 5, 6, 7, 8
        aim AREA, VERA_INCR_1
        set_fx FX_CACHE_FILL
    .repeat 4
        lda VERA_DATA0
    .endrepeat
        set_fx FX_CACHE_WRITE
        aim AREA + 8, 0
        stz VERA_DATA0
        set_fx 0
        expect_vram AREA + 8, $A1, 0, $A3, $A4

        test "a transparent cache write leaves what is under its zeros"
        set_fx FX_CACHE_WRITE | FX_TRANSPARENT
        aim AREA + 4, 0
        stz VERA_DATA0
        set_fx 0
        expect_vram AREA + 4, $A1, 6, $A3, $A4

        test "FX multiplies signed numbers"
        store VERA_CTRL, VERA_DCSEL_6
        lda VERA_FX_ACCUM_RESET
        store VERA_FX_CACHE_L, <-300
        store VERA_FX_CACHE_M, >-300
        store VERA_FX_CACHE_H, <1000
        store VERA_FX_CACHE_U, >1000
        set_fx FX_CACHE_WRITE
        store VERA_FX_MULT, FX_MULTIPLY
        aim AREA, 0
        stz VERA_DATA0
        stz VERA_FX_MULT
        set_fx 0
        expect_vram AREA, <-300000, >-300000, ^-300000, $FF
        stz VERA_CTRL

; An 8 x 8 sprite of 4 bpp, in front of the layers
.macro place_sprite number, left, mask
        aim VRAM_SPRITE_ATTRIBUTES + number * SPRITE_SIZE, VERA_INCR_1
        send <(AREA >> 5), >(AREA >> 5), left, 0, 50, 0, (mask << 4) | $0C, 0
.endmacro

        test "sprites that only touch do not collide"
        aim AREA, VERA_INCR_1
        ldx #8 * 8 / 2
:       send $11
        dex
        bne :-
        place_sprite 1, 100, %0011
        place_sprite 2, 108, %0110
        lda #VERA_SPRITES_ENABLE
        tsb VERA_DC_VIDEO
        jsr read_collisions
        expect_a 0

        test "sprites that overlap report the mask bits that they share"
        place_sprite 2, 107, %0110
        jsr read_collisions
        expect_a (%0010 << 4) | VERA_IRQ_SPRCOL

        test "acknowledging SPRCOL leaves the collision bits"
        store VERA_ISR, VERA_IRQ_SPRCOL
        lda VERA_ISR
        and #$F0 | VERA_IRQ_SPRCOL
        expect_a %0010 << 4

        end_tests

; Let a whole frame pass.
;   out: A = the bits of ISR that concern collisions    uses: X
.proc read_collisions
        store VERA_IEN, VERA_IRQ_VSYNC
        ldx #2
@frame: store VERA_ISR, VERA_IRQ_VSYNC | VERA_IRQ_SPRCOL
        wai
        dex
        bne @frame
        lda VERA_ISR
        and #$F0 | VERA_IRQ_SPRCOL
        rts
.endproc
