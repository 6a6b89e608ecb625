; Moving the view from site to site. The roll is carried along each step, so the ground never spins under the player.
; Each exported routine keeps the RAM bank.

        .include "engine.inc"

        .export site_list, slot_of_site, load_site_list, map_page, nearest_sector
        .export view_step, view_go_to, view_north_up, view_set_zoom, site_at_point
        .import view_redraw, select_list, screen_to_source, globe_pixel

NO_DIRECTION    = $FF
FX_MAP_MARGIN   = (256 - SOURCE_SIZE) / 2

        .bss
site_list:      .res LIST_SIZE  ; the centred site's
slot_of_site:   .res SITE_COUNT ; NO_SLOT if out of sight
map_page:       .res 1          ; of the generic map for its class, in bank BANK_MAPS + zoom
last_request:   .res 1
drift:          .res 1          ; how far the last step fell short of its request, anticlockwise
destination:    .res 1

        .code

; Copy the centred site's list to low RAM, and invert it.
;   uses: A, X, Y
.proc load_site_list
        lda RAM_BANK
        pha
        ldx view_site
        jsr select_list
        ldy #LIST_SIZE - 1
@copy:  lda (pointer),y
        sta site_list,y
        dey
        bpl @copy
        pla
        sta RAM_BANK

        .assert MAP_SIZE = 8 * 256, error, "three shifts make a class into pages"
        lda site_list + LIST_CLASS
        .repeat 3
        asl
        .endrepeat
        ora #>BANKED_RAM
        sta map_page

        lda #NO_SLOT
        ldx #SITE_COUNT - 1
@hide:  sta slot_of_site,x
        dex
        bpl @hide
        ldy #0
@slot:  ldx site_list + LIST_SITES,y
        bmi @done
        tya
        sta slot_of_site,x
        iny
        bra @slot
@done:  rts
.endproc

; Find the centred site's sector that points nearest to a direction on the screen.
;   in: A = angle    out: X = sector, A = the angle less the sector's    uses: Y
.proc nearest_sector
        wanted = scratch
        least = scratch + 1
        clc
        adc view_roll
        sta wanted
        lda #$FF
        sta least
        ldy site_list + LIST_SECTORS
        dey
@sector:
        sec
        lda wanted
        sbc site_list + LIST_BEARINGS,y
        bpl @compare
        eor #$FF
        inc
@compare:
        cmp least
        bcs @next
        sta least
        tya
        tax
@next:  dey
        bpl @sector
        sec
        lda wanted
        sbc site_list + LIST_BEARINGS,x
        rts
.endproc

; Step to a neighbour, so that the edge just crossed keeps its direction on the screen.
;   in: X = sector    uses: A, X, Y
.proc cross_edge
        sec
        lda view_roll
        sbc site_list + LIST_BEARINGS,x
        eor #HALF_TURN
        sta view_roll
        lda site_list + LIST_BACK_SECTORS,x
        pha
        lda site_list + LIST_SITES + 1,x
        sta view_site
        jsr load_site_list
        plx
        clc
        lda view_roll
        adc site_list + LIST_BEARINGS,x
        sta view_roll
        rts
.endproc

; Move one site. While one direction repeats, each step makes up for the last one's error, so the course stays straight.
;   in: A = angle on the screen    uses: A, X, Y
.proc view_step
        cmp last_request
        sta last_request
        bne @aim
        clc
        adc drift
@aim:   jsr nearest_sector
        sta drift
        jsr cross_edge
        jmp view_redraw
.endproc

; Centre a site: by ordinary steps if it is in sight, and otherwise at once, with north up.
;   in: A = site    uses: A, X, Y
.proc view_go_to
        sta destination
@step:  ldx destination
        ldy slot_of_site,x
        beq start_new_course
        bmi @jump
        lda RAM_BANK
        pha
        select_bank BANK_MAPS
        lda map_page
        ora #>MAP_HEADINGS
        sta pointer + 1
        lda #<MAP_HEADINGS
        sta pointer
        lda (pointer),y
        tax
        pla
        sta RAM_BANK
        jsr cross_edge
        bra @step

@jump:  stx view_site
        jsr load_site_list
        ; falls through
.endproc

;   uses: A, X, Y
.proc view_north_up
        sec
        lda site_list + LIST_NORTH
        sbc #QUARTER_TURN
        sta view_roll
        ; falls through
.endproc

.proc start_new_course
        lda #NO_DIRECTION
        sta last_request
        jmp view_redraw
.endproc

; Does nothing for a zoom that does not exist.
;   in: A = zoom, 0 the widest    uses: A, X, Y
.proc view_set_zoom
        cmp #ZOOM_COUNT
        bcs @done
        sta view_zoom
        jmp view_redraw
@done:  rts
.endproc

; Find the site under a point of the globe.
;   in: X = column, Y = row    out: A = site; carry set if the point is in space    uses: X, Y
.proc site_at_point
        jsr globe_pixel
        beq @space
        txa
        sec
        sbc #GLOBE_CENTRE_X
        tax
        tya
        sec
        sbc #GLOBE_CENTRE_Y
        tay
        jsr screen_to_source

        .assert CLICK_SQUARE = 4 && CLICK_GRID = 32, error, "the shifts below assume these"
        sec
        lda position + 1
        sbc #FX_MAP_MARGIN
        bmi @space
        lsr
        lsr
        tay
        sec
        lda position + 3
        sbc #FX_MAP_MARGIN
        bmi @space
        and #<-CLICK_SQUARE
        stz pointer + 1
        .repeat 3
        asl
        rol pointer + 1
        .endrepeat
        sta pointer
        lda map_page
        ora #>MAP_CLICKS
        tsb pointer + 1

        ldx RAM_BANK
        clc
        lda view_zoom
        adc #BANK_MAPS
        sta RAM_BANK
        lda (pointer),y
        stx RAM_BANK
        tax
        bmi @space
        lda site_list + LIST_SITES,x
        clc
        rts
@space: sec
        rts
.endproc
