; The screens before a game: the instructions, and the choice of skill and mode.

        .include "spacetag.inc"

        .export show_instructions, choose_game
        .import next_frame, reset_game, draw_space, move, random
        .import clear_text, print_page, move_to, print_character

SKILL_ROW       = 11
SKILL_COLUMN    = 10
MODE_ROW        = 17
CHOSEN          = YELLOW << 4 | SLATE
NOT_CHOSEN      = DIM_BLUE << 4 | GREY

; Behind the menu, the view drifts along the top of the planet.
VIEW_Y          = PLANET_EDGE + 10 * CELL
VIEW_START_X    = QUADRANT - PLANET_EDGE
DRIFT           = ONE / 2

        .rodata
instructions:
        centred 1, YELLOW, "S P A C E T A G"
        centred 3, GREY, "after the game by Jeffrey Rosenthal"
        line 1, 6, WHITE, "Chase the enemy ship and tag it."
        line 1, 8, CYAN, "Space Up"
        line 16, 8, WHITE, "thrust (hold it down)"
        line 1, 9, CYAN, "J K Left Right"
        line 16, 9, WHITE, "turn"
        line 1, 10, CYAN, "Down"
        line 16, 10, WHITE, "turn about, to brake"
        line 1, 11, CYAN, "Q  L"
        line 16, 11, WHITE, "quit, redraw"
        line 1, 13, PINK, "%"
        line 5, 13, WHITE, "The enemy. Find it on the scan."
        line 1, 15, GREEN, "@&"
        line 5, 15, WHITE, "The planet. It pulls you in."
        line 1, 17, CYAN, "!;."
        line 5, 17, WHITE, "Air, thick to thin. It slows and"
        line 5, 18, WHITE, "heats you. Over 1000 degrees, you"
        line 5, 19, WHITE, "lose control until you cool."
        line 1, 21, YELLOW, "#"
        line 5, 21, WHITE, "A station. Fly into it to refuel"
        line 5, 22, WHITE, "and cool. With no fuel, you die."
        line 1, 24, GREEN, "VEL"
        line 5, 24, WHITE, "Green is slow enough to land or"
        line 5, 25, WHITE, "dock. A crash costs you time."
        centred 28, YELLOW, "Press Return or Start"
        .byte END_OF_PAGE

menu:   centred 3, ON_PANEL, "                   "
        centred 4, ON_PANEL | YELLOW, "  S P A C E T A G  "
        centred 5, ON_PANEL, "                   "
        centred SKILL_ROW - 2, ON_PANEL | WHITE, " Skill: Left, Right, or 1 to 5  "
        centred MODE_ROW - 2, ON_PANEL | WHITE, "        Mode: M or Down         "
        centred MODE_ROW + 5, ON_PANEL | CYAN, "    Return starts, Q leaves     "
        .byte END_OF_PAGE

classic_mode:
        centred MODE_ROW, CHOSEN, " Classic: tag the enemy to win  "
        centred MODE_ROW + 1, NOT_CHOSEN, " Turns: tag it, then run for it "
        .byte END_OF_PAGE
turns_mode:
        centred MODE_ROW, NOT_CHOSEN, " Classic: tag the enemy to win  "
        centred MODE_ROW + 1, CHOSEN, " Turns: tag it, then run for it "
        .byte END_OF_PAGE

        .code

; Waits for any key.
.proc show_instructions
        lda #VERA_LAYER0_ENABLE | VERA_SPRITES_ENABLE
        trb VERA_DC_VIDEO
        show instructions
@wait:  jsr next_frame
        lda command
        ora thrust_wanted
        beq @wait
        rts
.endproc

; Out: carry set to play, with `skill` and `taking_turns` chosen; carry clear to leave
.proc choose_game
        jsr reset_game
        set16 position+X_AXIS+WHOLE, VIEW_START_X
        set16 position+Y_AXIS+WHOLE, VIEW_Y
        set16 position+ENEMY+Y_AXIS+WHOLE, 0    ; far below the view
        set16 velocity+X_AXIS, DRIFT
        jsr clear_text
        show menu

@frame: jsr random              ; so that the enemy's path depends on when the player starts
        ldx #X_AXIS
        jsr move
        jsr draw_space
        jsr next_frame
        lda #VERA_LAYER0_ENABLE | VERA_SPRITES_ENABLE
        tsb VERA_DC_VIDEO
        jsr draw_choices

        lda command
        cmp #KEY_RETURN
        beq @done               ; equal also sets the carry
        cmp #'Q'
        beq @leave
        jsr change_choices
        bra @frame
@leave: clc
@done:  rts
.endproc

; In: A = a key
.proc change_choices
        cmp #'M'
        beq @mode
        cmp #KEY_DOWN
        beq @mode
        ldx skill
        inx
        cmp #KEY_RIGHT
        beq @skill
        dex
        dex
        cmp #KEY_LEFT
        beq @skill
        sec
        sbc #'1'
        tax
@skill: cpx #SKILL_LEVELS       ; which also turns away -1, and every other key
        bcs @done
        stx skill
@done:  rts

@mode:  lda taking_turns
        eor #1
        sta taking_turns
        rts
.endproc

.proc draw_choices
        ldx #SKILL_COLUMN
        ldy #SKILL_ROW
        jsr move_to
        ldx #0
@level: lda #NOT_CHOSEN
        cpx skill
        bne @print
        lda #CHOSEN
@print: sta colour
        lda #' '
        jsr print_character
        txa
        clc
        adc #'1'
        jsr print_character
        lda #' '
        jsr print_character
        stz colour
        jsr print_character
        inx
        cpx #SKILL_LEVELS
        bne @level

        lda taking_turns
        bne @turns
        show classic_mode
        rts
@turns: show turns_mode
        rts
.endproc
