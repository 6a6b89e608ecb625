; The changing parts of the panel: the centred site, the clock and the gauges. Whoever changes what one shows asks
; for it with panel_refresh, and the task draws one part each time it runs.

        .include "engine.inc"

        .export panel_refresh, panel_task, panel_begin, gauge_draw
        .import box_fill, box_bevel, text_left, text_right, text_centre, multiply, game_speed
        .import line_add, line_add_char, line_add_name, line_add_byte, line_add_number, line_add_signed
        .import line_add_two_digits, site_read, record_read, site_designs, menu_refresh
        .import line_clear, colony_sol, colony_draw_gauges

MAX_LEVEL       = 3
PIP_PITCH       = 4
PIPS_X          = TITLE_X + TITLE_WIDTH - MAX_LEVEL * PIP_PITCH - 3
TITLE_TEXT_X    = TITLE_X + 4
TITLE_TEXT_Y    = TITLE_Y + 3
LEVEL_WIDTH     = 14

FACT_PITCH      = 8
FACT_LABEL_WIDTH = 18
FACT_VALUE_WIDTH = FACTS_WIDTH - FACT_LABEL_WIDTH - 6

CORNER_Y        = 172
CORNER_WIDTH    = 36
ZOOM_LAMP_PITCH = 5

GAUGE_TEXT_X    = 13
GAUGE_BAR_WIDTH = 34

SUNSET_TIME     = 192           ; 18:00, in 256ths of a day

        .bss
stale_parts:    .res 1

        .code

; Keeps X, Y and the RAM bank.
;   in: A = PANEL_ bits
.proc panel_refresh
        tsb stale_parts
        lda #FLAG_PANEL
        tsb FLAG
        rts
.endproc

.proc panel_task
        far draw_next_part
        lda stale_parts
        bne panel_refresh
        rts
.endproc

        .segment "UI"

; Draw the words that never change, and ask for the rest.
.proc panel_begin
        set_pen BUILD_BUTTON_X, BUILD_BUTTON_Y
        set_colours INK_WHITE, INK_AMBER
        ldx #BUILD_BUTTON_WIDTH
        ldy #BUILD_BUTTON_HEIGHT
        jsr box_bevel
        set_pen BUILD_BUTTON_X + 1, BUILD_BUTTON_Y + 3
        set_colours INK_DEEP, INK_AMBER
        line_begin "BUILD"
        lda #BUILD_BUTTON_WIDTH - 2
        jsr text_centre

        set_pen FACTS_X + 3, FACTS_Y + 3
        set_colours INK_LABEL, INK_DEEP
        line_begin "ALT"
        jsr @label
        line_begin "ORE"
        jsr @label
        line_begin "ICE"
        jsr @label
        line_begin "LAT"
        jsr @label
        lda #PANEL_SITE | PANEL_CLOCK | PANEL_GAUGES
        jmp panel_refresh

@label: lda #FACT_LABEL_WIDTH
        jsr text_left
        ; falls through
.endproc

.proc next_fact
        clc
        lda pen_y
        adc #FACT_PITCH
        sta pen_y
        rts
.endproc

.proc draw_next_part
        lda #PANEL_SITE
        trb stale_parts
        beq @not_site
        jsr draw_title
        jsr draw_facts
        jmp draw_corners
@not_site:
        lda #PANEL_MENU
        trb stale_parts
        beq @not_menu
        jmp menu_refresh
@not_menu:
        lda #PANEL_CLOCK
        trb stale_parts
        beq @gauges
        jmp draw_clock
@gauges:
        stz stale_parts
        far colony_draw_gauges
        rts
.endproc

; A building's name and level, or the kind of ground.
.proc draw_title
        jsr line_clear
        ldx view_site
        lda site_designs,x
        cmp #NO_DESIGN
        beq @ground
        tax
        jsr line_add_name
        ldy #RECORD_LEVEL
        jsr record_read
        bra @draw
@ground:
        lda #BANK_GROUND
        ldy #SITE_TERRAIN
        jsr site_read
        asl
        tay
        lda terrain_names,y
        ldx terrain_names + 1,y
        jsr line_add
        lda #0

@draw:  pha
        set_pen TITLE_TEXT_X, TITLE_TEXT_Y
        set_colours INK_WHITE, INK_RAISED
        lda #PIPS_X - LEVEL_WIDTH - TITLE_TEXT_X
        jsr text_left
        jsr line_clear
        pla
        pha
        beq @level
        line_append "LV"
@level: set_pen PIPS_X - LEVEL_WIDTH, TITLE_TEXT_Y
        set_colours INK_LIGHT, INK_RAISED
        lda #LEVEL_WIDTH
        jsr text_left
        pla
        ; falls through
.endproc

;   in: A = level, or 0 to show none
.proc draw_pips
        pha
        set_pen PIPS_X, TITLE_TEXT_Y
        ldy #0
@pip:   iny
        sty scratch
        ldx #INK_RAISED * BOTH_NIBBLES
        pla
        pha
        beq @fill
        ldx #INK_DEEP * BOTH_NIBBLES
        cmp scratch
        bcc @fill
        ldx #INK_AMBER * BOTH_NIBBLES
@fill:  stx paper
        phy
        ldx #PIP_PITCH - 1
        ldy #FONT_HEIGHT - 1
        jsr box_fill
        ply
        clc
        lda pen_x
        adc #PIP_PITCH
        sta pen_x
        cpy #MAX_LEVEL
        bne @pip
        pla
        rts
.endproc

