; The game's map is a subdivided icosahedron, and moving over it follows its edges.
; test-link: ../../asteroid
; test-include: ../../asteroid
; test-config: ../../asteroid/asteroid.cfg
; test-define: UNDER_TEST=1
; test-drive: ../../../roms/asteroid

        .include "test.inc"
        .include "engine.inc"

        .import sectors_of_site, site_neighbour, view_go_to, view_step
        .export run_tests

        .bss
site:           .res 1
sector:         .res 1
count:          .res 2

        .code
run_tests:
        sei

        test "the sites have 720 sectors: 12 pentagons and 110 hexagons"
        lda #<always
        ldx #>always
        jsr count_sectors
        expect_word count, 12 * 5 + 110 * 6

        test "each site is a neighbour of each of its neighbours"
        lda #<touches_site
        ldx #>touches_site
        jsr count_sectors
        expect_word count, 12 * 5 + 110 * 6

        test "no two pentagons touch"
        lda #<joins_pentagons
        ldx #>joins_pentagons
        jsr count_sectors
        expect_word count, 0

        test "a step in any direction ends on a neighbour"
        stz sector
@step:  lda view_site
        sta site
        lda sector
        jsr view_step
        ldx view_site
        jsr touches_site
        expect_flags "C"
        lda sector
        clc
        adc #256 / 8
        sta sector
        bcc @step

        test "the view can go to the first site and to the last"
        lda #0
        jsr view_go_to
        expect_byte view_site, 0
        lda #SITE_COUNT - 1
        jsr view_go_to
        expect_byte view_site, SITE_COUNT - 1

        end_tests

; Count the sectors of all sites for which a routine, given `site` and X = the neighbour there, sets the carry.
;   in: A, X = the routine    out: count    uses: A, X, Y
.proc count_sectors
        sta @ask + 1
        stx @ask + 2
        stz count
        stz count + 1
        stz site
@site:  ldx site
        jsr sectors_of_site
        sta sector
@sector:
        dec sector
        bmi @next
        ldx site
        ldy sector
        jsr site_neighbour
        tax
@ask:   jsr always
        bcc @sector
        inc count
        bne @sector
        inc count + 1
        bra @sector
@next:  inc site
        lda site
        cmp #SITE_COUNT
        bne @site
        rts
.endproc

.proc always
        sec
        rts
.endproc

.proc joins_pentagons
        jsr sectors_of_site
        ldx site
        cmp #5
        bne @no
        jsr sectors_of_site
        cmp #5
        beq always
@no:    clc
        rts
.endproc

;   in: X = a site    out: carry set if `site` is one of its neighbours    uses: A, Y
.proc touches_site
        jsr sectors_of_site
        tay
@sector:
        dey
        bmi @no
        phx
        phy
        jsr site_neighbour
        ply
        plx
        cmp site
        bne @sector
        rts
@no:    clc
        rts
.endproc
