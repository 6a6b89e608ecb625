; Shows a guided scenario's step over the close-up, and points at the next thing to click. The rules say only what the
; step wants, such as a building; the site, the button and the row that lead there are worked out here.

        .include "engine.inc"
        .include "ui/ui.inc"
        .include "ui/window.inc"

        .export guide_frame, guide_rethink, guide_draw, guide_item, guide_tab, guide_x, guide_y, guide_hint
        .export guide_catch_click
        .import sprites, site_list, site_to_point, view_moving, view_go_to, click_x, click_y

BOX_WIDTH       = CLOSEUP_WIDTH - 1
TEXT_WIDTH      = BOX_WIDTH - 4
MOST_TEXT_ROWS  = 9
BANNER_HEIGHT   = 30
SITES_A_FRAME   = 4
ROW_ARROW_INSET = 4             ; from the row's right end: between its price and the step's text
FAR_MARK_REACH  = 60            ; where the arrow stands for a site that is out of sight
SITE_BUTTON_TIP = BUILD_BUTTON_X + 14
ARROW_TIP       = 5             ; across the arrow's sprite
ARROW_LENGTH    = 11
SEARCH_DONE     = $FF

arrow = sprites + SPRITE_GUIDE * SPRITE_SIZE

.enum
        HINT_NONE
        HINT_SITE
        HINT_BUILD
        HINT_MANAGE
        HINT_SURVEY
        HINT_RESEARCH
        HINT_TRADE
        HINT_ROW
        HINT_SCROLL
        HINT_CLOSE
        HINT_FAR
        HINT_PAUSED
        HINT_SPEED_UP
        HINT_WAIT
.endenum

.enum
        REASON_NONE
        REASON_COST
        REASON_RESEARCH
        REASON_NOWHERE
.endenum

        .bss
guide_tab:      .res 1          ; the window that the step needs, or HOT_NONE if it only needs time
guide_item:     .res 1          ; the item to choose there, or NONE
guide_hint:     .res 1
guide_x:        .res 1          ; where the arrow points
guide_y:        .res 1

        .segment "ADVICE"

is_stale:       .res 1
wait_reason:    .res 1
shown_step:     .res 1
shown_reason:   .res 1
box_height:     .res 1
order:          .res 1          ; with guide_item as its detail
planned_from:   .res 3          ; view_site, view_zoom and view_roll
search_slot:    .res 1
best_site:      .res 1
best_score:     .res 1
site_x:         .res 1          ; 0 if it is out of sight
site_y:         .res 1

; Something has changed that may change what to point at.
.proc guide_rethink
        lda #1
        sta is_stale
        rts
.endproc

;   out: X = the step's condition; N set if there is none to show    uses: A
.proc current_step
        ldx #NONE
        lda on_title
        ora colony_outcome
        bne @done
        ldx colony_step
@done:  txa
        rts
.endproc

; Once a frame.
;   uses: everything
.proc guide_frame
        stz arrow + SPRITE_DEPTH
        jsr current_step
        cpx shown_step
        beq @same_step
        stx shown_step
        jsr guide_rethink
        lda #PANEL_GUIDE
        jsr panel_refresh
@same_step:
        txa
        bpl @guided
        stz guide_tab
        stz guide_hint
        rts

@guided:
        lda window_shown
        bne @view_is_still
        lda view_moving
        beq @view_is_still
        rts
@view_is_still:
        ldx #2
@view:  lda view_site,x
        cmp planned_from,x
        beq @same
        sta planned_from,x
        jsr guide_rethink
@same:  dex
        bpl @view
        lda is_stale
        beq @search
        stz is_stale
        jsr plan
@search:
        jsr search_some
        lda search_slot
        cmp #SEARCH_DONE
        bne @keep_hint
        jsr choose_hint
        ldx wait_reason
        cpx shown_reason
        bne @new_hint
        cmp guide_hint
        beq @keep_hint
@new_hint:
        sta guide_hint
        stx shown_reason
        lda #PANEL_GUIDE
        jsr panel_refresh
@keep_hint:
        jmp place_arrow
.endproc

