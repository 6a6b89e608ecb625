; Works out the marks on the globe: the known deposits, and the sites round the colony that can be built on.

        .include "engine.inc"
        .include "ui/ui.inc"
        .include "view/scene.inc"

        .export marks_frame
        .import neighbours, view_moving

MARKS_PERIOD    = 16            ; frames; a power of two

        .segment "COLONY"       ; with `neighbours`

; Once a frame.
;   uses: A, X, Y
.proc marks_frame
        lda tick
        and #MARKS_PERIOD - 1
        ora view_moving
        bne @done
        stz any_marks
        ldx #SITE_COUNT - 1
@site:  jsr find_mark
        tsb any_marks
        cmp site_marks,x
        beq @next
        sta site_marks,x
        jsr scene_changed
@next:  dex
        bpl @site
@done:  rts
.endproc

; Keeps X.
;   in: X = site    out: A = MARK_ or 0    uses: Y
.proc find_mark
        lda options_off
        and #OPTION_MARKS
        ora on_title
        bne @none
        lda site_building,x
        and site_plan,x
        bpl @none
        lda site_surveyed,x
        beq @border
        lda site_amount_low,x
        ora site_amount_high,x
        beq @border
        lda site_deposit,x
        bmi @border
        clc
        adc #MARK_DEPOSIT
        rts
@border:
        lda #NONE
    .repeat ::SITE_SECTORS, sector
        ldy neighbours + sector * SITE_COUNT,x
        and site_supply,y
    .endrepeat
        inc
        beq @none
        lda #MARK_OPEN
        rts
@none:  lda #0
        rts
.endproc
