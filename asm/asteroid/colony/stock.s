; Moving goods and credits, and the bill that an order runs up. A `store` is a net plus a good.

        .include "colony/private.inc"

        .export stock_read, stock_has, stock_take, stock_add, stock_clip, stock_space, credits_add, bill_net
        .export bill_clear, bill_building, bill_repair, bill_portion, bill_share, bill_check, bill_pay, bill_receive

        .bss
bill_net:       .res 1
bill_credits:   .res 2
bill_goods:     .res MAX_COSTS
bill_amounts:   .res MAX_COSTS
percent:        .res 1
divisor:        .res 1

        .segment "COLONY"

;   in: X = store    out: figure    uses: A
.proc stock_read
        lda net_stock_low,x
        sta figure
        lda net_stock_high,x
        sta figure + 1
        rts
.endproc

;   in: X = store    out: carry set if it holds `figure`    uses: A
.proc stock_has
        lda net_stock_low,x
        cmp figure
        lda net_stock_high,x
        sbc figure + 1
        rts
.endproc

;   in: X = store, which holds `figure`    uses: A
.proc stock_take
        sec
        lda net_stock_low,x
        sbc figure
        sta net_stock_low,x
        lda net_stock_high,x
        sbc figure + 1
        sta net_stock_high,x
        rts
.endproc

; Within a turn a store may hold more than its capacity, so that what is made can be used at once.
;   in: X = store, figure    uses: A
.proc stock_add
        clc
        lda net_stock_low,x
        adc figure
        sta net_stock_low,x
        lda net_stock_high,x
        adc figure + 1
        bcc @store
        lda #$FF
        sta net_stock_low,x
@store: sta net_stock_high,x
        rts
.endproc

;   in: X = store    out: figure = the space left; carry clear if it is over its capacity    uses: A
.proc stock_space
        sec
        lda net_capacity_low,x
        sbc net_stock_low,x
        sta figure
        lda net_capacity_high,x
        sbc net_stock_high,x
        sta figure + 1
        bcs @done
        clear_word figure
@done:  rts
.endproc

; What does not fit is lost.
;   in: X = store    uses: A, figure
.proc stock_clip
        jsr stock_space
        bcs @done
        lda net_capacity_low,x
        sta net_stock_low,x
        lda net_capacity_high,x
        sta net_stock_high,x
@done:  rts
.endproc

;   in: figure    uses: A
.proc credits_add
        add_word figure, colony_credits
        bcs @most
        compare_words colony_credits, most
        bcc @done
@most:  copy_word most, colony_credits
@done:  rts
most:   .word MOST_CREDITS
.endproc

; An empty bill, for the home net. Keeps X and Y.
.proc bill_clear
        .assert HOME_NET = 0, error, "the next line names the home net"
        stz bill_net
        clear_word bill_credits
        lda #NONE
    .repeat ::MAX_COSTS, line
        sta bill_goods + line
        stz bill_amounts + line
    .endrepeat
        rts
.endproc

; Bill what a building costs. Keeps X and Y.
;   in: Y = building
.proc bill_building
        read_rule RULE_BUILDING_CREDITS_LOW, RULE_BUILDING_CREDITS_HIGH, bill_credits
    .repeat ::MAX_COSTS, line
        lda rules + RULE_BUILDING_COST_GOOD + line * MAX_BUILDINGS,y
        sta bill_goods + line
        lda rules + RULE_BUILDING_COST_AMOUNT + line * MAX_BUILDINGS,y
        sta bill_amounts + line
    .endrepeat
        rts
.endproc

; Bill a repair: the build cost times the damage, over a divisor, rounded up. Keeps X.
;   in: X = site, A = divisor    uses: A, Y
.proc bill_repair
        pha
        lda site_supply,x
        sta bill_net
        ldy site_building,x
        jsr bill_building
        ldy site_damage,x
        pla
        ; falls through
.endproc

; Leave only a part of the bill, rounded up. Keeps X.
;   in: Y = per cent, A = a divisor for that    uses: A, Y
.proc bill_portion
        sta divisor
        sty percent
        copy_word bill_credits, figure
        jsr @scale
        copy_word figure, bill_credits
        ldy #MAX_COSTS - 1
@line:  lda bill_amounts,y
        jsr figure_set
        jsr @scale
        lda figure
        sta bill_amounts,y
        dey
        bpl @line
        rts

@scale: lda percent
        jsr figure_percent_up
        lda divisor
        jmp figure_over_up
.endproc

; Leave only a share of the bill's materials, rounded down. Keeps X.
;   in: A = divisor    uses: A, Y
.proc bill_share
        sta divisor
        clear_word bill_credits
        ldy #MAX_COSTS - 1
@line:  lda bill_amounts,y
        jsr figure_set
        stz figure + 2
        lda divisor
        jsr figure_over
        lda figure
        sta bill_amounts,y
        dey
        bpl @line
        rts
.endproc

;   in: Y = a line of the bill    out: carry set if it is empty, or else X = its store, figure = its amount    uses: A
.proc read_line
        lda bill_goods,y
        cmp #NONE
        bcs @done
        ora bill_net
        tax
        lda bill_amounts,y
        jmp figure_set
@done:  rts
.endproc

;   out: carry set if it cannot be paid, with A = REFUSED_ and Y = the good    uses: X
.proc bill_check
        compare_words colony_credits, bill_credits
        lda #REFUSED_CREDITS
        bcc @refused
        ldy #0
@line:  jsr read_line
        bcs @next
        jsr stock_has
        bcc @short
@next:  iny
        cpy #MAX_COSTS
        bne @line
        clc
        rts
@short: lda bill_goods,y
        tay
        lda #REFUSED_GOODS
@refused:
        sec
        rts
.endproc

; Only after bill_check.
;   uses: A, X, Y
.proc bill_pay
        subtract_word bill_credits, colony_credits
        ldy #MAX_COSTS - 1
@line:  jsr read_line
        bcs @next
        jsr stock_take
@next:  dey
        bpl @line
        rts
.endproc

;   uses: A, X, Y
.proc bill_receive
        copy_word bill_credits, figure
        jsr credits_add
        ldy #MAX_COSTS - 1
@line:  jsr read_line
        bcs @next
        jsr stock_add
        jsr stock_clip
@next:  dey
        bpl @line
        rts
.endproc
