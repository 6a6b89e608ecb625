; Turns clicks and keys into hot spots. There are two layers: the screen's own, and a menu's over it.
; Every hot spot has its key in the same entry, so the keyboard can do all that the mouse does.

        .include "engine.inc"
        .include "ui/hot-spots.inc"

        .export get_location, get_key_location, hot_spot_act, screen_set, overlay_set, overlay_clear

SCREEN_LAYER    = 0
OVERLAY_LAYER   = 1
LAYER_COUNT     = 2
HANDLER_SIZE    = 2

        .bss
layers_low:     .res LAYER_COUNT
layers_high:    .res LAYER_COUNT        ; 0 for no layer
layer_banks:    .res LAYER_COUNT
found_layer:    .res 1

        .code

;   in: A, X = low and high address of a layer in the selected bank    uses: A, Y
.proc screen_set
        ldy #SCREEN_LAYER
        bra set_layer
.endproc

;   uses: A, X, Y
.proc overlay_clear
        ldx #0
        ; falls through
.endproc

;   in: as screen_set    uses: A, Y
.proc overlay_set
        ldy #OVERLAY_LAYER
        ; falls through
.endproc

.proc set_layer
        sta layers_low,y
        txa
        sta layers_high,y
        lda RAM_BANK
        sta layer_banks,y
        rts
.endproc

wanted_key = scratch
wanted_x = scratch + 1
wanted_y = scratch + 2

; Find the hot spot that a key stands for.
;   in: A = key, not NO_KEY    out: A = hot spot, or HOT_NONE    uses: X, Y, the RAM bank
.proc get_key_location
        sta wanted_key
        bra search_layers
.endproc

; Find the hot spot under a screen position.
;   in: X = column, Y = row    out: A = hot spot, or HOT_NONE    uses: X, Y, the RAM bank
.proc get_location
        stz wanted_key
        stx wanted_x
        sty wanted_y
        ; falls through
.endproc

.proc search_layers
        ldx #OVERLAY_LAYER
@layer: stx found_layer
        jsr select_layer
        beq @next_layer
        lda #HANDLER_SIZE
@spot:  clc
        adc pointer
        sta pointer
        bcc @test
        inc pointer + 1
@test:  lda (pointer)
        beq @next_layer
        jsr matches
        lda #SPOT_SIZE
        bcs @spot
        lda (pointer)
        rts
@next_layer:
        dex
        bpl @layer
        lda #HOT_NONE
        rts
.endproc

;   in: pointer = a hot spot    out: carry clear if it is the one wanted    uses: A, Y
.proc matches
        lda wanted_key
        beq @position
        ldy #SPOT_KEY
        eor (pointer),y
        cmp #1
        rts
@position:
        ldy #SPOT_LEFT
        sec
        lda wanted_x
        sbc (pointer),y
        ldy #SPOT_WIDTH
        cmp (pointer),y
        bcs @done
        ldy #SPOT_TOP
        sec
        lda wanted_y
        sbc (pointer),y
        ldy #SPOT_HEIGHT
        cmp (pointer),y
@done:  rts
.endproc

;   in: X = layer    out: pointer, with its bank selected; Z set if there is none    uses: A
.proc select_layer
        lda layer_banks,x
        sta RAM_BANK
        lda layers_low,x
        sta pointer
        lda layers_high,x
        sta pointer + 1
        rts
.endproc

; Give the hot spot that was last found to its layer's handler.
;   in: A = hot spot, or HOT_NONE    uses: everything
.proc hot_spot_act
        cmp #HOT_NONE
        beq @done
        pha
        ldx found_layer
        jsr select_layer
        lda (pointer)
        sta scratch
        ldy #1
        lda (pointer),y
        sta scratch + 1
        pla
        jmp (scratch)
@done:  rts
.endproc