; Work out which window and item the step needs, and start looking for a site if it needs one.
.proc plan
        stz guide_tab
        stz wait_reason
        lda #SEARCH_DONE
        sta search_slot
        ldx colony_step
        ldy rules + RULE_CONDITION_SUBJECT,x
        lda rules + RULE_CONDITION_KIND,x
        cmp #CONDITION_RESEARCHING
        beq plan_research
        cmp #CONDITION_TECHNOLOGY
        beq plan_research
        cmp #CONDITION_ORDERED
        beq plan_building
        cmp #CONDITION_BUILDING
        beq plan_building
        cmp #CONDITION_WORKING
        beq plan_building
        cmp #CONDITION_PEOPLE
        beq plan_immigrants
        cmp #CONDITION_SURVEYS
        bne @done
        lda #ORDER_SURVEY
        ldy #ITEM_ORDER + ORDER_SURVEY
        jmp plan_site
@done:  rts
.endproc

.proc plan_immigrants
        lda #ORDER_IMMIGRANTS
        far colony_check
        bcs @done
        lda #ITEM_ORDER + ORDER_IMMIGRANTS
        sta guide_item
        lda #HOT_TRADE
        sta guide_tab
@done:  rts
.endproc

;   in: Y = technology
.proc plan_research
        sty guide_item
        cpy colony_research
        beq @under_way
        lda #HOT_RESEARCH
        sta guide_tab
        rts
@under_way:
        lda #REASON_RESEARCH
        sta wait_reason
        rts
.endproc

;   in: X = condition, Y = building
.proc plan_building
        sty guide_item
        lda rules + RULE_BUILDING_TECHNOLOGY,y
        bmi @count
        tay
        lda technology_known,y
        beq plan_research

@count: ldy rules + RULE_CONDITION_AMOUNT_LOW,x
        ldx #SITE_COUNT - 1
        lda guide_item
@site:  cmp site_plan,x
        beq @found
        cmp site_building,x
        bne @next
@found: dey
        bmi @enough
        beq @enough
@next:  dex
        bpl @site
        tay
        lda #ORDER_BUILD
        bra plan_site
@enough:
        rts
.endproc

; Any site that the player has centred will do, unless the step names one that is still free.
;   in: A = order, Y = item
.proc plan_site
        sta order
        sty guide_item
        lda #HOT_SITE
        sta guide_tab
        lda #NONE
        sta best_site
        stz best_score
        ldy colony_step
        ldx rules + RULE_CONDITION_SITE,y
        bmi @centred
        jsr try_site
        bcs settle_on_site
@centred:
        ldx view_site
        jsr try_site
        bcs settle_on_site
        stz search_slot
        rts
.endproc

; Try a few more of the sites in sight, nearest first.
.proc search_some
        lda #SITES_A_FRAME
@next:  ldy search_slot
        bmi @done
        inc search_slot
        ldx site_list + LIST_SITES,y
        bmi settle_on_site
        pha
        jsr try_site
        pla
        dec
        bne @next
@done:  rts
.endproc

; If the order is only too dear as yet, there is nothing to do but wait.
.proc settle_on_site
        lda #SEARCH_DONE
        sta search_slot
        stz site_x
        ldx best_site
        bmi @nowhere
        jsr check_order
        bcc @locate
        stz guide_tab
        lda #REASON_COST
        sta wait_reason
@locate:
        ldx best_site
        jsr site_to_point
        bcs @done
        stx site_x
        sty site_y
        rts
@nowhere:
        stz guide_tab
        lda #REASON_NOWHERE
        sta wait_reason
@done:  rts
.endproc

; A mine's score is what it would dig, and any other order's is 1.
;   in: X = site    out: carry set if it is the best so far
.proc try_site
        phx
        jsr check_order
        plx
        bcc @score
        cmp #REFUSED_CREDITS
        beq @score
        cmp #REFUSED_GOODS
        bne @worse
@score: lda #1
        ldy guide_item
        bmi @compare
        pha
        lda rules + RULE_BUILDING_DIGS,y
        asl
        pla
        bcs @compare
        phx
        far colony_prospect
        plx
@compare:
        cmp best_score
        beq @worse
        bcc @worse
        sta best_score
        stx best_site
        rts
@worse: clc
        rts
.endproc

;   in: X = site    out: as colony_check
.proc check_order
        lda order
        ldy guide_item
        far colony_check
        rts
.endproc

;   out: A = HINT_, and for HINT_SITE and HINT_ROW the place in guide_x and guide_y
.proc choose_hint
        ldx guide_tab
        cpx #HOT_SITE
        bne @place_is_right
        lda best_site
        cmp view_site
        beq @place_is_right
        ldy window_shown
        bne @close
        lda site_x
        beq @far
        sta guide_x
        lda site_y
        sta guide_y
        lda #HINT_SITE
        rts
@far:  lda #HINT_FAR
        rts

