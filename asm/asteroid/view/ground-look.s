; Works out from the rules' state how each site's ground should look. ground.s colours it.

        .include "engine.inc"
        .include "colony/colony.inc"
        .include "units/units.inc"
        .include "view/scene.inc"

        .export find_changed_ground
        .import shown_grounds, site_neighbour, sectors_of_site

LONE_ROAD       = %001001       ; the sectors of a road that meets no other

        .segment "COMMAND"

;   in: X = the site above the first to look at    out: X = a site whose look has changed, A = its GROUND_ bits;
;   N set if there is none    uses: Y
.proc find_changed_ground
        look = scratch + 1
@site:  dex
        bmi @done
        stz look
        lda site_road,x
        beq @mines
        jsr find_roads
@mines: lda site_mines,x
        beq @fog
        lda #GROUND_MINED
        tsb look
@fog:   lda fog_on
        beq @compare
        lda site_seen,x
        and #SIDE_COLONY
        bne @compare
        lda #GROUND_FOGGED
        tsb look
@compare:
        lda look
        cmp shown_grounds,x
        beq @site
        cpx #0
@done:  rts
.endproc

; A road leads to each neighbour that has a road or a building. Keeps X.
;   in: X = site    out: scratch + 1 = GROUND_ROADS bits    uses: A, Y
.proc find_roads
        look = scratch + 1
        jsr sectors_of_site
        tay
        dey
@sector:
        jsr site_neighbour
        phx
        tax
        lda site_building,x
        inc
        ora site_road,x
        plx
        cmp #1
        rol look
        dey
        bpl @sector
        lda look
        bne @done
        lda #LONE_ROAD
        sta look
@done:  rts
.endproc
