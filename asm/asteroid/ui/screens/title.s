; The title screen and the game's menu, which share their choices, and the way from either into a game.

        .include "engine.inc"
        .include "ui/ui.inc"

        .export title_begin, title_open, title_return, title_frame, title_quit, game_menu_open, game_started, game_loaded
        .export is_quitting
        .import command_begin
        .import order_give, site_list, site_build, view_redraw, ticker_begin, ticker_say, ticker_idle
        .import scenarios_open, scenario_play, briefing_open, ending_open, help_open, log_clear, print_colony_card
        .import saves_scan, saves_continue, save_window_open, load_window_open, save_count
        .import ending_return, music_play, sound_enable, sound_muted

SHOWCASE_SITES  = 13
SHOWCASE_STRIDE = 7             ; through the buildings, so that neighbours differ
SPIN_PERIOD     = 8             ; frames; a power of two
ALL_AUDIBLE     = AUDIBLE_MUSIC | AUDIBLE_EFFECTS

.enum
        CHOICE_CONTINUE
        CHOICE_FIRST_SCENARIO
        CHOICE_RESUME
        CHOICE_SAVE
        CHOICE_BRIEFING
        CHOICE_QUIT
        CHOICE_NEW_GAME
        CHOICE_LOAD
        CHOICE_HELP
        CHOICE_SOUND
        CHOICE_MUSIC
        CHOICE_EFFECTS
        CHOICES_END
.endenum

        .segment "FRONT_SCREENS"

is_quitting:    .res 1          ; the title waits for an autosave
is_spinning:    .res 1

; At start-up: put up a colony for show, which the rules know nothing of, and open the title.
;   uses: everything
.proc title_begin
@drain: jsr event_take
        bcc @drain
        lda #0
        tay
@site:  ldx site_list + LIST_SITES,y
        pha
        phy
        jsr site_build
        ply
        pla
        clc
        adc #SHOWCASE_STRIDE
@wrap:  cmp rules + RULE_COUNT_BUILDINGS
        bcc @next
        sbc rules + RULE_COUNT_BUILDINGS
        bra @wrap
@next:  iny
        cpy #SHOWCASE_SITES
        bne @site
        jsr view_redraw
        ; falls through
.endproc

;   uses: A, X, Y
.proc title_open
        stz is_quitting
        stz autosave_on
        lda #1
        sta on_title
        lda #ARTWORK_TITLE_BAR
        jsr artwork_draw
        lda #PANEL_ALL
        jsr panel_refresh
        lda #MUSIC_TITLE
        far music_play
        jsr ticker_begin
        jsr saves_scan
        ; falls through
.endproc

; Back from a window that the title opened.
.proc title_return
        lda #1
        sta is_spinning
        open_window title_window
        rts
.endproc

; Leave a game for the title. One that is still going is autosaved first.
;   uses: A, X, Y
.proc title_quit
        lda colony_outcome
        bne title_open
        lda colony_home
        bmi title_open
        lda #ORDER_AUTOSAVE
        sta is_quitting
        jmp order_give
.endproc

; Once a frame: turn the title's asteroid, and keep its ticker going.
.proc title_frame
        lda is_spinning
        beq @done
        lda tick
        and #SPIN_PERIOD - 1
        bne @done
        inc rotation
        lda #FLAG_DRAW
        tsb FLAG
        jsr ticker_idle
        bne @done
        jsr line_clear
        print "A COLONY BUILDER FOR THE COMMANDER X16.   CLICK A ROW, OR PRESS RETURN."
        lda #INK_LIGHT
        jmp ticker_say
@done:  rts
.endproc

;   uses: A, X, Y
.proc game_menu_open
        lda colony_outcome
        beq @playing
        jmp ending_return
@playing:
        open_window menu_window
        rts
.endproc

; The rules have started a scenario. A guided one needs no briefing.
.proc game_started
        jsr enter_game
        print "WELCOME, COMMANDER. COLONY SHOWS YOUR GOALS. PRESS H FOR HELP."
        lda colony_step
        bpl @say
        jsr briefing_open
        jsr print_first_step
@say:   lda #INK_WHITE
        jmp ticker_say
.endproc

.proc print_first_step
        jsr line_clear
        bit colony_home
        bmi @unfounded
        print "CLICK UNITS TO BUILD YOUR FORCES, AND TO LEARN HOW TO COMMAND THEM."
        rts
@unfounded:
        print "CLICK A SITE, THEN BUILD YOUR HEADQUARTERS. TIME WAITS UNTIL YOU DO."
        rts
.endproc

