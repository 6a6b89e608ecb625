; The colony's rules, as far as the engine needs them: the clock, and where a building may go.
; The engine calls the five routines that are exported here, and reads colony_sol.

        .include "engine.inc"

        .export colony_begin, colony_tick, colony_order, colony_check_site, colony_draw_gauges, colony_sol
        .import game_speed, site_designs, site_build, site_neighbour, sectors_of_site, view_redraw
        .import panel_refresh, gauge_draw, ticker_say, ticker_say_now, ticker_idle
        .import line_clear, line_add_name, line_add_byte

HEADQUARTERS    = 0             ; the first design
ADVICE_PERIOD   = 16            ; ticks; a power of two
BAR_A_BUILDING  = 4

        .bss
colony_sol:     .res 2
sol_ticks:      .res 1
building_counts: .res MAX_DESIGNS

        .segment "COLONY"

.proc colony_begin
        lda #1
        sta game_speed
        sta colony_sol
        line_begin "WELCOME, COMMANDER."
        lda #INK_WHITE
        jsr ticker_say
        ; falls through
.endproc

.proc give_advice
        lda building_counts + HEADQUARTERS
        bne @founded
        line_begin "CLICK THE ASTEROID TO PICK A SITE, THEN BUILD YOUR HEADQUARTERS."
        bra @say
@founded:
        line_begin "PICK A SITE NEXT TO YOUR COLONY, THEN BUILD ON IT."
@say:   lda #INK_AMBER
        jmp ticker_say
.endproc

; In the rules job: one game tick, which is one step of the rotation.
.proc colony_tick
        inc rotation
        lda #FLAG_DRAW
        tsb FLAG
        inc sol_ticks
        bne @clock
        inc colony_sol
        bne @clock
        inc colony_sol + 1
@clock: lda #PANEL_CLOCK
        jsr panel_refresh
        lda sol_ticks
        and #ADVICE_PERIOD - 1
        bne @done
        jsr ticker_idle
        bne @done
        jmp give_advice
@done:  rts
.endproc

; In the rules job, between ticks.
;   in: A = ORDER_BUILD, X = site, Y = design
.proc colony_order
        phx
        phy
        jsr colony_check_site
        plx
        bcs @refused
        inc building_counts,x
        jsr line_clear
        jsr line_add_name
        txa
        plx
        jsr site_build
        line_append " BUILT."
        lda #INK_GREEN
        jsr ticker_say_now
        lda #PANEL_GAUGES
        jsr panel_refresh
        jmp view_redraw
@refused:
        plx
        lda #INK_RED
        jmp ticker_say_now
.endproc

; May this be built here?
;   in: X = site, Y = design    out: carry set if not, with the reason in the line of text    uses: A, X, Y
.proc colony_check_site
        lda site_designs,x
        cmp #NO_DESIGN
        beq @vacant
        line_begin "THIS SITE IS TAKEN. PICK AN EMPTY ONE NEXT TO IT."
        sec
        rts

@vacant:
        cpy #HEADQUARTERS
        bne @later_building
        lda building_counts + HEADQUARTERS
        cmp #1
        bcc @done
        line_begin "A COLONY HAS ONLY ONE HEADQUARTERS."
        sec
@done:  rts

@later_building:
        lda building_counts + HEADQUARTERS
        bne check_neighbours
        line_begin "HEADQUARTERS MUST BE BUILT FIRST."
        sec
        rts
.endproc

;   in: X = site    out: as colony_check_site
.proc check_neighbours
        jsr sectors_of_site
        tay
@next:  dey
        bmi @alone
        jsr site_neighbour
        phx
        tax
        lda site_designs,x
        plx
        cmp #NO_DESIGN
        beq @next
        rts
@alone: line_begin "TOO FAR OUT. BUILD NEXT TO ONE OF YOUR BUILDINGS."
        sec
        rts
.endproc

; Each gauge counts the buildings that see to its need.
.proc colony_draw_gauges
        ldx #GAUGE_COUNT - 1
@gauge: phx
        ldy gauge_designs,x
        lda building_counts,y
        pha
        jsr line_clear
        jsr line_add_byte
        pla
        cmp #256 / BAR_A_BUILDING
        bcc @bar
        lda #256 / BAR_A_BUILDING - 1
@bar:   asl
        asl
        plx
        phx
        far gauge_draw
        plx
        dex
        bpl @gauge
        rts
.endproc

; Energy, water, food, ore and people
gauge_designs:
        .byte 1, HEADQUARTERS, 2, 4, 3
