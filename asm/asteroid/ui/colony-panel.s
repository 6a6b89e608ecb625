; What the panel and the build menu show of the colony.

        .include "engine.inc"
        .include "colony/colony.inc"

        .export colony_check_site, colony_draw_gauges
        .import gauge_draw, line_add_number

        .segment "UI"

;   in: X = site, Y = building    out: carry set if it may not be built, with the line of text    uses: A, X, Y
.proc colony_check_site
        lda #ORDER_BUILD
        far colony_check
        bcc @done
        line_begin "THAT CANNOT BE BUILT HERE."
        sec
@done:  rts
.endproc

; The home net's first goods.
.proc colony_draw_gauges
        ldy #GAUGE_COUNT - 1
@gauge: phy
        line_begin ""
        ply
        phy
        lda net_stock_low,y
        ldx net_stock_high,y
        jsr line_add_number
        plx
        phx
        lda net_stock_low,x
        far gauge_draw
        ply
        dey
        bpl @gauge
        rts
.endproc
