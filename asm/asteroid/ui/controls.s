; The main screen's hot spots, and what each one does.

        .include "engine.inc"
        .include "ui/hot-spots.inc"

        .export controls_begin, controls_frame
        .import screen_set, image_draw, image_tint, view_step, view_go_to, view_north_up, view_set_zoom, site_at_point
        .import click_x, click_y, game_speed, panel_begin, panel_refresh, menu_open, menu_choose

LIT_FRAMES      = 9
CONTROL_IMAGES  = HOT_ZOOM_OUT

; The nav ball is a grid of three by three.
NAV_MIDDLE      = 14
NAV_SIDE        = NAV_RADIUS - NAV_MIDDLE / 2

        .bss
lit_control:    .res 1          ; its image
lit_timer:      .res 1
paused_speed:   .res 1

        .segment "UI"

;   uses: A, X, Y
.proc controls_begin
        lda #<main_screen
        ldx #>main_screen
        jsr screen_set
        jmp panel_begin
.endproc

; Once a frame: let go of the control that was pressed.
.proc controls_frame
        lda lit_timer
        beq @done
        dec lit_timer
        bne @done
        lda lit_control
        jmp image_draw
@done:  rts
.endproc

; Answer a press at once, before the views can.
;   in: A = one of the ten hot spots    uses: X, Y
.proc light_control
        pha
        lda lit_timer
        beq @light
        lda lit_control
        jsr image_draw
@light: lda #LIT_FRAMES
        sta lit_timer
        set_colours INK_AMBER, INK_CLEAR
        pla
        pha
        dec
        sta lit_control
        jsr image_tint
        pla
        rts
.endproc

;   in: A = hot spot
.proc act
        cmp #HOT_CHOICE
        bcc @fixed
        sbc #HOT_CHOICE
        jmp menu_choose
@fixed: cmp #CONTROL_IMAGES + 1
        bcs @choose
        jsr light_control
@choose:
        cmp #HOT_ZOOM_IN
        bcc move
        asl
        tax
        jmp (actions - 2 * HOT_ZOOM_IN,x)
.endproc

;   in: A = an arrow's hot spot
.proc move
        dec
        .repeat 5
        asl
        .endrepeat
        jmp view_step
.endproc

.proc zoom_in
        lda view_zoom
        inc
        jmp view_set_zoom
.endproc

.proc zoom_out
        lda view_zoom
        dec
        jmp view_set_zoom
.endproc

.proc centre_clicked_site
        ldx click_x
        ldy click_y
        jsr site_at_point
        bcs nothing
        jmp view_go_to
.endproc

.proc nothing
        rts
.endproc

.proc toggle_pause
        lda game_speed
        ldx paused_speed
        sta paused_speed
        stx game_speed
        lda #PANEL_CLOCK
        jmp panel_refresh
.endproc

actions:
        .addr zoom_in, zoom_out, view_north_up, centre_clicked_site, menu_open, nothing, toggle_pause

.macro nav_spot id, key, column, row
        .byte id, key
        .byte NAV_X - NAV_RADIUS + (column > 0) * NAV_SIDE + (column > 1) * NAV_MIDDLE
        .byte NAV_Y - NAV_RADIUS + (row > 0) * NAV_SIDE + (row > 1) * NAV_MIDDLE
        .byte NAV_SIDE - (column = 1) * (NAV_SIDE - NAV_MIDDLE)
        .byte NAV_SIDE - (row = 1) * (NAV_SIDE - NAV_MIDDLE)
.endmacro

main_screen:
        .addr act
        nav_spot HOT_ARROW + 0, 'D', 2, 1
        nav_spot HOT_ARROW + 1, 'E', 2, 0
        nav_spot HOT_ARROW + 2, 'W', 1, 0
        nav_spot HOT_ARROW + 3, 'Q', 0, 0
        nav_spot HOT_ARROW + 4, 'A', 0, 1
        nav_spot HOT_ARROW + 5, 'Z', 0, 2
        nav_spot HOT_ARROW + 6, 'S', 1, 2
        nav_spot HOT_ARROW + 7, 'C', 2, 2
        nav_spot HOT_NORTH_UP, 'N', 1, 1
        hot_spot HOT_ZOOM_IN, '+', ZOOM_BUTTON_X, ZOOM_BUTTON_IN_Y, ZOOM_BUTTON_SIZE, ZOOM_BUTTON_SIZE
        hot_spot HOT_ZOOM_OUT, '-', ZOOM_BUTTON_X, ZOOM_BUTTON_OUT_Y, ZOOM_BUTTON_SIZE, ZOOM_BUTTON_SIZE
        hot_spot HOT_BUILD, 'B', BUILD_BUTTON_X, BUILD_BUTTON_Y, BUILD_BUTTON_WIDTH, BUILD_BUTTON_HEIGHT
        hot_spot HOT_PAUSE, 'P', CLOCK_X, CLOCK_Y, CLOCK_WIDTH, 2 * LINE_HEIGHT
        hot_spot HOT_GLOBE, NO_KEY, GLOBE_X, GLOBE_Y, GLOBE_SIZE, GLOBE_SIZE
        hot_key HOT_ARROW + 0, KEY_RIGHT
        hot_key HOT_ARROW + 2, KEY_UP
        hot_key HOT_ARROW + 4, KEY_LEFT
        hot_key HOT_ARROW + 6, KEY_DOWN
        hot_key HOT_ARROW + 6, 'X'
        hot_key HOT_ZOOM_IN, '='
        hot_key HOT_BUILD, KEY_RETURN
        hot_key HOT_PAUSE, ' '
    .repeat MENU_ROWS, row
        hot_key HOT_CHOICE + row, '1' + row
    .endrepeat
        .byte HOT_NONE
