; Finds where a site is on the screen: the opposite of site_at_point.

        .include "engine.inc"

        .export site_to_point
        .import slot_of_site, map_page, multiply, multiply_add, sine, cosine

        .bss
least_x:        .res 1
most_x:         .res 1
least_y:        .res 1
most_y:         .res 1

        .code

; The point is the middle of the site's squares in the click map, turned by the roll. It is drawn in by a sixteenth,
; which allows for the widest zoom's squash and trim. Keeps the RAM bank.
;   in: X = site    out: X = column, Y = row; carry set if it is out of sight    uses: A
.proc site_to_point
        wanted = scratch
        row = scratch + 1
        lda slot_of_site,x
        cmp #NO_SLOT
        bne @search
        rts
@search:
        sta wanted
        lda RAM_BANK
        pha
        clc
        lda map_page
        adc #>MAP_CLICKS
        sta pointer + 1
        stz pointer
        lda view_zoom
        adc #BANK_MAPS
        sta RAM_BANK
        lda #$FF
        sta least_x
        sta least_y
        stz most_x
        stz row

@row:   ldy #CLICK_GRID - 1
        lda wanted
@square:
        cmp (pointer),y
        bne @next
        jsr widen_bounds
@next:  dey
        bpl @square
        clc
        lda pointer
        adc #CLICK_GRID
        sta pointer
        bcc @same_page
        inc pointer + 1
@same_page:
        inc row
        lda row
        cmp #CLICK_GRID
        bne @row
        pla
        sta RAM_BANK
        lda least_y
        bpl turn_to_screen
        rts
.endproc

; Keeps A and Y.
;   in: Y = column, scratch + 1 = row, which never goes back
.proc widen_bounds
        ldx scratch + 1
        stx most_y
        cpx least_y
        bcs @columns
        stx least_y
@columns:
        cpy least_x
        bcs @right
        sty least_x
@right: cpy most_x
        bcc @done
        sty most_x
@done:  rts
.endproc

;   out: as site_to_point
.proc turn_to_screen
        .assert CLICK_SQUARE = 4, error, "twice the sum of two squares is their middle in pixels"
        clc
        adc most_y
        asl
        sbc #SOURCE_SIZE / 2 - CLICK_SQUARE / 2 - 1
        sta most_y
        clc
        lda least_x
        adc most_x
        asl
        sbc #SOURCE_SIZE / 2 - CLICK_SQUARE / 2 - 1
        sta most_x

        lda view_roll
        jsr @project
        adc #GLOBE_CENTRE_Y
        tay
        clc
        lda view_roll
        adc #QUARTER_TURN
        jsr @project
        adc #GLOBE_CENTRE_X
        tax
        clc
        rts

        ; x sin A + y cos A, with the carry clear
@project:
        pha
        jsr sine
        lda most_x
        jsr multiply
        pla
        jsr cosine
        lda most_y
        jsr multiply_add
        lda product + 1
        .repeat 4
        cmp #$80
        ror
        .endrepeat
        eor #$FF
        sec
        adc product + 1
        clc
        rts
.endproc
