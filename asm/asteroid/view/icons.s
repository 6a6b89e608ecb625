; Units and markers on the globe. They are stamped into its hidden buffer after the turn, so they stay upright, and they
; take none of VERA's time for sprites.

        .include "engine.inc"
        .include "colony/colony.inc"
        .include "units/units.inc"
        .include "view/scene.inc"

        .export stamp_scene, find_centred_stamp
        .import site_list, globe_shown, globe_seek, read_in_bank
        .import stamps_stale, unpack_stamps, point_at_unit, point_at_stamp, point_at_marker, point_at_mark

MARKER_LIFT     = 4             ; pixels, for one that stands over an icon

; The view job's own variables are free between its other steps.
spots = cell
centre_x = sector_count
centre_y = real_sector
columns_left = entry
bar = level
unit = stream
marker = stream + 1

        .segment "STAMPS"

; Find what drives in the close-up.
;   out: pointer = its stamp; carry set if there is none    uses: A, X, Y
.proc find_centred_stamp
        lda stamps_stale
        cmp #1
        bcs @done
        lda previewed_type
        bmi @unit
        asl
        jmp point_at_stamp
@unit:  ldx view_site
        jsr find_shown_unit
        bcs @done
        jmp point_at_unit
@done:  rts
.endproc

; Of a stack, the selected unit is shown, or else the one that takes the shots. Keeps X.
;   in: X = site    out: Y = unit; carry set if the player sees none there    uses: A
.proc find_shown_unit
        lda site_side,x
        beq @none
        cmp #SIDE_COLONY
        bne @raider
        ldy selected_unit
        bmi @first
        txa
        cmp unit_site,y
        beq @found
@first: ldy site_unit,x
        bmi @none
@found: clc
        rts
@raider:
        lda site_seen,x
        and #SIDE_COLONY
        bne @first
@none:  sec
        rts
.endproc

; Keeps X.
;   in: X = site    out: A = MARKER_, MARK_ or 0    uses: Y
.proc find_marker
        lda site_blasts,x
        bne @blast
        lda site_held,x
        bne @held
        ldy selected_unit
        bmi @mark
        txa
        cmp unit_site,y
        beq @selected
        cmp unit_goal,y
        bne @reach
        lda unit_job,y
        cmp #ORDER_MOVE
        lda #MARKER_GOAL
        bcs @done
@reach: lda site_reach,x
        cmp #NEAR_TURNS + 1
        bcc @near
        inc
        beq @done
        lda #MARKER_FAR
@done:  rts
@mark:  lda site_marks,x
        rts
@near:  lda #MARKER_NEAR
        rts
@blast: lda #MARKER_BLAST
        rts
@held:  lda #MARKER_HELD
        rts
@selected:
        lda #MARKER_SELECTED
        rts
.endproc

; In the view job: stamp every site in sight, from the limb inward.
;   uses: everything
.proc stamp_scene
        lda stamps_stale
        beq @ready
        jsr unpack_stamps
@ready: .assert SPOTS_SIZE = 128, error, "a zoom's four tables are two pages"
        lda view_zoom
        asl
        asl
        ora site_list + LIST_CLASS
        stz spots
        lsr
        ror spots
        adc #>BANKED_SPOTS
        sta spots + 1

        lda #SLOT_LIMIT - 1
        sta slot
@slot:  ldy slot
        ldx site_list + LIST_SITES,y
        bmi @next
        jsr find_marker
        sta marker
        jsr find_shown_unit
        bcc @stamp
        ldy #NONE
        lda marker
        beq @next
@stamp: sty unit
        jsr stamp_site
        give_way
@next:  dec slot
        bpl @slot
        rts
.endproc

