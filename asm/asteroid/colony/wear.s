; Damage from working, and the repair shop's answer to it.

        .include "colony/private.inc"

        .export mend_worst, wear
        .import bill_repair, bill_check, bill_pay

        .segment "COLONY"

; A repair shop mends the most damaged building of its net, if that is bad enough and can be paid for.
;   in: work_site    uses: A, X, Y
.proc mend_worst
        worst = scratch
        worst_damage = scratch + 1
        lda #NONE
        sta worst
        lda rules + RULE_SHOP_DAMAGE
        sta worst_damage
        ldy work_site
        ldx #SITE_COUNT - 1
@site:  lda site_damage,x
        cmp worst_damage
        bcc @next
        lda site_supply,x
        cmp site_supply,y
        bne @next
        lda site_damage,x
        sta worst_damage
        stx worst
@next:  dex
        bpl @site

        ldx worst
        bmi @done
        lda rules + RULE_SHOP_REPAIR_DIVISOR
        jsr bill_repair
        jsr bill_check
        bcs @done
        jsr bill_pay
        ldx worst
        stz site_damage,x
@done:  rts
.endproc

;   in: work_site, work_building    uses: A, X, Y
.proc wear
        ldx work_site
        ldy work_building
        lda rules + RULE_BUILDING_WEAR,y
        beq @done
        jsr add_wear
        ldy colony_scenario
        lda rules + RULE_SCENARIO_DUST,y
        bra add_wear
@done:  rts
.endproc

;   in: X = site, A = 256ths of a per cent    uses: A, Y
.proc add_wear
        clc
        adc site_wear,x
        sta site_wear,x
        bcc @done
        ldy site_damage,x
        cpy #WHOLE
        bcs @done
        inc site_damage,x
        iny
        lda #EVENT_BROKEN
        cpy #WHOLE
        beq @tell
        lda #EVENT_WORN
        cpy rules + RULE_WORN_DAMAGE
        bne @done
@tell:  ldy work_building
        jmp event_post
@done:  rts
.endproc
