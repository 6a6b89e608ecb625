; What the rules' own files share: the screens' view of the colony, the machine's limits, and word arithmetic.

        .include "engine.inc"
        .include "colony/colony.inc"

WHOLE           = 100           ; per cent
SITE_SECTORS    = 6

; Limits that keep sums inside a word
MOST_STOCK      = 30000
MOST_CREDITS    = 60000

; site_source, when it is not a site
SOURCE_UNKNOWN  = $FF
SOURCE_SPENT    = $FE

        .global figure_set, figure_add, figure_subtract, figure_at_most, figure_times, figure_over, figure_over_up
        .global figure_percent, figure_percent_up, event_post

; All of these use A.
.macro copy_word from, to
        lda from
        sta to
        lda from + 1
        sta to + 1
.endmacro

; Sets the carry if left >= right.
.macro compare_words left, right
        lda left
        cmp right
        lda left + 1
        sbc right + 1
.endmacro

.macro add_word amount, total
        clc
        lda total
        adc amount
        sta total
        lda total + 1
        adc amount + 1
        sta total + 1
.endmacro

.macro subtract_word amount, total
        sec
        lda total
        sbc amount
        sta total
        lda total + 1
        sbc amount + 1
        sta total + 1
.endmacro

; Sets Z if the word is 0.
.macro test_word word
        lda word
        ora word + 1
.endmacro

.macro clear_word word
        stz word
        stz word + 1
.endmacro

; Adds A to a word.
.macro add_byte_to total
        clc
        adc total
        sta total
        lda #0
        adc total + 1
        sta total + 1
.endmacro

; Reads row Y of a pair of rule columns.
.macro read_rule low, high, to
        lda rules + low,y
        sta to
        lda rules + high,y
        sta to + 1
.endmacro

; Steps Y to the same row of a table's next slot, and sets the carry if there is none. Uses A.
.macro next_slot rows, slots
        tya
        clc
        adc #rows
        tay
        cmp #rows * slots
.endmacro

; Queues an event that has no site. Y is its detail. Uses A and X.
.macro announce event
        lda #event
        ldx #NONE
        jsr event_post
.endmacro