; At the limb there is room only for a sign of a unit's side. A unit hides a mark, and the markers of reach.
;   in: slot, unit or NONE, marker    uses: everything
.proc stamp_site
        distance = scratch + 4
        lda spots
        sta pointer
        lda spots + 1
        sta pointer + 1
        ldy slot
        lda #BANK_SPOTS
        jsr read_in_bank
        sec
        sbc view_roll
        tax
        tya
        ora #SPOTS_DISTANCES
        tay
        lda #BANK_SPOTS
        jsr read_in_bank
        cmp #SPOTS_UNSEEN
        beq @done
        sta distance
        .assert SPOTS_AT_EDGE = $80, error, "BPL tests it"
        and unit
        bmi @done
        lda distance
        and #<~SPOTS_AT_EDGE
        .assert SPOTS_ANGLES = 32, error, "eight rows to a page, and two angles to an entry"
        stz pointer
    .repeat 3
        lsr
        ror pointer
    .endrepeat
        adc #>BANKED_PROJECTIONS
        sta pointer + 1
        txa
        jsr project
        sta centre_x
        txa
        clc
        adc #QUARTER_TURN
        jsr project
        sta centre_y

        ldy unit
        bmi @marker
        bit distance
        bpl @icon
        .assert MARKER_OWN = SIDE_COLONY && MARKER_RAIDER = SIDE_RAIDERS, error, "a side is its marker"
        lda unit_side,y
        bra stamp_marker

        ; An eighth of the hull that is left is near enough to a share of the bar's length.
@icon:  lda unit_damage,y
        beq @bar
        eor #$FF
        sec
        adc #WHOLE_HULL
        lsr
        lsr
        lsr
        inc
@bar:   sta bar
        jsr point_at_unit
        lda #VEHICLE_WIDTH
        jsr put_stamp
        lda marker
        bmi @done
        cmp #MARKER_BLAST
        bcc @done
@marker:
        lda marker
        bra stamp_marker
@done:  rts
.endproc

; The table has the first quarter of a turn, and mirrors give the rest. Keeps X.
;   in: A = angle, pointer = a distance's row    out: A = the middle of the globe's square + distance * cos angle
.proc project
        angle = scratch
        sta angle
        bit angle
        bvc @look_up
        eor #$FF
@look_up:
        and #QUARTER_TURN - 1
        lsr
        tay
        lda angle
        asl
        eor angle
        asl
        lda #BANK_PROJECTIONS
        jsr read_in_bank
        bcc @add
        eor #$FF
@add:   adc #GLOBE_SIZE / 2
        rts
.endproc

;   in: A = MARKER_ or MARK_, centre_x, centre_y    uses: A, X, Y
.proc stamp_marker
        stz bar
        tax
        bpl @marker
        jsr point_at_mark
        lda #MARK_WIDTH
        bra put_stamp
@marker:
        cpx #MARKER_GOAL
        bcc @point
        lda centre_y
        sbc #MARKER_LIFT
        sta centre_y
@point: jsr point_at_marker
        lda #MARKER_WIDTH
        ; falls through
.endproc

; The row under the stamp is its bar. FX leaves alone what is under each 0.
;   in: A = width, pointer = the stamp, centre_x, centre_y, bar    uses: A, X, Y
.proc put_stamp
        address = scratch
        strip_left = scratch + 2
        bar_ink = scratch + 3
        sta columns_left
        lsr
        eor #$FF
        sec
        adc centre_x
        tax
        lda bar
        beq @ink
        lda #INK_GREEN
@ink:   sta bar_ink
        set_fx FX_TRANSPARENT
        ldy #0

@strip: phy
        lda centre_y
        clc
        adc #VEHICLE_HEIGHT / 2
        tay
        lda globe_shown
        eor #1
        jsr globe_seek
        ply
@column:
        lda address
        sta VERA_ADDR_L
        lda address + 1
        sta VERA_ADDR_M
        lda bar_ink
        sta VERA_DATA0
    .repeat ::VEHICLE_HEIGHT
        lda (pointer),y
        sta VERA_DATA0
        iny
    .endrepeat
        dec bar
        bne @advance
        lda #INK_RED
        sta bar_ink
@advance:
        dec columns_left
        beq @done
        inx
        inc address
        dec strip_left
        bne @column
        bra @strip
@done:  set_fx 0
        rts
.endproc
