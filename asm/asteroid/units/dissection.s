; What taking a unit apart teaches.

        .include "units/private.inc"

        .export dissect, grant_head_start
        .import unit_remove

        .segment "UNITS"

.proc dissect
        ldx actor_type
        ldy rules + RULE_UNIT_TECHNOLOGY,x
        jsr lesson
        lda #1
        sta type_dissected,x
        sta technology_dissected,y
        lda figure
        sta type_lesson_low,x
        clc
        adc technology_head_start_low,y
        sta technology_head_start_low,y
        lda figure + 1
        sta type_lesson_high,x
        adc technology_head_start_high,y
        bcc @store
        lda #$FF
@store: sta technology_head_start_high,y
        inc units_dissected
        ldx actor_site
        lda #EVENT_DISSECTED
        jsr event_post
        ldx actor
        jmp unit_remove
.endproc

; Keeps X and Y.
;   in: X = type, Y = its technology    out: figure = the research points that dissecting it gives    uses: A
.proc lesson
        read_rule RULE_TECHNOLOGY_POINTS_LOW, RULE_TECHNOLOGY_POINTS_HIGH, figure
        stz figure + 2
        cpy colony_research
        beq @first
        lda technology_dissected,y
        beq @first
        lda type_dissected,x
        bne @repeat
        lda rules + RULE_LATER_LESSON_DIVISOR
        jmp figure_over
@first: lda rules + RULE_FIRST_LESSON_DIVISOR
        jmp figure_over
@repeat:
        lda type_lesson_low,x
        sta figure
        lda type_lesson_high,x
        sta figure + 1
        lda rules + RULE_REPEAT_LESSON_DIVISOR
        jmp figure_over
.endproc

; What dissection has taught of the technology in hand joins the research points.
.proc grant_head_start
        ldx colony_research
        bmi @done
        clc
        lda colony_points
        adc technology_head_start_low,x
        sta colony_points
        lda colony_points + 1
        adc technology_head_start_high,x
        bcc @store
        lda #$FF
@store: sta colony_points + 1
        stz technology_head_start_low,x
        stz technology_head_start_high,x
@done:  rts
.endproc
