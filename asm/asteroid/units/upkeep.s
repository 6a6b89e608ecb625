; Making, mending and taking apart: the checks and bills of the jobs that need a building or a builder.

        .include "units/private.inc"

        .export check_mend, check_dissect, check_recycle, check_produce
        .import invalid, needless, count_aboard, is_friend_at_goal, unit_find_free, units_count, bill_check
        .import bill_portion, bill_share, bill_net

        .segment "UNITS"

;   in: X = site    out: carry set if the colony has a building there that is on and not wrecked; Y = it    uses: A
.proc building_serves
        ldy site_building,x
        bmi @no
        lda site_held,x
        ora site_off,x
        bne @no
        lda #WHOLE - 1
        cmp site_damage,x
        rts
@no:    clc
        rts
.endproc

.proc wrong_building
        refuse_with REFUSED_WRONG_BUILDING
.endproc

; A building mends the actor if it can. Otherwise a builder mends a unit there that is damaged or stranded.
.proc check_mend
        ldx actor
        lda unit_damage,x
        beq @field
        ldx actor_goal
        jsr building_serves
        bcc @field
        lda rules + RULE_BUILDING_ROLE,y
        cmp #ROLE_ARMORY
        beq @yard
        cmp #ROLE_SHIPYARD
        beq @yard
        cmp #ROLE_MAINTENANCE
        bne @field
@yard:  lda site_supply,x
        sta bill_net
        ldx actor
        lda rules + RULE_YARD_REPAIR_DIVISOR
        bra @bill

@field: ldy actor_type
        lda rules + RULE_UNIT_BUILDS,y
        bne @builder
        ldx actor
        lda unit_damage,x
        bne wrong_building
        jmp needless
@builder:
        ldx #MAX_UNITS - 1
@unit:  jsr is_friend_at_goal
        bcc @next
        lda unit_damage,x
        bne @patient
        ldy unit_type,x
        lda unit_fuel,x
        cmp rules + RULE_UNIT_FUEL_USE,y
        bcc @patient
@next:  dex
        bpl @unit
        jmp needless
@patient:
        lda rules + RULE_FIELD_REPAIR_DIVISOR
@bill:  stx actor_victim
        pha
        ldy unit_type,x
        jsr bill_unit
        pla
        ldy unit_damage,x
        far bill_portion
        far bill_check
        rts
.endproc

; Bill what a type costs. Keeps X and Y.
;   in: Y = type    uses: A
.proc bill_unit
        read_rule RULE_UNIT_CREDITS_LOW, RULE_UNIT_CREDITS_HIGH, bill_credits
    .repeat ::MAX_COSTS, line
        lda rules + RULE_UNIT_COST_GOOD + line * MAX_UNIT_TYPES,y
        sta bill_goods + line
        lda rules + RULE_UNIT_COST_AMOUNT + line * MAX_UNIT_TYPES,y
        sta bill_amounts + line
    .endrepeat
        rts
.endproc

.proc check_dissect
        ldx rules + RULE_UNIT_TECHNOLOGY,y
        bmi @nothing
        lda technology_known,x
        bne @nothing
        ldx actor_goal
        jsr building_serves
        bcc @wrong
        lda rules + RULE_BUILDING_RESEARCH,y
        bne check_empty
@wrong: jmp wrong_building
@nothing:
        refuse_with REFUSED_NOTHING_NEW
.endproc

.proc check_empty
        ldx actor
        jsr count_aboard
        cmp #1
        lda #REFUSED_BUSY
        rts
.endproc

; Half of its damage comes off its materials, and the building gets a share of the rest.
.proc check_recycle
        ldx actor_goal
        jsr building_serves
        bcs @bill
        jmp wrong_building
@bill:  lda site_supply,x
        sta bill_net
        lda rules + RULE_BUILDING_ROLE,y
        ldy rules + RULE_RECYCLE_DIVISOR
        cmp #ROLE_MAINTENANCE
        bne @share
        ldy rules + RULE_SHOP_RECYCLE_DIVISOR
@share: phy
        ldy actor_type
        jsr bill_unit
        ldx actor
        ldy #MAX_COSTS - 1
@line:  lda bill_amounts,y
        jsr figure_set
        lda unit_damage,x
        lsr
        eor #$FF
        sec
        adc #WHOLE
        jsr figure_percent
        lda figure
        sta bill_amounts,y
        dey
        bpl @line
        pla
        far bill_share
        bra check_empty
.endproc

;   in: X = site, actor_goal = type    out: as colony_check
.proc check_produce
        ldy actor_goal
        cpy rules + RULE_COUNT_UNIT_TYPES
        bcs @invalid
        cpx #SITE_COUNT
        bcs @invalid
        jsr bill_unit
        jsr building_serves
        bcc @wrong
        lda rules + RULE_BUILDING_ROLE,y
        ldy actor_goal
        cmp rules + RULE_UNIT_BUILT_AT,y
        bne @wrong
        lda site_supply,x
        sta bill_net
        lda site_side,x
        cmp #SIDE_RAIDERS
        lda #REFUSED_OCCUPIED
        bcs @done
        lda rules + RULE_UNIT_TECHNOLOGY,y
        bmi @room
        tay
        lda technology_known,y
        bne @room
        refuse_with REFUSED_TECHNOLOGY
@room:  lda #SIDE_COLONY
        jsr units_count
        cpy rules + RULE_MOST_UNITS
        bcs @full
        jsr unit_find_free
        bcs @full
        far bill_check
@done:  rts
@full:  refuse_with REFUSED_TOO_MANY
@wrong: jmp wrong_building
@invalid:
        jmp invalid
.endproc
