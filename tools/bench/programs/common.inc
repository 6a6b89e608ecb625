; Shared by the benchmarks. Bare metal: interrupts off, no KERNAL calls.
; Each program fills every byte of VRAM, palette and sprite table that it shows,
; so it also runs with no ROM at all: load at $0801 and start at $080D.
; Build: cl65 -t none --cpu 65C02 -o text.prg text.s

        .setcpu "65C02"

RAM_BANK    = $00
ADDR_L      = $9F20
ADDR_M      = $9F21
ADDR_H      = $9F22
DATA0       = $9F23
CTRL        = $9F25
IEN         = $9F26
ISR         = $9F27
DC_VIDEO    = $9F29
DC_HSCALE   = $9F2A
DC_VSCALE   = $9F2B
L0_CONFIG   = $9F2D
L0_MAPBASE  = $9F2E
L0_TILEBASE = $9F2F
L0_HSCROLL  = $9F30
L0_VSCROLL  = $9F32
L1_CONFIG   = $9F34
L1_MAPBASE  = $9F35
L1_TILEBASE = $9F36
L1_HSCROLL  = $9F37
L1_VSCROLL  = $9F39

PALETTE     = $1FA00
SPRITES     = $1FC00

frame       = $02               ; frames shown, modulo 256
seed        = $03               ; 2 bytes
mask        = $05
scratch     = $06               ; 10 bytes

sprite_xl   = $4000
sprite_xh   = $4080
sprite_yl   = $4100
sprite_yh   = $4180

.macro poke address, value
        lda #value
        sta address
.endmacro

; Point data port 0 at a VRAM address, with increment 1.
.macro vseek address
        poke ADDR_L, <(address)
        poke ADDR_M, >(address)
        poke ADDR_H, ^(address) | $10
.endmacro

; Fill VRAM pages with noise; even and odd bytes are ANDed with their own masks.
.macro vnoise address, pages, even, odd
        vseek address
        poke mask, even
        lda #odd
        ldx #pages
        jsr noise
.endmacro

        .org $07FF
        .word $0801
        .word basic_end, 10
        .byte $9E, "2061", 0    ; 10 SYS2061
basic_end:
        .word 0

        sei
        cld
        ldx #$FF
        txs
        stz CTRL
        poke IEN, 1
        poke DC_VIDEO, $01      ; VGA, layers and sprites off
        poke DC_HSCALE, 128
        sta DC_VSCALE
        ldx #3
:       stz L0_HSCROLL,x
        stz L1_HSCROLL,x
        dex
        bpl :-
        stz frame
        poke seed, $5A
        sta seed+1
        vnoise PALETTE, 2, $FF, $0F
        vnoise SPRITES, 4, 0, 0
        jmp main

; A = the next pseudo-random byte (16-bit xorshift). Keeps X and Y.
random: lda seed+1
        lsr
        lda seed
        ror
        eor seed+1
        sta seed+1
        ror
        eor seed
        sta seed
        eor seed+1
        sta seed+1
        rts

noise:  sta scratch
@page:  ldy #128
@pair:  jsr random
        and mask
        sta DATA0
        lda seed
        and scratch
        sta DATA0
        dey
        bne @pair
        dex
        bne @page
        rts

; Busy-wait for the vertical blank, as most games do, though here by polling VERA.
wait_frame:
        lda #1
:       bit ISR
        beq :-
        sta ISR
        inc frame
        rts

; Give the first `count` sprites a random place within the masks.
.macro scatter_sprites count, xh_mask, yh_mask
        .local next
        ldx #count-1
next:   jsr random
        sta sprite_xl,x
        jsr random
        and #xh_mask
        sta sprite_xh,x
        jsr random
        sta sprite_yl,x
        jsr random
        and #yh_mask
        sta sprite_yh,x
        dex
        bpl next
.endmacro

; Move and rewrite the first `count` sprites: 4 bpp, mixed flips and depths 1 to 3.
.macro move_sprites count, image, size
        .local next, depth
        vseek SPRITES
        ldx #0
next:   poke DATA0, <((image) >> 5)
        poke DATA0, >((image) >> 5)
        inc sprite_xl,x
        lda sprite_xl,x
        sta DATA0
        lda sprite_xh,x
        sta DATA0
        dec sprite_yl,x
        lda sprite_yl,x
        sta DATA0
        lda sprite_yh,x
        sta DATA0
        txa
        and #$0F
        bit #$0C
        bne depth
        ora #$0C
depth:  sta DATA0
        txa
        and #$0F
        ora #size
        sta DATA0
        inx
        cpx #count
        bne next
.endmacro
