; Foresees a famine, and a mine's end. The rules report either only when it has come, which is too late to act.

        .include "engine.inc"
        .include "ui/ui.inc"
        .include "units/units.inc"

        .export is_running_out, shortage_warn, shortage_forget, mine_watch
        .import multiply, multiply_add, warning_say

NOTICE_TURNS    = 20
QUIET_TURNS     = 32            ; a stock that dips every night is not news every night

        .segment "ADVICE"

quiet_turns:    .res MAX_GOODS  ; how long each good must be plentiful before it is warned of again
mine_warned:    .res SITE_COUNT
watched_site:   .res 1

;   uses: X
.proc shortage_forget
        ldx #MAX_GOODS - 1
@good:  stz quiet_turns,x
        dex
        bpl @good
        ldx #NONE
        stx famine_good
        ldx #SITE_COUNT - 1
@site:  stz mine_warned,x
        dex
        bpl @site
        rts
.endproc

; Keeps X and Y.
;   in: X = good    out: carry set if people live on it, and at its present rate it will be gone in NOTICE_TURNS
.proc is_running_out
        lda rules + RULE_GOOD_RATION,x
        beq @plenty
        lda colony_home
        bmi @plenty
        gather_word product, net_stock_low + HOME_NET, net_stock_high + HOME_NET
        ora product
        beq @gone
        gather_word factor, net_rate_low + HOME_NET, net_rate_high + HOME_NET
        bpl @plenty
        lda #NOTICE_TURNS
        jsr multiply_add
        lda product + 1
        asl
        rts
@gone:  lda colony_troubles
        .assert TROUBLE_FAMINE = 1, error, "the shift takes the famine's bit"
        lsr
        rts
@plenty:
        clc
        rts
.endproc

; Once a turn.
;   uses: A, X, Y
.proc shortage_warn
        lda on_title
        ora colony_outcome
        bne @done
        ldx #MAX_GOODS - 1
@good:  jsr is_running_out
        lda quiet_turns,x
        bcs @short
        beq @next
        dec quiet_turns,x
        bra @next
@short: tay
        lda #QUIET_TURNS
        sta quiet_turns,x
        tya
        bne @next
        lda net_stock_low + HOME_NET,x
        ora net_stock_high + HOME_NET,x
        beq @next
        phx
        txa
        tay
        ldx #NONE
        lda #WARNING_SHORTAGE
        jsr warning_say
        plx
@next:  dex
        bpl @good
@done:  rts
.endproc

; Look at the next site, and warn once if it has a mine that is nearly dry. One site a frame costs the views nothing.
;   uses: A, X, Y
.proc mine_watch
        lda on_title
        ora colony_outcome
        bne @done
        ldx watched_site
        bne @step
        ldx #SITE_COUNT
@step:  dex
        stx watched_site
        ldy site_building,x
        bmi @plenty
        lda rules + RULE_BUILDING_DIGS,y
        bmi @plenty
        ; A mine with no source is yet to look for one, or is spent, which the rules report.
        lda site_source,x
        bmi @done
        lda site_held,x
        bne @done
        jsr is_nearly_dry
        ldx watched_site
        bcc @plenty
        lda mine_warned,x
        bne @done
        inc mine_warned,x
        ldy site_building,x
        lda #WARNING_MINE
        jmp warning_say
@plenty:
        stz mine_warned,x
@done:  rts
.endproc

; The deposit that it is digging usually settles the question, without a search of its whole reach.
;   in: X = site, Y = its mine    out: carry set if it could dig all that is in reach in NOTICE_TURNS at its full rate
;   uses: A, X, Y
.proc is_nearly_dry
        lda rules + RULE_BUILDING_DIG_RATE,y
        sta factor
        stz factor + 1
        lda #NOTICE_TURNS
        jsr multiply
        ldy site_source,x
        lda product
        cmp site_amount_low,y
        lda product + 1
        sbc site_amount_high,y
        bcc @done
        ldy site_building,x
        far colony_reserve
@done:  rts
.endproc
