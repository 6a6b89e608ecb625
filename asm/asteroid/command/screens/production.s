; The window of the centred armory or shipyard. An item is a type of unit, which drives in the close-up meanwhile.

        .include "engine.inc"
        .include "command/command.inc"

        .import print_bill, list_count

        .segment "COMMAND_SCREENS"

;   uses: A, X, Y
.proc production_open
        ; Before the colony's first unit, this is what lets the close-up show a type.
        lda #1
        tsb scene_in_use
        jsr scene_changed
        open_window production_window
        rts
.endproc

production_window:
        window WINDOW_LIST, HOT_SITE, TYPING_NONE, heading, items, row, note, card, choose, window_leave

.proc heading
        ldy view_site
        ldx site_building,y
        jsr line_add_name
        print ": ", INK_WHITE, "BUILD UNITS"
        rts
.endproc

.proc items
        ldy view_site
        ldx site_building,y
        ldy rules + RULE_BUILDING_ROLE,x
        ldx #0
@type:  cpx rules + RULE_COUNT_UNIT_TYPES
        bcs @done
        tya
        cmp rules + RULE_UNIT_BUILT_AT,x
        bne @next
        txa
        jsr list_add
@next:  inx
        bra @type
@done:  rts
.endproc

;   out: A, X, Y = the order for list_item
.proc item_order
        lda #ORDER_PRODUCE
        ldx view_site
        ldy list_item
        rts
.endproc

; After the name comes how many of the type the colony has, counting those being built.
.proc row
        jsr item_order
        far units_check
        php
        bcc @name
        print INK_LABEL
@name:  ldx list_item
        print_rule UNIT_NAME
        stz shown_thing
        ldy #MAX_UNITS - 1
@count: lda unit_side,y
        cmp #SIDE_COLONY
        bne @next
        txa
        cmp unit_type,y
        bne @next
        inc shown_thing
@next:  dey
        bpl @count
        lda shown_thing
        beq @price
        print INK_CYAN, " (", BYTE_AT + shown_thing, ")"
@price: lda #INK_AMBER
        plp
        bcc @ink
        lda #INK_EDGE
@ink:   jsr line_add_char
        gather_rule shown_number, UNIT_CREDITS
        print TO_RIGHT, "$", WORD_AT + shown_number
        lda #BUTTONS_NONE
        rts
.endproc

.proc note
        lda list_count
        beq @done
        jsr item_order
        jsr order_explain
        ldx list_item
        print_rule UNIT_ABOUT
@done:  rts
.endproc

.proc card
        lda list_count
        beq @done
        stx previewed_type
        far print_type_card
        ldx list_item
        print NEW_ROW, INK_LIGHT, "TURNS TO BUILD ", INK_WHITE, BYTE_AT + X_INDEXED + rules + RULE_UNIT_BUILD_TURNS, NEW_ROW
        jsr item_order
        far units_check
        far print_bill
@done:  rts
.endproc

; The window stays open, for ordering more.
.proc choose
        jsr item_order
        jmp order_try
.endproc
