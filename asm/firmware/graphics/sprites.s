; The sprite calls. Sprite n's image is the 4 KB from VRAM_SPRITE_IMAGES + n * $1000, at 8 bits a pixel;
; only the first eight of those lie below the text screen.

.include "firmware.inc"

.export set_sprite_image, set_sprite_position

IMAGE_SLOTS     = 8
SLOT_PAGES_SHIFT = 4
SMALLEST_SIZE   = 8
LARGEST_SIZE    = 64
COLOR_OF_ONE    = 1
COLOR_OF_ZERO   = 16            ; black that is not transparent

number      = scratch
width       = scratch + 1
height      = scratch + 2
use_mask    = scratch + 3       ; bit 7
full_width  = scratch + 4
full_height = scratch + 5
size_bits   = scratch + 6
pixel_bits  = scratch + 7
mask_bits   = scratch + 8
bits_left   = scratch + 9
pixels      = scratch + 10
mask        = scratch + 12

.code

; sprite_set_image.
;   in: A = sprite, X = width, Y = height, r0 = pixels, r2L = bits a pixel, r1 = mask if carry is set
;   out: carry set if the hardware cannot show it
.proc set_sprite_image
    ror use_mask
    sta number
    stx width
    sty height
    cmp #IMAGE_SLOTS
    bcs refuse
    lda r2L
    cmp #1
    beq depth_known
    bit use_mask
    bmi refuse
    cmp #4
    beq depth_known
    cmp #8
    bne refuse
depth_known:
    lda height
    jsr round_up
    bcs refuse
    sta full_height
    txa
    asl
    asl
    sta size_bits
    lda width
    jsr round_up
    bcs refuse
    sta full_width
    txa
    tsb size_bits
    jsr write_image
    jsr write_attributes
    clc
    rts
refuse:
    sec
    rts
.endproc

; in: A = pixels   out: A = the hardware's next size, X = its code, carry set if there is none
.proc round_up
    sta bits_left
    lda #SMALLEST_SIZE
    ldx #0
next:
    cmp bits_left
    bcs found
    inx
    asl
    cmp #LARGEST_SIZE + 1
    bcc next
    rts
found:
    clc
    rts
.endproc

; out: A = the image's page in the upper half of video memory
.proc find_image
    lda number
    .repeat ::SLOT_PAGES_SHIFT
        asl
    .endrepeat
    adc #>VRAM_SPRITE_IMAGES
    rts
.endproc

; Each row of the source starts on a byte. What the hardware's size adds is transparent.
.proc write_image
    stz VERA_CTRL
    vera_seek VRAM_SPRITE_IMAGES
    jsr find_image
    sta VERA_ADDR_M
    copy_word pixels, r0
    copy_word mask, r1
    ldy #0
next_row:
    stz bits_left
    ldx #0
next_pixel:
    lda #0
    cpx width
    bcs :+
    cpy height
    bcs :+
    jsr read_pixel
:   sta VERA_DATA0
    inx
    cpx full_width
    bcc next_pixel
    iny
    cpy full_height
    bcc next_row
    rts
.endproc

; out: A = colour
.proc read_pixel
    lda bits_left
    bne :+
    lda #8
    sta bits_left
    lda (pixels)
    sta pixel_bits
    increment_word pixels
    lda #$FF
    sta mask_bits
    bit use_mask
    bpl :+
    lda (mask)
    sta mask_bits
    increment_word mask

:   phx
    ldx r2L
    lda #0
:   asl pixel_bits
    rol
    dec bits_left
    dex
    bne :-
    ldx r2L
    dex
    bne done
    lsr
    lda #COLOR_OF_ZERO
    bcc :+
    lda #COLOR_OF_ONE
:   asl mask_bits
    bcs done
    lda #0
done:
    plx
    rts
.endproc

.proc write_attributes
    lda number
    ldx #0
    jsr seek_attribute
    ; The attribute is the address divided by 32.
    jsr find_image
    ldx #^VRAM_SPRITE_IMAGES
    stx pointer
    .repeat 3
        asl
        rol pointer
    .endrepeat
    sta VERA_DATA0
    lda pointer
    ora #SPRITE_8BPP
    sta VERA_DATA0
    lda number
    ldx #SPRITE_DEPTH + 1
    jsr seek_attribute
    lda size_bits
    asl
    asl
    asl
    asl
    sta VERA_DATA0
    rts
.endproc

; in: A = sprite, X = offset in its attributes   uses: A, X
.proc seek_attribute
    stz VERA_CTRL
    stx VERA_ADDR_L
    pha
    asl
    asl
    asl
    tsb VERA_ADDR_L
    pla
    .repeat 5
        lsr
    .endrepeat
    ora #>VRAM_SPRITE_ATTRIBUTES
    sta VERA_ADDR_M
    lda #^VRAM_SPRITE_ATTRIBUTES | VERA_INCR_1
    sta VERA_ADDR_H
    rts
.endproc

; sprite_set_position.   in: A = sprite, r0 = x, negative to hide it, r1 = y   uses: A, X
.proc set_sprite_position
    bit r0H
    bmi hide
    ldx #SPRITE_POSITION
    jsr seek_attribute
    .repeat 4, part
        lda r0 + part
        sta VERA_DATA0
    .endrepeat
    lda #SPRITE_IN_FRONT
    sta VERA_DATA0
    lda #VERA_SPRITES_ENABLE
    tsb VERA_DC_VIDEO
    rts
hide:
    ldx #SPRITE_DEPTH
    jsr seek_attribute
    stz VERA_DATA0
    rts
.endproc