; The site's height, how many of its cells show ore and ice, and its latitude.
.proc draw_facts
        set_pen FACTS_X + 3 + FACT_LABEL_WIDTH, FACTS_Y + 3
        set_colours INK_WHITE, INK_DEEP
        jsr line_clear
        lda #BANK_HEIGHT
        ldx view_site
        ldy #SITE_BASE
        jsr site_read
        sec
        sbc #WORLD_MEAN_HEIGHT
        jsr line_add_signed
        jsr @show
        set_colours INK_ORANGE, INK_DEEP
        ldy #SITE_ORE
        jsr @count
        set_colours INK_CYAN, INK_DEEP
        ldy #SITE_ICE
        jsr @count
        set_colours INK_GREEN, INK_DEEP
        ldy #SITE_LATITUDE
        jsr @read
        jsr line_add_signed
        bra @show

@count: jsr @read
        jsr line_add_byte
@show:  lda #FACT_VALUE_WIDTH
        jsr text_right
        jmp next_fact

@read:  jsr line_clear
        lda #BANK_GROUND
        ldx view_site
        jmp site_read
.endproc

; The site's number and the zoom under the globe, and the lamps between the zoom buttons.
.proc draw_corners
        set_colours INK_LABEL, INK_CLEAR
        set_pen CLOCK_X, CORNER_Y
        line_begin "SITE "
        lda view_site
        jsr line_add_byte
        lda #CORNER_WIDTH
        jsr text_left
        set_pen GLOBE_SIZE - CORNER_WIDTH / 2 - 4, CORNER_Y
        jsr line_clear
        lda view_zoom
        asl
        tay
        lda zoom_names,y
        ldx zoom_names + 1,y
        jsr line_add
        lda #CORNER_WIDTH / 2
        jsr text_right

        set_pen ZOOM_BUTTON_X + 3, ZOOM_BUTTON_IN_Y + ZOOM_BUTTON_SIZE + 3
        ldy #ZOOM_COUNT - 1
@lamp:  lda #INK_BLACK * BOTH_NIBBLES
        cpy view_zoom
        bne @fill
        lda #INK_CYAN * BOTH_NIBBLES
@fill:  sta paper
        phy
        ldx #ZOOM_BUTTON_SIZE - 6
        ldy #ZOOM_LAMP_PITCH - 3
        jsr box_fill
        ply
        clc
        lda pen_y
        adc #ZOOM_LAMP_PITCH
        sta pen_y
        dey
        bpl @lamp
        rts
.endproc

; The day, and the sun's time at the centred site.
.proc draw_clock
        set_pen CLOCK_X, CLOCK_Y
        set_colours INK_LIGHT, INK_CLEAR
        line_begin "SOL "
        lda colony_sol
        ldx colony_sol + 1
        jsr line_add_number
        lda #CLOCK_WIDTH
        jsr text_left

        lda game_speed
        bne @running
        set_colours INK_AMBER, INK_CLEAR
        line_begin "PAUSED"
        bra @show
@running:
        set_colours INK_LABEL, INK_CLEAR
        jsr line_clear
        lda #BANK_SUNSET
        ldx view_site
        ldy #SITE_SUNSET
        jsr site_read
        eor #$FF
        sec
        adc rotation
        clc
        adc #SUNSET_TIME
        ldx #24
        jsr @part
        lda #':'
        jsr line_add_char
        lda product
        ldx #60
        jsr @part
@show:  set_pen CLOCK_X, CLOCK_Y + LINE_HEIGHT
        lda #CLOCK_WIDTH
        jmp text_left

        ; Adds A 256ths of X, and leaves the fraction in `product`.
@part:  sta factor
        stz factor + 1
        txa
        jsr multiply
        lda product + 1
        jmp line_add_two_digits
.endproc

; Draw one of the five gauges, with the line of text as its value.
;   in: X = gauge, A = how much of its bar is lit, up to GAUGE_BAR_WIDTH    uses: A, X, Y
.proc gauge_draw
        pha
        phx
        lda gauge_columns,x
        sta pen_x
        lda #GAUGE_Y + 2
        sta pen_y
        set_colours INK_WHITE, INK_DEEP
        lda #GAUGE_BAR_WIDTH
        jsr text_left

        lda #GAUGE_Y + 9
        sta pen_y
        plx
        lda gauge_inks,x
        sta paper
        pla
        cmp #GAUGE_BAR_WIDTH
        bcc @lit
        lda #GAUGE_BAR_WIDTH
@lit:   pha
        jsr @bar
        set_colours INK_WHITE, INK_RAISED
        pla
        eor #$FF
        sec
        adc #GAUGE_BAR_WIDTH

@bar:   tax
        beq @done
        pha
        ldy #2
        jsr box_fill
        pla
        clc
        adc pen_x
        sta pen_x
@done:  rts
.endproc

gauge_columns:
    .repeat GAUGE_COUNT, number
        .byte GAUGE_X + number * GAUGE_PITCH + GAUGE_TEXT_X
    .endrepeat
gauge_inks:
        .byte INK_AMBER * BOTH_NIBBLES, INK_CYAN * BOTH_NIBBLES, INK_GREEN * BOTH_NIBBLES
        .byte INK_ORANGE * BOTH_NIBBLES, INK_LIGHT * BOTH_NIBBLES

; In the order of the TERRAIN_ numbers
terrain_names:
        .addr @plain, @crater, @highland, @ore, @ice
@plain:     .asciiz "DUST PLAIN"
@crater:    .asciiz "CRATER"
@highland:  .asciiz "HIGHLAND"
@ore:       .asciiz "ORE FIELD"
@ice:       .asciiz "ICE FIELD"

zoom_names:
        .addr @widest, @middle, @closest
@widest:    .asciiz "1.0X"
@middle:    .asciiz "1.8X"
@closest:   .asciiz "2.8X"
