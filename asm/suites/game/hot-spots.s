; The hot spots of the game's main screen, and a menu's over them.
; test-link: ../../asteroid
; test-include: ../../asteroid
; test-config: ../../asteroid/asteroid.cfg
; test-define: UNDER_TEST=1
; test-drive: ../../../roms/asteroid

        .include "test.inc"
        .include "engine.inc"
        .include "ui/hot-spots.inc"

        .import get_location, get_key_location, hot_spot_act, overlay_set, overlay_clear
        .export run_tests

MENU_SPOT       = $7F
UNUSED_KEY      = $01

.macro expect_spot column, row, spot
        ldx #column
        ldy #row
        jsr get_location
        expect_a spot
.endmacro

.macro expect_key key, spot
        lda #key
        jsr get_key_location
        expect_a spot
.endmacro

        .code
run_tests:
        sei
        jsr overlay_clear               ; the title screen

        test "a button reaches to its last pixel, and no further"
        RIGHT = BUILD_BUTTON_X + BUILD_BUTTON_WIDTH - 1
        BOTTOM = BUILD_BUTTON_Y + BUILD_BUTTON_HEIGHT - 1
        expect_spot BUILD_BUTTON_X, BUILD_BUTTON_Y, HOT_SITE
        expect_spot RIGHT, BOTTOM, HOT_SITE
        expect_spot RIGHT + 1, BOTTOM, HOT_NONE
        expect_spot BUILD_BUTTON_X - 1, BOTTOM, HOT_NONE

        test "the nav ball's arrows run anticlockwise from the right, round the needle"
        REACH = NAV_RADIUS * 2 / 3
        expect_spot NAV_X + REACH, NAV_Y, HOT_ARROW + 0
        expect_spot NAV_X, NAV_Y - REACH, HOT_ARROW + 2
        expect_spot NAV_X - REACH, NAV_Y, HOT_ARROW + 4
        expect_spot NAV_X + REACH, NAV_Y + REACH, HOT_ARROW + 7
        expect_spot NAV_X, NAV_Y, HOT_NORTH_UP

        test "keys stand for the same hot spots"
        expect_key KEY_UP, HOT_ARROW + 2
        expect_key KEY_RETURN, HOT_SITE
        expect_key UNUSED_KEY, HOT_NONE

        test "a search of every hot spot is a small part of a frame"
        start_cycles
        ldx #$FF
        ldy #$FF
        jsr get_location
        expect_cycles_at_most 8000

        test "a menu's hot spots come before the screen's, until it closes"
        lda #<menu
        ldx #>menu
        jsr overlay_set
        expect_spot NAV_X, NAV_Y, MENU_SPOT
        jsr hot_spot_act
        expect_byte chosen, MENU_SPOT
        expect_spot BUILD_BUTTON_X, BUILD_BUTTON_Y, HOT_SITE
        jsr overlay_clear
        expect_spot NAV_X, NAV_Y, HOT_NORTH_UP

        end_tests

.proc choose
        sta chosen
        rts
.endproc

menu:   .addr choose
        hot_spot MENU_SPOT, NO_KEY, NAV_X, NAV_Y, 1, 1
        .byte HOT_NONE

        .bss
chosen: .res 1
