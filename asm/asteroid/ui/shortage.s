; Foresees a famine. The rules report one only when a stock is gone, which is too late to build anything.

        .include "engine.inc"
        .include "ui/ui.inc"

        .export is_running_out, shortage_warn, shortage_forget
        .import multiply_add, ticker_say, slow_down

NOTICE_TURNS    = 20
QUIET_TURNS     = 32            ; a stock that dips every night is not news every night

        .segment "ADVICE"

quiet_turns:    .res MAX_GOODS  ; how long each good must be plentiful before it is warned of again

;   uses: X
.proc shortage_forget
        ldx #MAX_GOODS - 1
@good:  stz quiet_turns,x
        dex
        bpl @good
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
        jsr warn
        plx
@next:  dex
        bpl @good
@done:  rts
.endproc

; It waits its turn in the ticker, since the news before it is often the cause.
;   in: X = good
.proc warn
        stx shown_thing
        cue SOUND_ALERT
        far slow_down
        jsr line_clear
        print GOOD_AT + shown_thing, " IS RUNNING OUT! MAKE MORE, OR BUY SOME."
        lda #INK_ORANGE
        jmp ticker_say
.endproc
