; The build menu. It covers the close-up and leaves the globe free, so the player can look for a site while it is open.
; A building that cannot go on the centred site is dim, and choosing it says why.

        .include "engine.inc"
        .include "ui/hot-spots.inc"

        .export menu_open, menu_choose, menu_refresh
        .import overlay_set, overlay_clear, box_fill, box_bevel, text_left, text_centre, text_paragraph
        .import line_clear, line_add_char, line_add_name, design_count, order_give, colony_check_site
        .import panel_refresh

MENU_X          = CLOSEUP_X
MENU_Y          = CLOSEUP_Y
MENU_WIDTH      = CLOSEUP_WIDTH - 1
HEADING_HEIGHT  = 12
CLOSE_WIDTH     = 24
CLOSE_X         = MENU_X + MENU_WIDTH - CLOSE_WIDTH
ROW_X           = MENU_X + 3
ROW_Y           = MENU_Y + HEADING_HEIGHT + 1
ROW_WIDTH       = MENU_WIDTH - 6
ROW_HEIGHT      = 11
ROW_PITCH       = 12
KEY_WIDTH       = 10
NOTE_Y          = ROW_Y + MENU_ROWS * ROW_PITCH + 2
NOTE_ROWS       = 3

        .bss
is_open:        .res 1
row:            .res 1
allowed_rows:   .res 1
refused_row:    .res 1          ; plus 1; 0 once the refusal has been shown

        .segment "UI"

; Open the menu, or close it if it is open.
;   uses: A, X, Y
.proc menu_open
        lda is_open
        beq @open
        jmp close
@open:  inc is_open
        lda #<menu_layer
        ldx #>menu_layer
        jsr overlay_set
        jsr draw_frame
        ; falls through
.endproc

.proc ask_for_refresh
        lda #PANEL_MENU
        jmp panel_refresh
.endproc

; If the menu is open, show what can be built on the centred site.
;   uses: A, X, Y
.proc menu_refresh
        lda is_open
        bne @open
        rts
@open:  stz allowed_rows
        lda #$FF
        sta row
@row:   jsr next_row
        bcs @note
        jsr draw_row
        bra @row

@note:  ldy refused_row
        stz refused_row
        lda #INK_RED * BOTH_NIBBLES
        cpy #0
        bne @reason
        lda allowed_rows
        beq @none_allowed
        line_begin "CHOOSE WHAT TO BUILD ON THIS SITE."
        lda #INK_LABEL * BOTH_NIBBLES
        jmp draw_note
@none_allowed:
        ldy row
        lda #INK_AMBER * BOTH_NIBBLES
@reason:
        pha
        dey
        ldx view_site
        jsr line_clear
        far colony_check_site
        pla
        jmp draw_note
.endproc

.proc close
        stz is_open
        jsr overlay_clear
        set_colours INK_CLEAR, INK_CLEAR
        jmp fill_menu
.endproc

; Order a building for the centred site, or show why not.
;   in: A = row    uses: A, X, Y
.proc menu_choose
        cmp design_count
        bcs @done
        pha
        tay
        ldx view_site
        far colony_check_site
        bcs @refused
        lda #ORDER_BUILD
        ldx view_site
        ply
        jsr order_give
        lda is_open
        bne close
@done:  rts

@refused:
        pla
        inc
        sta refused_row
        lda is_open
        bne @explain
        jmp menu_open
@explain:
        jmp ask_for_refresh
.endproc

;   in: A = ink, and the line of text
.proc draw_note
        pha
        set_pen ROW_X + 1, NOTE_Y
        set_colours INK_LABEL, INK_DEEP
        pla
        sta ink
        lda #ROW_WIDTH - 1
        ldx #NOTE_ROWS
        jmp text_paragraph
.endproc

;   out: row = the next, with the pen at its top left; carry set if there is none
.proc next_row
        inc row
        ldx row
        cpx #MENU_ROWS
        bcs @done
        cpx design_count
        bcs @done
        lda row_tops,x
        sta pen_y
        lda #ROW_X
        sta pen_x
@done:  rts
.endproc

.proc fill_menu
        set_pen MENU_X, MENU_Y
        ldx #MENU_WIDTH
        ldy #CLOSEUP_HEIGHT
        jmp box_fill
.endproc

.proc draw_frame
        set_colours INK_AMBER, INK_DEEP
        jsr fill_menu
        set_pen ROW_X + 1, MENU_Y + 4
        line_begin "BUILD HERE"
        lda #CLOSE_X - ROW_X - 1
        jsr text_left
        set_pen CLOSE_X, MENU_Y + 4
        set_colours INK_LABEL, INK_DEEP
        line_begin "ESC"
        lda #CLOSE_WIDTH
        jsr text_centre

        lda #$FF
        sta row
@row:   jsr next_row
        bcs @done
        set_colours INK_EDGE, INK_PANEL
        ldx #ROW_WIDTH
        ldy #ROW_HEIGHT
        jsr box_bevel
        bra @row
@done:  rts
.endproc

;   in: row, with the pen at its top left
.proc draw_row
        ldy row
        ldx view_site
        far colony_check_site
        ldx #INK_EDGE * BOTH_NIBBLES
        ldy #INK_EDGE * BOTH_NIBBLES
        bcs @draw
        inc allowed_rows
        ldx #INK_AMBER * BOTH_NIBBLES
        ldy #INK_WHITE * BOTH_NIBBLES
@draw:  phy
        stx ink
        lda #INK_PANEL * BOTH_NIBBLES
        sta paper
        clc
        lda pen_y
        adc #3
        sta pen_y
        inc pen_x
        jsr line_clear
        lda row
        adc #'1'
        jsr line_add_char
        lda #KEY_WIDTH
        jsr text_centre

        pla
        sta ink
        lda #ROW_X + 1 + KEY_WIDTH
        sta pen_x
        jsr line_clear
        ldx row
        jsr line_add_name
        lda #RECORD_NAME_LENGTH * (FONT_MAX_WIDTH + 1)
        jmp text_left
.endproc

;   in: A = hot spot
.proc act
        cmp #HOT_CANCEL
        bne @not_cancel
        jmp close
@not_cancel:
        sec
        sbc #HOT_CHOICE
        jmp menu_choose
.endproc

menu_layer:
        .addr act
        hot_spot HOT_CANCEL, KEY_ESCAPE, CLOSE_X, MENU_Y, CLOSE_WIDTH, HEADING_HEIGHT
        hot_key HOT_CANCEL, KEY_STOP
    .repeat MENU_ROWS, number
        hot_spot HOT_CHOICE + number, '1' + number, ROW_X, ROW_Y + number * ROW_PITCH, ROW_WIDTH, ROW_PITCH
    .endrepeat
        .byte HOT_NONE

row_tops:
    .repeat MENU_ROWS, number
        .byte ROW_Y + number * ROW_PITCH
    .endrepeat