@place_is_right:
        lda window_shown
        beq @main_screen
        txa
        beq @close
        cpx window_tab
        bne @close
        lda guide_item
        jsr window_find_row
        bcs @scroll
        adc #ROW_HEIGHT / 2
        sta guide_y
        clc
        lda list_x
        adc list_width
        sec
        sbc #ROW_ARROW_INSET
        sta guide_x
        lda #HINT_ROW
        rts
@scroll:
        lda #HINT_SCROLL
        rts
        ; A player who is saving or reading the help is left in peace.
@close: lda window_tab
        .assert HOT_NONE = HINT_NONE, error, "a window without a button gets no hint"
        beq @done
        cmp #HOT_HELP
        beq @no_hint
        cmp #HOT_MENU
        beq @no_hint
        lda #HINT_CLOSE
        rts
@no_hint:
        lda #HINT_NONE
        rts

@main_screen:
        lda #HINT_RESEARCH
        cpx #HOT_RESEARCH
        beq @done
        lda #HINT_TRADE
        cpx #HOT_TRADE
        beq @done
        txa
        beq @wait
        ldx view_site
        lda #HINT_MANAGE
        bit site_building,x
        bpl @done
        lda #HINT_BUILD
        bit guide_item
        bpl @done
        lda #HINT_SURVEY
        rts
@wait:  lda wait_reason
        eor #REASON_NOWHERE
        beq @done
        lda #HINT_PAUSED
        ldx speed_choice
        beq @done
        lda #HINT_SPEED_UP
        dex
        beq @done
        lda #HINT_WAIT
@done:  rts
.endproc

; The arrow points down, or left at a row, and bobs.
.proc place_arrow
        ldx guide_hint
        beq @done
        cpx #HINT_WAIT
        beq @done
        lda hint_xs - 1,x
        beq @bob
        sta guide_x
        lda hint_ys - 1,x
        sta guide_y
@bob:   lda tick
        lsr
        lsr
        tay
        cpx #HINT_ROW
        bne @down

        clc
        lda guide_x
        adc bob,y
        sta arrow + SPRITE_X
        lda guide_y
        sbc #ARROW_TIP - 1
        ldx #<(ART_GUIDE_LEFT / SPRITE_ADDRESS_UNIT)
        ldy #>(ART_GUIDE_LEFT / SPRITE_ADDRESS_UNIT)
        bra @show
@down:  sec
        lda guide_x
        sbc #ARROW_TIP
        sta arrow + SPRITE_X
        lda guide_y
        sbc #ARROW_LENGTH
        sbc bob,y
        ldx #<(ART_GUIDE_DOWN / SPRITE_ADDRESS_UNIT)
        ldy #>(ART_GUIDE_DOWN / SPRITE_ADDRESS_UNIT)
@show:  sta arrow + SPRITE_Y
        stx arrow + SPRITE_ADDRESS
        sty arrow + SPRITE_ADDRESS + 1
        lda #DEPTH_FRONT
        sta arrow + SPRITE_DEPTH
@done:  rts
.endproc

; A newcomer may well click the arrow itself, so a click on it or by its tip counts as one on what it points at.
;   in: click_x, click_y    uses: A
;   out: carry set if it did, with X, Y = the place to click instead; or X = 0 for a site, which is now centred
.proc guide_catch_click
        lda arrow + SPRITE_DEPTH
        beq @missed
        ldx guide_hint
        cpx #HINT_ROW
        beq @missed
        sec
        lda click_x
        sbc arrow + SPRITE_X
        cmp #2 * ARROW_TIP + 1
        bcs @missed
        sec
        lda click_y
        sbc arrow + SPRITE_Y
        cmp #ARROW_LENGTH + ARROW_TIP
        bcs @missed
        cpx #HINT_SITE
        beq @site
        cpx #HINT_FAR
        beq @site
        ldx guide_x
        stx click_x
        ldy guide_y
        sty click_y
        sec
        rts
@missed:
        clc
        rts
@site:  lda best_site
        bmi @missed
        jsr view_go_to
        ldx #0
        sec
        rts
.endproc

; In the panel's task: the step and its hint, or the banner of a game that has ended, or nothing.
;   uses: everything
.proc guide_draw
        jsr current_step
        bpl draw_step
        lda #0
        jsr resize_box
        lda on_title
        bne @done
        ldx colony_outcome
        beq @done
        lda #BANNER_HEIGHT
        sta box_height
        lda #ARTWORK_VICTORY
        cpx #OUTCOME_WON
        beq @banner
        lda #ARTWORK_DEFEAT
