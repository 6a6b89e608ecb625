; Fog, roads and mines. They are put into the cells' day and night colours, so both views show them at no cost a frame.

        .include "engine.inc"
        .include "view/scene.inc"

        .export scene_begin, scene_catch_up, scene_stale, shown_grounds
        .import show_ground, light_site, point_at_site, paint_slot, slot_of_site, site_designs
        .import closeup_stale, closeup_age, stamps_stale, find_changed_ground

HUB_PLACE       = 0             ; of a sector's cells
SPOKE_PLACES    = %0100100
MINE_PLACE      = 1

        .segment "SCENE"
shown_grounds:  .res SITE_COUNT ; the GROUND_ bits that the cells' colours hold
site_blasts:    .res SITE_COUNT

        .bss
scene_in_use:   .res 1
scene_stale:    .res 1
selected_unit:  .res 1
previewed_type: .res 1
site_marks:     .res SITE_COUNT
any_marks:      .res 1

        .code

; Empty the scene, for a world whose cells have just been given their own colours.
;   uses: X
.proc scene_begin
        ldx #SITE_COUNT - 1
@site:  stz shown_grounds,x
        stz site_blasts,x
        stz site_marks,x
        dex
        bpl @site
        stz any_marks
        stz scene_in_use
        stx selected_unit
        stx previewed_type
        stx stamps_stale
        rts
.endproc

; Keeps X, Y and the RAM bank.
.proc scene_changed
        lda #FLAG_DRAW
        sta scene_stale
        tsb FLAG
        rts
.endproc

; In the view job: bring the cells and the source picture up to date. If a move drops this, the job starts it again.
;   uses: everything
.proc scene_catch_up
        ldx #SITE_COUNT
@site:  far find_changed_ground
        bmi @done
        phx
        jsr colour_ground
        jsr light_site
        plx
        ldy slot_of_site,x
        bmi @painted
        cpy #LAST_NEIGHBOUR + 1
        bcs @paint
        lda #1
        sta closeup_stale
        stz closeup_age
@paint: phx
        jsr paint_slot
        plx
@painted:
        give_way
        bra @site
@done:  rts
.endproc

; A building keeps its own cells, so only the ground round it changes.
;   in: X = site, A = GROUND_ bits    out: pointer = the site    uses: A, X, Y, the RAM bank
.proc colour_ground
        look = scratch
        first_cell = scratch + 1
        sta shown_grounds,x
        sta look
        jsr point_at_site
        stz first_cell
        lda site_designs,x
        cmp #NO_DESIGN
        beq @cells
        lda #SITE_CELLS
        sta first_cell
@cells: ldy #SITE_ALL_CELLS

@cell:  dey
        lda cell_features,y
        and look
        beq @ground
        ldx #PALETTE_ROAD
        cmp #GROUND_MINED
        bne @feature
        ldx #PALETTE_MINE
@feature:
        txa
        inx
        bra @store
@ground:
        bit look
        bmi @fog
        jsr show_ground
        bra @next
@fog:   select_bank BANK_GROUND
        lda (pointer),y
        and #RAMP_LENGTH - 1
        tax
        lda fog_by_day,x
        pha
        lda fog_by_night,x
        tax
        pla
@store: pha
        select_bank BANK_DAY
        pla
        sta (pointer),y
        select_bank BANK_NIGHT
        txa
        sta (pointer),y
@next:  cpy first_cell
        bne @cell
        rts
.endproc

        .rodata
; For each cell, the GROUND_ bits that give it a colour
cell_features:
    .repeat 6, sector
        .repeat SECTOR_SITE_CELLS, place
        .byte (place = HUB_PLACE) * GROUND_ROADS | (SPOKE_PLACES >> place & 1) << sector | (place = MINE_PLACE) * GROUND_MINED
        .endrepeat
    .endrepeat
        .res SITE_ALL_CELLS - SITE_CELLS, 0

.macro fog_ramp first, end
    .repeat RAMP_LENGTH, shade
        .byte first + shade * (end - first) / RAMP_LENGTH
    .endrepeat
.endmacro

fog_by_day:     fog_ramp PALETTE_UNITS, PALETTE_NIGHT_FOG
fog_by_night:   fog_ramp PALETTE_NIGHT_FOG, PALETTE_ROAD
