; The open window's list, and how the mouse and the keys work it. Pointing at a row selects it, and a click chooses it.
; ui.inc describes a window's record, and window-draw.s draws it. Each exported routine keeps the RAM bank.

        .include "engine.inc"
        .include "ui/ui.inc"
        .include "ui/window.inc"

        .export window_frame, window_type
        .import overlay_set, overlay_clear, click_x, click_y

; The overlay's hot spots, which are numbered past the arrows so that none of them repeats
.enum
        HOT_BACK = HOT_ZOOM_IN
        HOT_POINT
        HOT_UP
        HOT_DOWN
        HOT_LESS
        HOT_MORE
        HOT_CHOOSE
        HOT_SCROLL_UP
        HOT_SCROLL_DOWN
.endenum

SEED_DIGITS     = 4

        .bss
record:                         ; a copy of the open window's
window_layout:  .res 1
window_tab:     .res 1
window_typing:  .res WINDOW_SIZE - 2
window_bank:    .res 1
window_shown:   .res 1
window_stale:   .res 1
note_ink:       .res 1          ; for a refusal: red once the player has tried it

list_items:     .res LIST_CAPACITY
list_count:     .res 1
list_cursor:    .res 1          ; the selected item's place in the list
list_first:     .res 1          ; the place of the top row's
list_x:         .res 1
list_y:         .res 1
list_width:     .res 1          ; without the scroll bar
list_rows:      .res 1
rows_stale:     .res MOST_ROWS
row_buttons:    .res MOST_ROWS

typed:          .res TYPED_CAPACITY
typed_length:   .res 1
typed_is_offer: .res 1          ; the first character typed replaces it
last_mouse:     .res 2

        .code

; Open a window in place of any other, with its first item selected. The game waits while one is open.
;   in: A, X = low and high address of its record, in the selected bank    uses: A, X, Y
.proc window_open
        sta pointer
        stx pointer + 1
        ldy #WINDOW_SIZE - 1
@copy:  lda (pointer),y
        sta record,y
        dey
        bpl @copy
        lda RAM_BANK
        sta window_bank
        sta window_shown
        lda #<overlay
        ldx #>overlay
        jsr overlay_set

        stz list_count
        stz list_cursor
        stz list_first
        ldy #HOOK_ITEMS
        jsr window_call
        ldx window_layout
        lda layout_xs,x
        sta list_x
        lda layout_ys,x
        sta list_y
        ldy layout_rows,x
        sty list_rows
        lda layout_widths,x
        cpy list_count
        bcs @fits
        sbc #SCROLL_WIDTH - 1
@fits:  sta list_width
        lda #INK_AMBER
        sta note_ink
        ; falls through
.endproc

.proc window_changed
        lda #NO_DESIGN
        jsr preview_set
        jsr speed_apply
        lda #PANEL_BUTTONS
        jsr panel_refresh
        lda #STALE_ALL
        bra mark_with_rows
.endproc

;   uses: A, X, Y
.proc window_close
        stz window_shown
        stz window_tab
        jsr overlay_clear
        lda #PANEL_SITE | PANEL_CLOCK | PANEL_PURSE
        jsr panel_refresh
        bra window_changed
.endproc

; Have the rows, the note and the card drawn again, if a window is open.
;   uses: A, X
.proc window_refresh
        lda #STALE_SCROLL | STALE_NOTE | STALE_CARD
        ; falls through
.endproc

;   in: A = STALE_ bits
.proc mark_with_rows
        ldx #MOST_ROWS - 1
@row:   sta rows_stale,x
        dex
        bpl @row
        ; falls through
.endproc

.proc mark_stale
        tsb window_stale
        lda #FLAG_PANEL
        tsb FLAG
        rts
.endproc

; For a window's `items` hook. What does not fit is left out. Keeps A, X and Y.
;   in: A = item
.proc list_add
        phx
        ldx list_count
        cpx #LIST_CAPACITY
        bcs @full
        sta list_items,x
        inc list_count
@full:  plx
        rts
.endproc

; Call a hook about the selected item, or about list_item for HOOK_ROW.
;   in: Y = HOOK_, A = its argument    out: A = its result    uses: everything but the RAM bank
.proc window_call
        ldx RAM_BANK
        phx
        ldx window_bank
        stx RAM_BANK
        ldx record,y
        stx pointer
        ldx record + 1,y
        stx pointer + 1
        stz line_length
        cpy #HOOK_ROW
        beq @call
        ldy list_cursor
        ldx list_items,y
        stx list_item