.proc game_loaded
        jsr enter_game
        print "WELCOME BACK, COMMANDER."
        lda #INK_WHITE
        jsr ticker_say
        lda colony_outcome
        beq @done
        jmp ending_open
@done:  rts
.endproc

.proc enter_game
        far command_begin
        stz on_title
        stz is_spinning
        lda #1
        sta autosave_on
        sta speed_choice
        lda #ARTWORK_TOP_BAR
        jsr artwork_draw
        jsr ticker_begin
        far log_clear
        lda #MUSIC_COLONY
        far music_play
        lda #PANEL_ALL
        jsr panel_refresh
        jsr window_close
        jmp line_clear
.endproc

title_window:
        window WINDOW_TITLE, HOT_NONE, TYPING_NONE, 0, title_items, row, 0, 0, choose, window_refresh
menu_window:
        window WINDOW_LIST, HOT_MENU, TYPING_NONE, menu_heading, menu_items, row, note, card, choose, window_leave

.proc menu_heading
        print "MENU"
        rts
.endproc

.proc title_items
        ldx #title_choices - choices
        lda save_count
        bne add_choices
        inx
        bra add_choices
.endproc

.proc menu_items
        ldx #menu_choices - choices
        ; falls through
.endproc

.proc add_choices
        lda choices,x
        cmp #CHOICES_END
        beq @done
        jsr list_add
        inx
        bra add_choices
@done:  rts
.endproc

.proc row
        print_entry choice_names
        cpx #CHOICE_FIRST_SCENARIO
        bne @switch
        ldx #0
        print_rule SCENARIO_NAME
@switch:
        cpx #CHOICE_SOUND
        bcc @done
        lda sound_muted
        and sound_bits - CHOICE_SOUND,x
        cmp sound_bits - CHOICE_SOUND,x
        beq @off
        print TO_RIGHT, INK_GREEN, "ON"
        bra @done
@off:   print TO_RIGHT, INK_RED, "OFF"
@done:  lda #BUTTONS_NONE
        rts
.endproc

.proc note
        print "TIME STANDS STILL WHILE ANY WINDOW IS OPEN. THE GAME SAVES ITSELF EVERY "
        print BYTE_AT + rules + RULE_AUTOSAVE_TURNS, " TURNS, AND WHEN YOU QUIT."
        rts
.endproc

.proc card
        far print_colony_card
        rts
.endproc

; The asteroid must not turn while the rules or the sandbox replace it.
.proc choose
        cpx #CHOICE_SOUND
        bcs toggle_sound
        stz is_spinning
        txa
        asl
        tax
        lda #0
        jmp (choice_actions,x)
.endproc

;   in: X = CHOICE_SOUND, CHOICE_MUSIC or CHOICE_EFFECTS
.proc toggle_sound
        lda sound_muted
        ora sound_bits - CHOICE_SOUND,x
        cmp sound_muted
        bne @set
        eor sound_bits - CHOICE_SOUND,x
@set:   eor #ALL_AUDIBLE
        far sound_enable
        rts
.endproc

choices:
title_choices:
        .byte CHOICE_CONTINUE, CHOICE_FIRST_SCENARIO, CHOICE_NEW_GAME, CHOICE_LOAD, CHOICE_SOUND, CHOICE_HELP, CHOICES_END
menu_choices:
        .byte CHOICE_RESUME, CHOICE_SAVE, CHOICE_LOAD, CHOICE_BRIEFING, CHOICE_HELP, CHOICE_MUSIC, CHOICE_EFFECTS
        .byte CHOICE_NEW_GAME, CHOICE_QUIT, CHOICES_END

; Each is entered with 0 in A.
choice_actions:
        .addr saves_continue, scenario_play, window_close, save_window_open, briefing_open, title_quit
        .addr scenarios_open, load_window_open, help_open
sound_bits:
        .byte ALL_AUDIBLE, AUDIBLE_MUSIC, AUDIBLE_EFFECTS

choice_names:
        .addr @continue, @first, @resume, @save, @briefing, @quit, @new_game, @load, @help, @sound, @music, @effects
@continue:  phrase "CONTINUE"
@first:     phrase "PLAY ", INK_AMBER
@resume:    phrase "BACK TO THE COLONY"
@save:      phrase "SAVE"
@briefing:  phrase "BRIEFING"
@quit:      phrase "QUIT TO THE TITLE"
@new_game:  phrase "NEW GAME"
@load:      phrase "LOAD"
@help:      phrase "HELP"
@sound:     phrase "SOUND"
@music:     phrase "MUSIC"
@effects:   phrase "SOUND EFFECTS"
