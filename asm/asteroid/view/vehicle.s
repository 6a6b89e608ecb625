; What drives round the centred site: the unit there, or in a game without units a rover. It is a sprite over the
; close-up, so each time it moves its image is drawn again without the pixels that something nearer hides.

        .include "engine.inc"
        .include "view/closeup.inc"
        .include "view/scene.inc"

        .export vehicle_task, vehicle_draw, vehicle_running
        .import sprites, layout_bank, patch_heights, site_designs, find_centred_stamp

POSE_COUNT      = 4
POSE_LEFT       = 2             ; this and the next face left
BUFFER_TOGGLE   = VRAM_VEHICLE_0 ^ VRAM_VEHICLE_1
BASE_HEIGHT     = 2 * PATCH_MAX_DEPTH
KERB            = 2 * 2         ; it drives over anything lower than this

vehicle = sprites + SPRITE_VEHICLE * SPRITE_SIZE

        .bss
vehicle_running: .res 1         ; 0 while the patch is not the one on the screen
road_step:      .res 1
hidden_buffer:  .res 1          ; 0, or the high byte of BUFFER_TOGGLE
column:         .res 1
ground_row:     .res 1
lift:           .res 1
wheels:         .res 1          ; ground_row + lift: the level of its lowest pixels
image:          .res 1          ; offset of the next column
image_step:     .res 1          ; negative for a mirror image

        .code

.proc vehicle_task
        lda vehicle_running
        beq @done
        lda presenting
        and #PRESENT_VEHICLE
        bne @done
        lda road_step
        inc
        and #ROAD_STEPS - 1
        ; A unit that is only being looked at stays in front, and nothing hides it.
        bit previewed_type
        bmi @step
        lda #0
@step:  sta road_step
        jsr vehicle_draw
        lda #PRESENT_VEHICLE
        tsb presenting
@done:  rts
.endproc

; Draw the hidden image and point the sprite at it. The caller presents it.
;   uses: A, X, Y, the RAM bank
.proc vehicle_draw
        offset = scratch + 4
        pixels_left = scratch + 5
        jsr read_road
        jsr place_sprite
        lda #VERA_INCR_16 | VERA_DECR
        sta VERA_ADDR_H
        stz offset

next_column:
        lda layout_bank
        sta RAM_BANK
        jsr find_cover
        bit previewed_type
        bmi @covered
        lda #0
@covered:
        tay
        lda #VEHICLE_SPRITE_WIDTH * (VEHICLE_HEIGHT - 1)
        ora offset
        sta VERA_ADDR_L
        lda hidden_buffer
        eor #>VRAM_VEHICLE_0
        sta VERA_ADDR_M
        select_bank BANK_STAMPS
        lda #VEHICLE_HEIGHT
        sta pixels_left
        ldx image
pose:   lda tables + TABLE_VEHICLE_IMAGES,x
        dey
        bmi @write
        lda #0
@write: sta VERA_DATA0
        inx
        dec pixels_left
        bne pose
        clc
        lda image
        adc image_step
        sta image
        inc column
        inc offset
        lda offset
        cmp #VEHICLE_WIDTH
        bne next_column
        rts
.endproc

; On bare ground it follows the terrain. Round a building it keeps to the base, and goes behind what is in its way.
;   out: column (of its left edge), ground_row, lift, wheels, and the pose to draw    uses: A, X, Y, the RAM bank
.proc read_road
        select_bank BANK_ROADS
        lda road_step
        sta pointer
        lda #>BANKED_ROADS
        ldx layout_bank
        cpx #BANK_HEXAGON_LAYOUT
        beq @road
        lda #>(BANKED_ROADS + ROAD_SIZE)
@road:  sta pointer + 1
        sec
        lda (pointer)
        sbc #VEHICLE_WIDTH / 2
        sta column
        ldy #ROAD_ROWS
        lda (pointer),y
        sta ground_row
        inc pointer + 1
        ldy #<ROAD_POSES
        lda (pointer),y
        pha
        lda (pointer)
        tay
        pla
        jsr choose_image
        lda patch_heights,y
        ldx view_site
        ldy site_designs,x
        cpy #NO_DESIGN
        beq @lift
        lda #BASE_HEIGHT
@lift:  sta lift
        clc
        adc ground_row
        sta wheels
        rts
.endproc

; A unit has only its side view, which is mirrored on the way back. Keeps Y.
;   in: A = pose    out: the operand of `pose`, image, image_step, and the sprite's depth    uses: A, X
.proc choose_image
        pha
        stz image
        lda #VEHICLE_HEIGHT
        sta image_step
        lda #DEPTH_BEHIND_PANEL
        sta vehicle + SPRITE_DEPTH
        lda scene_in_use
        beq @rover
        phy
        far find_centred_stamp
        ply
        bcc @unit
        stz vehicle + SPRITE_DEPTH
@rover: plx
        lda poses_low,x
        sta vehicle_draw::pose + 1
        lda poses_high,x
        sta vehicle_draw::pose + 2
        rts

@unit:  lda pointer
        sta vehicle_draw::pose + 1
        lda pointer + 1
        sta vehicle_draw::pose + 2
        pla
        cmp #POSE_LEFT
        bcc @done
        lda #STAMP_SIZE - VEHICLE_HEIGHT
        sta image
        lda #<-VEHICLE_HEIGHT
        sta image_step
@done:  rts
.endproc

;   uses: A
.proc place_sprite
        clc
        lda column
        adc #CLOSEUP_X
        sta vehicle + SPRITE_X
        sec
        lda #TOP_LEVEL
        sbc wheels
        lsr
        adc #CLOSEUP_Y - VEHICLE_HEIGHT
        sta vehicle + SPRITE_Y
        lda hidden_buffer
        eor #>BUFFER_TOGGLE
        sta hidden_buffer
        lda vehicle + SPRITE_ADDRESS
        eor #BUFFER_TOGGLE / SPRITE_ADDRESS_UNIT
        sta vehicle + SPRITE_ADDRESS
        rts
.endproc

; Find how much of one of its columns is hidden by the cells between it and the viewer.
;   in: column, with the layout's bank selected    out: A = pixels, from the bottom    uses: X, Y
.proc find_cover
        rows = scratch
        cover = scratch + 2
        ldx column
        lda BANKED_RAM + LAYOUT_COLUMN_OFFSETS,x
        sta pointer
        inc
        sta rows                ; a cell's far row is the next entry's near row
        lda BANKED_RAM + LAYOUT_COLUMN_PAGES,x
        sta pointer + 1
        inc
        sta rows + 1
        lda wheels
        sta cover

        ldy #0
@entry: lda (pointer),y
        beq @done
        tax
        lda ground_row
        cmp (rows),y
        bcc @underfoot
        jsr @raise
        iny
        bra @entry
@underfoot:
        lda lift
        adc #KERB
        cmp patch_heights,x
        bcs @done
        jsr @raise
@done:  sec
        lda cover
        sbc wheels
        lsr
        rts

@raise: clc
        lda (rows),y
        adc patch_heights,x
        cmp cover
        bcc @lower
        sta cover
@lower: rts
.endproc

        .rodata
poses_low:
    .repeat POSE_COUNT, number
        .byte <(tables + TABLE_VEHICLE_IMAGES + number * STAMP_SIZE)
    .endrepeat
poses_high:
    .repeat POSE_COUNT, number
        .byte >(tables + TABLE_VEHICLE_IMAGES + number * STAMP_SIZE)
    .endrepeat