@call:  ldx list_item
        jsr @hook
        plx
        stx RAM_BANK
        rts
@hook:  jmp (pointer)
.endproc

;   in: A = item    out: X = its place in the list; carry set if it is not there
.proc find_item
        ldx list_count
@next:  dex
        bmi @missing
        cmp list_items,x
        bne @next
        clc
        rts
@missing:
        sec
        rts
.endproc

;   in: A = item    out: A = the top of its row; carry set if it is not in sight    uses: X
.proc window_find_row
        jsr find_item
        bcs @done
        txa
        sec
        sbc list_first
        cmp list_rows
        bcs @done
        tax
        lda list_y
@down:  dex
        bmi @done
        adc #ROW_HEIGHT
        bra @down
@done:  rts
.endproc

; Select an item, if the list has it.
;   in: A = item    uses: A, X, Y
.proc window_select
        jsr find_item
        bcc move_cursor
        rts
.endproc

; Select a place in the list, and scroll to it. A place that the list lacks is ignored.
;   in: X = place    uses: A, X, Y
.proc move_cursor
        cpx list_count
        bcs @done
        cpx list_cursor
        beq @done
        lda #INK_AMBER
        sta note_ink
        jsr @mark_row
        stx list_cursor
        txa
        cmp list_first
        bcc @scroll
        jsr @mark_row
        bcs @below
        lda #STALE_NOTE | STALE_CARD
        jmp mark_stale
@below: txa
        sbc list_rows
        inc
@scroll:
        sta list_first
        jmp window_refresh

        ; Sets the carry if the selected row is out of sight.
@mark_row:
        sec
        lda list_cursor
        sbc list_first
        cmp list_rows
        bcs @done
        tay
        lda #1
        sta rows_stale,y
@done:  rts
.endproc

;   in: X = column, Y = row    out: X = the place in the list there, Y = its row; carry set if there is none
.proc place_at
        txa
        sec
        sbc list_x
        cmp list_width
        bcs @done
        tya
        sec
        sbc list_y
        bcc @none
        ldy #$FF
@row:   iny
        sbc #ROW_HEIGHT
        bcs @row
        cpy list_rows
        bcs @done
        tya
        adc list_first
        tax
        cpx list_count
@done:  rts
@none:  sec
        rts
.endproc

; Once a frame: select the row that the pointer has moved to. One at rest leaves the choice to the keys.
;   uses: A, X, Y
.proc window_frame
        ldx mouse_position
        ldy mouse_position + 2
        cpx last_mouse
        bne @moved
        cpy last_mouse + 1
        beq @done
@moved: stx last_mouse
        sty last_mouse + 1
        lda window_shown
        beq @done
        jsr place_at
        bcs @done
        jmp move_cursor
@done:  rts
.endproc

; Offer a key to the open window's field. A key that is taken selects the first row, where the field is.
;   in: A = key    out: carry set if it was taken, or else A = the key    uses: X, Y
.proc window_type
        ldy window_typing
        beq @other
        ldx typed_length
        cmp #KEY_DELETE
        bne @not_delete
        dex
        bpl @changed
        bra @taken
@not_delete:
        cmp #'0'
        bcc @other
        cmp #'9' + 1
        bcc @add
        cpy #TYPING_DIGITS
        beq @other
        cmp #'A'
        bcc @other
        cmp #'Z' + 1
        bcs @other
@add:   lsr typed_is_offer
        bcc @append
        ldx #0
@append:
        pha
        txa
        cmp typing_limits - 1,y
        pla
        bcs @taken
        sta typed,x
        inx
@changed:
        stz typed_is_offer
        stx typed_length
        ldx #0
        jsr move_cursor
        jsr window_refresh
@taken: sec
        rts
@other: clc
        rts
.endproc

;   in: A = hot spot
.proc act
        asl
        tax
        jmp (actions - 2 * HOT_BACK,x)
.endproc

.proc go_back
        cue SOUND_CLICK
        ldy #HOOK_BACK
        jmp window_call
.endproc

.proc cursor_up
        ldx list_cursor
        bne @move
        ldx list_count
@move:  dex
        jmp move_cursor
.endproc

.proc cursor_down
        ldx list_cursor
        inx
        cpx list_count
        bcc @move
        ldx #0
@move:  jmp move_cursor
.endproc