@banner:
        jmp artwork_draw
@done:  rts
.endproc

;   in: X = condition
.proc draw_step
        print_rule CONDITION_TEXT
        ldx wait_reason
        print_entry reasons
        print NEW_ROW, INK_AMBER
        ldx guide_hint
        print_entry hints
        lda #TEXT_WIDTH
        jsr text_measure
        cmp #MOST_TEXT_ROWS
        bcc @fits
        lda #MOST_TEXT_ROWS
@fits:  pha
        .assert LINE_HEIGHT = 7, error, "eight rows less one make a line"
        sta scratch
        asl
        asl
        asl
        sec
        sbc scratch
        adc #2
        cmp box_height
        beq @text
        jsr resize_box
        set_pen CLOSEUP_X, CLOSEUP_Y
        set_colours INK_AMBER, INK_AMBER
        ldx #BOX_WIDTH
        ldy box_height
        jsr box_fill
        set_colours INK_WHITE, INK_DEEP
        ldx #BOX_WIDTH
        ldy box_height
        dey
        jsr box_fill
@text:  set_pen CLOSEUP_X + 3, CLOSEUP_Y + 2
        set_colours INK_WHITE, INK_DEEP
        plx
        lda #TEXT_WIDTH
        jmp text_paragraph
.endproc

; Uncover what the box hid.
;   in: A = its new height
.proc resize_box
        ldy box_height
        sta box_height
        beq @done
        set_pen CLOSEUP_X, CLOSEUP_Y
        stz paper
        ldx #BOX_WIDTH
        jmp box_fill
@done:  rts
.endproc

; A pixel or two, for each four frames of a second
bob:    .byte 0, 0, 1, 2, 2, 2, 1, 0, 0, 1, 2, 2, 2, 1, 0

; From HINT_SITE to HINT_SPEED_UP. 0 is for a place that choose_hint finds.
hint_xs:
        .byte 0, SITE_BUTTON_TIP, SITE_BUTTON_TIP, SITE_BUTTON_TIP
        .byte (RESEARCH_BUTTON_X + TRADE_BUTTON_X) / 2, (TRADE_BUTTON_X + PANE_WIDTH) / 2
        .byte 0, PANE_WIDTH - 5, CLOSE_X + CLOSE_WIDTH / 2
        .byte GLOBE_CENTRE_X + FAR_MARK_REACH
        .byte SPEED_BUTTON_X + SPEED_BUTTON_PITCH + ARROW_TIP, SPEED_BUTTON_X + 2 * SPEED_BUTTON_PITCH + ARROW_TIP
hint_ys:
        .byte 0, BUILD_BUTTON_Y + 1, BUILD_BUTTON_Y + 1, BUILD_BUTTON_Y + 1, TOOLBAR_Y + 1, TOOLBAR_Y + 1, 0
        .byte PANE_Y + HEADING_HEIGHT + (MOST_ROWS - 1) * ROW_HEIGHT + 2, PANE_Y + 2
        .byte GLOBE_CENTRE_Y, SPEED_BUTTON_Y + 1, SPEED_BUTTON_Y + 1

reasons:
        .addr @none, @cost, @research, @nowhere
@none:      phrase ""
@cost:      phrase NEW_ROW, INK_ORANGE, "TOO COSTLY AS YET."
@research:  phrase NEW_ROW, INK_ORANGE, "THE RESEARCH GOES ON."
@nowhere:   phrase NEW_ROW, INK_ORANGE, "NO SITE HERE WILL DO. SURVEY, OR GO TO HQ."

hints:  .addr @none, @site, @build, @manage, @survey, @research, @trade, @row, @scroll, @close, @far
        .addr @paused, @speed_up, @wait
@none:      phrase " "
@site:      phrase "> CLICK THE MARKED SITE"
@build:     phrase "> CLICK BUILD"
@manage:    phrase "> CLICK MANAGE"
@survey:    phrase "> CLICK BUILD TO SURVEY"
@research:  phrase "> CLICK RESEARCH"
@trade:     phrase "> CLICK TRADE"
@row:       phrase "> CLICK THE MARKED ROW"
@scroll:    phrase "> SCROLL TO FIND IT"
@close:     phrase "> CLOSE THIS TO GO ON"
@far:      phrase "> FOLLOW THE ARROW"
@paused:    phrase "> LET TIME RUN"
@speed_up:  phrase "> WAIT, OR SPEED UP"
@wait:      phrase "> WAIT A LITTLE"
