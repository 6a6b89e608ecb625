; Units and buildings changing sides.

        .include "units/private.inc"

        .export capture, building_set_holder
        .import finish, unit_remove, unit_announce, watch_update, watch_set, unit_shift, game_end

        .segment "UNITS"

; A unit that is taken is towed to the boarders' site, as others of its old side may share its own.
.proc capture
        ldx actor_victim
        bmi take_building
        jsr unit_remove
        inc raiders_lost
        lda actor_side
        sta unit_side,x
        lda #NONE
        sta unit_home,x
        lda actor_site
        jsr unit_shift
        lda #EVENT_UNIT_TAKEN
        jsr unit_announce
        jmp finish
.endproc

.proc take_building
        ldx actor_site
        lda site_held,x
        eor #1
        jsr building_set_holder
        ldy site_building,x
        lda site_held,x
        bne @lost
        lda #EVENT_SITE_TAKEN
        jsr event_post
        jmp finish
@lost:  lda #EVENT_SITE_LOST
        jsr event_post
        cpx colony_home
        bne @done
        ldy #OUTCOME_OVERRUN
        far game_end
@done:  jmp finish
.endproc

; A building that the raiders hold does no work. Keeps X.
;   in: X = site, A = 1 for the raiders or 0 for the colony    uses: A, Y
.proc building_set_holder
        pha
        lda #0
        jsr watch_set
        pla
        sta site_held,x
        sta site_off,x
        beq @watch
        lda #STATUS_OFF
        sta site_status,x
@watch: note_change CHANGED_GROUND
        jmp watch_update
.endproc
