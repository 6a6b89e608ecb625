; Whether a unit may do a job, and its bill. Nothing here changes the game.
; A job is checked when it is ordered, and again when the unit gets there.

        .include "units/private.inc"

        .export check_order, check_job, find_victim
        .import forecast, is_barred, reach_find, check_relation, actor_select, unit_find_free, units_count
        .import unit_is_ready, unit_flies, check_fuel, bill_clear, bill_check, bill_portion, bill_net

        .segment "UNITS"

; The screens' queries. The rules job may have given way in the middle of a unit's turn, so each puts its actor back.
.proc units_check
        jsr as_query
        jmp check_order
.endproc

.proc units_reach
        jsr as_query
        jsr actor_select
        jmp reach_find
.endproc

.proc units_forecast
        jsr as_query
        phy
        jsr actor_select
        ply
        sty actor_goal
        jsr find_victim
        jmp forecast
.endproc

kept_actor:     .res ACTOR_SIZE

; Run the rest of the caller, then restore the actor. A, X, Y and the carry pass both ways.
.proc as_query
        sta scratch
        stx scratch + 1
        ldx #ACTOR_SIZE - 1
@keep:  lda actor,x
        sta kept_actor,x
        dex
        bpl @keep
        plx
        pla
        inx
        bne @rest
        inc
@rest:  stx pointer
        sta pointer + 1
        lda scratch
        ldx scratch + 1
        jsr @call
        pha
        phx
        ldx #ACTOR_SIZE - 1
@back:  lda kept_actor,x
        sta actor,x
        dex
        bpl @back
        plx
        pla
        rts
@call:  jmp (pointer)
.endproc

;   in: A = ORDER_, X and Y = its details    out: as colony_check; the actor, if the order has one
.proc check_order
        sta actor_job
        sty actor_goal
        far bill_clear
        lda colony_outcome
        bne @over
        lda actor_job
        cmp #ORDER_STOP
        bcc invalid
        cmp #ORDER_PRODUCE
        bcc @unit
        beq @produce
        cmp #ORDER_UNITS_END
        bcs invalid
        jmp check_relation
@produce:
        jmp check_produce
@over:  refuse_with REFUSED_OVER

@unit:  cpx #MAX_UNITS
        bcs invalid
        pha
        phy
        jsr actor_select
        ply
        sty actor_goal
        pla
        sta actor_job
        lda actor_side
        cmp #SIDE_COLONY
        bne @not_yours
        jsr unit_is_ready
        bcc @busy
        lda actor_job
        cmp #ORDER_STOP
        beq allowed
        cpy #SITE_COUNT
        bcs invalid
        jsr check_job
        bcs @done
        lda actor_job
        cmp #ORDER_ATTACK
        beq allowed
        cmp #ORDER_CAPTURE
        beq allowed
        bra check_way
@not_yours:
        refuse_with REFUSED_NOT_YOURS
@busy:  refuse_with REFUSED_BUSY
@done:  rts
.endproc

.proc invalid
        refuse_with REFUSED_INVALID
.endproc

.proc allowed
        clc
        rts
.endproc

; For a job that is done on the goal itself.
.proc check_way
        ldx actor_goal
        cpx actor_site
        beq allowed
        jsr is_barred
        lda #REFUSED_OCCUPIED
        bcs @done
        jmp check_fuel
@done:  rts
.endproc

;   in: the actor, with an order as its job    out: as colony_check; actor_victim = the unit that it concerns, or NONE
.proc check_job
        far bill_clear
        lda #NONE
        sta actor_victim
        lda actor_job
        asl
        tax
        ldy actor_type
        jmp (checks - 2 * ORDER_MOVE,x)
.endproc

; From ORDER_MOVE up. Each is given Y = the actor's type.
checks: .addr allowed, check_prospect, check_road, check_mine, check_embark, check_unload, check_mend
        .addr check_attack, check_capture, check_dissect

.proc check_prospect
        lda rules + RULE_UNIT_SURVEY,y
        bne allowed
        ; falls through
.endproc

.proc unable
        refuse_with REFUSED_UNABLE
.endproc

