; The end of a game: how it went, the score, and whether to play again.

        .include "spacetag.inc"

        .export ask_to_play_again
        .import next_frame, draw_space, draw_panel, play_tune, win_tune, lose_tune
        .import fill_row, print_page, move_to, print_number, print_signed

TOP             = 3             ; the box covers the status line, and leaves the ship in view
BOTTOM          = 11
FIGURE_COLUMN   = 26
FIGURE_WIDTH    = 5

        .rodata
won:    centred TOP + 2, ON_PANEL | GREEN, "TAG! You win."
        line 7, TOP + 4, ON_PANEL | WHITE, "Your chase took          s"
        .byte END_OF_PAGE
caught: centred TOP + 1, ON_PANEL | PINK, "TAG! The enemy has caught you."
        line 7, TOP + 3, ON_PANEL | WHITE, "You stayed free for      s"
        line 7, TOP + 4, ON_PANEL | WHITE, "Your chase took          s"
        line 7, TOP + 5, ON_PANEL | YELLOW, "Score"
        .byte END_OF_PAGE
out_of_fuel:
        centred TOP + 3, ON_PANEL | RED, "Out of fuel. You lose."
        .byte END_OF_PAGE
gave_up:
        centred TOP + 3, ON_PANEL | WHITE, "You gave up the chase."
        .byte END_OF_PAGE
question:
        centred BOTTOM - 1, ON_PANEL | CYAN, "Play again? Y or N"
        .byte END_OF_PAGE

; By Outcome, from WON on
reports:        .addr report_win, report_score, report_no_fuel, report_giving_up

        .code

; In: A = the Outcome. Out: carry set to play again
.proc ask_to_play_again
        pha
        jsr draw_space
        jsr next_frame
        jsr draw_panel
        lda #ON_PANEL
        sta colour
        ldy #TOP
@box:   jsr fill_row
        iny
        cpy #BOTTOM + 1
        bne @box
        show question
        pla
        jsr report

@wait:  jsr next_frame
        lda command
        cmp #'Y'
        beq @done               ; equal also sets the carry
        cmp #KEY_RETURN
        beq @done
        cmp #'N'
        beq @no
        cmp #'Q'
        bne @wait
@no:    clc
@done:  rts
.endproc

; In: A = the Outcome
.proc report
        asl
        tax
        jmp (reports - 2 * Outcome::WON,x)
.endproc

.proc report_win
        show won
        copy16 number, seconds
        ldy #TOP + 4
        jsr print_seconds
        ; falls through
.endproc

.proc cheer
        lda #<win_tune
        ldx #>win_tune
        jmp play_tune
.endproc

; The score is how long the enemy needed, less how long the player did.
.proc report_score
        show caught
        copy16 number, seconds
        ldy #TOP + 3
        jsr print_seconds
        copy16 number, chase_seconds
        ldy #TOP + 4
        jsr print_seconds

        ldx #FIGURE_COLUMN
        ldy #TOP + 5
        jsr move_to
        sec
        lda seconds
        sbc chase_seconds
        sta number
        lda seconds+1
        sbc chase_seconds+1
        sta number+1
        php
        jsr print_signed
        plp
        bcs cheer
        bra mourn
.endproc

.proc report_no_fuel
        show out_of_fuel
        ; falls through
.endproc

.proc mourn
        lda #<lose_tune
        ldx #>lose_tune
        jmp play_tune
.endproc

.proc report_giving_up
        show gave_up
        rts
.endproc

; Prints `number` on row Y.
.proc print_seconds
        ldx #FIGURE_COLUMN
        jsr move_to
        lda #FIGURE_WIDTH
        jmp print_number
.endproc
