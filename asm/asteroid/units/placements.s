; What a scenario puts on the asteroid: buildings and units at the start, and raiding parties later.

        .include "units/private.inc"

        .export units_open, raids_turn
        .import building_set_holder, raiders_remember, raider_retreat, is_fighter, sneak_attack, declare_war
        .import unit_create, survey_around, nets_find, nets_adopt, scenario_supply, site_build

        .segment "UNITS"

placement:      .res 1
party_left:     .res 1
landing_site:   .res 1
just_landed:    .res 1

; At the end of open_scenario.
;   uses: A, X, Y
.proc units_open
        lda chosen_difficulty
        cmp rules + RULE_COUNT_DIFFICULTIES
        bcs @fog
        sta difficulty
@fog:   ldy colony_scenario
        lda rules + RULE_SCENARIO_HOSTILE,y
        sta fog_on
        jsr first_placement
@place: bcs @placed
        lda rules + RULE_PLACEMENT_KIND,y
        cmp #PLACEMENT_UNIT
        bcc @building
        bne @next
        jsr place_unit
        bra @next
@building:
        jsr place_building
@next:  jsr next_placement
        bra @place

@placed:
        lda colony_home
        bmi @done
        far nets_find
        far nets_adopt
        far scenario_supply
@done:  rts
.endproc

;   out: as next_placement
.proc first_placement
        ldy colony_scenario
        lda rules + RULE_SCENARIO_FIRST_PLACEMENT,y
        dec
        sta placement
        ; falls through
.endproc

;   out: carry set if the scenario has no more, or else Y = placement    uses: A
.proc next_placement
        inc placement
        ldy colony_scenario
        lda placement
        cmp rules + RULE_SCENARIO_PLACEMENTS_END,y
        tay
        rts
.endproc

;   in: Y = placement    uses: A, X, Y
.proc place_building
        ldx rules + RULE_PLACEMENT_SITE,y
        lda rules + RULE_PLACEMENT_SUBJECT,y
        sta site_building,x
        inc site_used,x
        phx
        jsr site_build
        plx
        ldy placement
        lda rules + RULE_PLACEMENT_SIDE,y
        jsr building_set_holder
        lda site_held,x
        bne @done
        ldy site_building,x
        lda rules + RULE_BUILDING_ROLE,y
        cmp #ROLE_HEADQUARTERS
        bne @survey
        stx colony_home
@survey:
        lda rules + RULE_BUILDING_SURVEY,y
        far survey_around
@done:  rts
.endproc

;   in: Y = placement    uses: A, X, Y
.proc place_unit
        .assert SIDE_RAIDERS = SIDE_COLONY + 1, error, "the rules have 0 for the colony, and 1 for the raiders"
        lda rules + RULE_PLACEMENT_SIDE,y
        inc
        ldx rules + RULE_PLACEMENT_SITE,y
        jsr create_placed
        bcs @done
        lda rules + RULE_PLACEMENT_AMOUNT,y
        sta unit_damage,x
@done:  rts
.endproc

;   in: A = side, X = site    out: as unit_create; Y = placement
.proc create_placed
        pha
        ldy placement
        lda rules + RULE_PLACEMENT_SUBJECT,y
        tay
        pla
        jsr unit_create
        ldy placement
        rts
.endproc

; At the start of a turn.
;   uses: A, X, Y
.proc raids_turn
        jsr judge_raid
        stz just_landed
        lda #NONE
        sta landing_site
        jsr first_placement
@party: bcs @landed
        lda rules + RULE_PLACEMENT_KIND,y
        cmp #PLACEMENT_RAID
        bne @next
        lda rules + RULE_PLACEMENT_TURN_LOW,y
        cmp colony_turns
        bne @next
        lda rules + RULE_PLACEMENT_TURN_HIGH,y
        cmp colony_turns + 1
        bne @next
        jsr land_party
        jsr open_hostilities
@next:  jsr next_placement
        bra @party

@landed:
        ldx landing_site
        bmi @done
        inc raids_landed
        lda site_seen,x
        and #SIDE_COLONY
        bne @tell
        ldx #NONE
@tell:  ldy just_landed
        lda #EVENT_RAID
        jsr event_post
@done:  jmp raiders_remember
.endproc

; Scouts go home when no fighter is left. A raid is beaten when none of its units is.
;   uses: A, X, Y
.proc judge_raid
        ldx #MAX_UNITS - 1
@fighter:
        jsr is_of_party
        bcc @no_fighter
        jsr is_fighter
        bne @done
@no_fighter:
        dex
        bpl @fighter

        stz party_left
        ldx #MAX_UNITS - 1
@scout: jsr is_of_party
        bcc @next
        inc party_left
        lda unit_job,x
        cmp #JOB_RETREAT
        beq @next
        jsr raider_retreat
@next:  dex
        bpl @scout
        lda party_left
        bne @done
        lda raids_landed
        cmp raids_beaten
        beq @done
        sta raids_beaten
        stz raiders_landed
        announce EVENT_RAID_BEATEN
@done:  rts
.endproc

; Keeps X and Y.
;   in: X = unit    out: carry set if it is a raider that landed    uses: A
.proc is_of_party
        lda unit_side,x
        cmp #SIDE_RAIDERS
        bcc @done
        lda #SITE_COUNT - 1
        cmp unit_home,x
@done:  rts
.endproc

; Those for which the table has no room stay aboard their ship.
;   in: Y = placement    uses: A, X, Y
.proc land_party
        lda raiders_landed
        bne @size
        stz raiders_lost
@size:  lda rules + RULE_PLACEMENT_AMOUNT,y
        jsr figure_set
        ldx difficulty
        lda rules + RULE_DIFFICULTY_RAID_SIZE,x
        jsr figure_percent_up
        lda figure
        sta party_left
        ldx rules + RULE_PLACEMENT_SITE,y
        jsr find_landing
@unit:  dec party_left
        bmi @done
        lda #SIDE_RAIDERS
        ldx landing_site
        jsr create_placed
        bcs @done
        lda landing_site
        sta unit_home,x
        inc just_landed
        inc raiders_landed
        give_way
        bra @unit
@done:  rts
.endproc

; Find the nearest site that has none of the colony's units, and for choice no building.
;   in: X = the site that the scenario names    out: landing_site    uses: A, Y
.proc find_landing
        best = scratch
        BUILT_ON = $40          ; more than any distance
        lda #$FF
        sta best
        ldy #SITE_COUNT - 1
@site:  lda site_side,y
        cmp #SIDE_COLONY
        beq @next
        jsr site_distance
        pha
        lda site_building,y
        asl
        pla
        bcs @score
        ora #BUILT_ON
@score: cmp best
        bcs @next
        sta best
        sty landing_site
@next:  dey
        bpl @site
        rts
.endproc

;   uses: A, X, Y
.proc open_hostilities
        ldy placement
        lda rules + RULE_PLACEMENT_SIDE,y
        .assert OPENING_DECLARE = RELATION_DECLARED && OPENING_SNEAK = RELATION_WAR, error, "an opening is a relation"
        cmp relation
        bcc @done
        beq @done
        cmp #OPENING_SNEAK
        beq @sneak
        jmp declare_war
@sneak: ldy #SIDE_RAIDERS
        jmp sneak_attack
@done:  rts
.endproc