; The bill is for one site, and is paid as each is paved.
.proc check_road
        lda rules + RULE_UNIT_BUILDS,y
        beq unable
        lda rules + RULE_ROAD_CREDITS
        sta bill_credits
        clc
        rts
.endproc

.proc check_mine
        lda rules + RULE_UNIT_MINE_PUNCH,y
        beq unable
        ldx actor_goal
        lda site_mines,x
        cmp rules + RULE_MOST_MINES
        lda #REFUSED_TOO_MANY
        bcs @done
        lda rules + RULE_MINE_CREDITS
        sta bill_credits
        far bill_check
@done:  rts
.endproc

.proc check_unload
        lda rules + RULE_UNIT_CARRIES,y
        beq unable
        ldx actor
        jsr count_aboard
        bne allowed
        ; falls through
.endproc

.proc needless
        refuse_with REFUSED_NEEDLESS
.endproc

.proc check_embark
        lda rules + RULE_UNIT_CARRIES,y
        bne unable
        ldx actor
        jsr unit_flies
        beq unable
        ldx #MAX_UNITS - 1
@unit:  jsr is_friend_at_goal
        bcc @next
        jsr count_aboard
        ldy unit_type,x
        cmp rules + RULE_UNIT_CARRIES,y
        bcs @next
        stx actor_victim
        rts
@next:  dex
        bpl @unit
        refuse_with REFUSED_NO_CARRIER
.endproc

; Keeps X.
;   in: X = unit    out: A and Z = how many are aboard it    uses: Y
.proc count_aboard
        stz scratch
        ldy #MAX_UNITS - 1
@unit:  lda unit_job,y
        cmp #JOB_ABOARD
        bne @next
        txa
        cmp unit_target,y
        bne @next
        inc scratch
@next:  dey
        bpl @unit
        lda scratch
        rts
.endproc

; Keeps X and Y.
;   in: X = unit    out: carry set if it is ready, on the actor's side and at its goal    uses: A
.proc is_friend_at_goal
        lda unit_site,x
        cmp actor_goal
        bne @no
        lda unit_side,x
        cmp actor_side
        bne @no
        jmp unit_is_ready
@no:    clc
        rts
.endproc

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

;   out: actor_victim = the enemy unit that the actor's side sees at its goal, or NONE; X = the goal; N as the victim's
.proc find_victim
        ldx actor_goal
        lda site_seen,x
        and actor_side
        beq @none
        lda site_side,x
        cmp actor_foe
        bne @none
        lda site_unit,x
        bra @store
@none:  lda #NONE
@store: sta actor_victim
        rts
.endproc

.proc check_attack
        lda rules + RULE_UNIT_STRENGTH,y
        bne check_target
        jmp unable
.endproc

; There must be an enemy unit or building at the goal, and a war.
.proc check_target
        jsr find_victim
        bpl @war
        lda site_building,x
        bmi @none
        lda #SIDE_COLONY
        ldy site_held,x
        beq @holder
        lda #SIDE_RAIDERS
@holder:
        cmp actor_foe
        bne @none
@war:   lda #RELATION_WAR - 1
        cmp relation
        lda #REFUSED_PEACE
        rts
@none:  refuse_with REFUSED_NO_TARGET
.endproc

.proc check_capture
        ldx actor
        jsr unit_flies
        beq @unable
        jsr check_target
        bcs @done
        ldy actor_type
        lda rules + RULE_UNIT_BOARDS,y
        ldx actor_victim
        bpl @unit
        tay
        bne @done
        ldx actor_goal
        lda site_damage,x
        ldy rules + RULE_CAPTURE_DAMAGE
        bra @weak
@unit:  tay
        beq @unable
        lda unit_damage,x
        ldy rules + RULE_BOARDING_DAMAGE
@weak:  sty scratch
        cmp scratch
        bcc @strong
        clc
@done:  rts
@strong:
        refuse_with REFUSED_TOO_STRONG
@unable:
        jmp unable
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
        beq @wrong
        clc
        rts
@nothing:
        refuse_with REFUSED_NOTHING_NEW
@wrong: jmp wrong_building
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