; A click on a row, on one of its buttons or on the scroll bar.
.proc click_list
        ldx click_x
        ldy click_y
        jsr place_at
        bcs click_beside_rows
        lda row_buttons,y
        pha
        jsr move_cursor
        plx
        beq choose_row
        clc
        lda list_x
        adc list_width
        clc
        sbc click_x
        cmp button_widths,x
        bcc choose_more
        lsr
        cmp button_widths,x
        bcc choose_less
        rts
.endproc

.proc choose_less
        lda #$FF
        bra choose_button
.endproc

.proc choose_more
        lda #1
        ; falls through
.endproc

.proc choose_button
        pha
        sec
        lda list_cursor
        sbc list_first
        tax
        pla
        ldy row_buttons,x
        bne choose
        rts
.endproc

.proc choose_row
        lda #0
        ; falls through
.endproc

;   in: A = the hook's argument
.proc choose
        ldx list_count
        beq @done
        pha
        cue SOUND_CLICK
        jsr window_refresh
        pla
        ldy #HOOK_CHOOSE
        jmp window_call
@done:  rts
.endproc

; The scroll bar's upper half turns back a page, and its lower half on.
.proc click_beside_rows
        sec
        lda click_x
        sbc list_x
        sbc list_width
        cmp #SCROLL_WIDTH
        bcs @done
        sec
        lda click_y
        sbc list_y
        bcc @done
        ldy #$FF
@halves:
        iny
        sbc #(ROW_HEIGHT + 1) / 2
        bcs @halves
        lda list_rows
        dec
        cpy list_rows
        bcs scroll_down_by
        bra scroll_up_by
@done:  rts
.endproc

.proc scroll_up
        lda #1
        ; falls through
.endproc

;   in: A = rows
.proc scroll_up_by
        eor #$FF
        sec
        adc list_first
        bcs scroll_to
        lda #0
        bra scroll_to
.endproc

.proc scroll_down
        lda #1
        ; falls through
.endproc

;   in: A = rows
.proc scroll_down_by
        clc
        adc list_first
        ; falls through
.endproc

; The selection keeps its row.
;   in: A = the place to have at the top, which may be too far down
.proc scroll_to
        sta scratch
        sec
        lda list_count
        sbc list_rows
        bcc @done
        cmp scratch
        bcc @scroll
        lda scratch
@scroll:
        tax
        sec
        sbc list_first
        clc
        adc list_cursor
        sta list_cursor
        stx list_first
        jmp window_refresh
@done:  rts
.endproc

        .rodata
actions:
        .addr go_back, click_list, cursor_up, cursor_down, choose_less, choose_more, choose_row, scroll_up, scroll_down

overlay:
        .addr act
        hot_spot HOT_BACK, KEY_ESCAPE, CLOSE_X, PANE_Y, CLOSE_WIDTH + 2, HEADING_HEIGHT
        hot_spot HOT_POINT, NO_KEY, PANE_X, PANE_Y, PANE_WIDTH, PANE_HEIGHT
        hot_spot HOT_POINT, NO_KEY, CARD_X, CARD_Y, CARD_WIDTH, CARD_HEIGHT
        hot_key HOT_BACK, KEY_STOP
        hot_key HOT_UP, KEY_UP
        hot_key HOT_DOWN, KEY_DOWN
        hot_key HOT_LESS, KEY_LEFT
        hot_key HOT_LESS, '-'
        hot_key HOT_MORE, KEY_RIGHT
        hot_key HOT_MORE, '+'
        hot_key HOT_MORE, '='
        hot_key HOT_CHOOSE, KEY_RETURN
        hot_key HOT_CHOOSE, ' '
        hot_key HOT_SCROLL_UP, KEY_WHEEL_AWAY
        hot_key HOT_SCROLL_DOWN, KEY_WHEEL_NEAR
        .byte HOT_NONE

; By WINDOW_ layout
layout_xs:      .byte PANE_X + 2, PANE_X + 2, CARD_X + 3
layout_ys:      .byte PANE_Y + HEADING_HEIGHT + 1, PANE_Y + PANE_HEIGHT - 5 * ROW_HEIGHT - 2, CARD_Y + 5
layout_widths:  .byte PANE_WIDTH - 4, PANE_WIDTH - 4, CARD_WIDTH - 6
layout_rows:    .byte MOST_ROWS, 5, 6

button_widths:  .byte 0, 12, 24                 ; by BUTTONS_
typing_limits:  .byte SEED_DIGITS, TYPED_CAPACITY
