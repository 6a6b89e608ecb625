; ROM bank 6: the twelve character sets, and their upload. The glyphs are this project's own, model-made.
; Programs read sets 1 to 7 straight from the bank, so these are at the addresses that ROM r49 uses.

.include "firmware.inc"
.include "fonts/sheet.inc"

.export upload_charset, iso_thin, proportional

LATIN_BOLD      = $000
LATIN_THIN      = $100
PETSCII_BOLD    = $200
PETSCII_THIN    = $300
CYRILLIC_BOLD   = $400
CYRILLIC_THIN   = $500
EASTERN_BOLD    = $600
EASTERN_THIN    = $700
CP437           = $800
KATAKANA        = $900
PROPORTIONAL    = $A00

.include "fonts/latin-bold.inc"
.include "fonts/latin-thin.inc"
.include "fonts/petscii-bold.inc"
.include "fonts/petscii-thin.inc"
.include "fonts/cyrillic-bold.inc"
.include "fonts/cyrillic-thin.inc"
.include "fonts/eastern-bold.inc"
.include "fonts/eastern-thin.inc"
.include "fonts/cp437.inc"
.include "fonts/katakana.inc"
.include "fonts/proportional.inc"

REVERSE = $FF

; On the PETSCII sheets
POUND           = $80
UP_ARROW        = $81
LEFT_ARROW      = $82
CHECKERS        = $83
HATCH_DOWN      = $84
HATCH_UP        = $85
CHECK_MARK      = $86

; Glyphs $1B to $40, which the two PETSCII sets share.
.macro petscii_signs latin, petscii
    use_glyphs latin, '[', '['
    use_glyphs petscii, POUND, POUND
    use_glyphs latin, ']', ']'
    use_glyphs petscii, UP_ARROW, LEFT_ARROW
    use_glyphs latin, ' ', '?'
    use_glyphs petscii, $40, $40
.endmacro

; A PETSCII set has 128 glyphs; the upload adds their reverses.
.macro upper_case_set latin, petscii
    use_glyphs latin, '@', 'Z'
    petscii_signs latin, petscii
    use_glyphs petscii, $41, $7F
.endmacro

.macro lower_case_set latin, petscii
    use_glyphs latin, '@', '@'
    use_glyphs latin, 'a', 'z'
    petscii_signs latin, petscii
    use_glyphs latin, 'A', 'Z'
    use_glyphs petscii, $5B, $5D
    use_glyphs petscii, CHECKERS, HATCH_DOWN
    use_glyphs petscii, $60, $68
    use_glyphs petscii, HATCH_UP, HATCH_UP
    use_glyphs petscii, $6A, $79
    use_glyphs petscii, CHECK_MARK, CHECK_MARK
    use_glyphs petscii, $7B, $7F
.endmacro

.macro iso_set latin
    use_inverted_glyphs latin, $40, $5F, REVERSE
    use_glyphs latin, $20, $7F
    use_inverted_glyphs latin, $60, $7F, REVERSE
    use_glyphs latin, $A0, $FF
.endmacro

.segment "FONTS"
upper_bold:     upper_case_set LATIN_BOLD, PETSCII_BOLD
lower_bold:     lower_case_set LATIN_BOLD, PETSCII_BOLD
iso_bold:       iso_set LATIN_BOLD
upper_thin:     upper_case_set LATIN_THIN, PETSCII_THIN
lower_thin:     lower_case_set LATIN_THIN, PETSCII_THIN
iso_thin:       iso_set LATIN_THIN
ibm:            use_glyphs CP437, $00, $1F
                use_glyphs LATIN_BOLD, $20, $7F
                use_glyphs CP437, $80, $FF
cyrillic_bold:  use_glyphs CYRILLIC_BOLD, $A0, $FF
cyrillic_thin:  use_glyphs CYRILLIC_THIN, $A0, $FF
eastern_bold:   use_glyphs EASTERN_BOLD, $A0, $FF
eastern_thin:   use_glyphs EASTERN_THIN, $A0, $FF
katakana:       use_glyphs KATAKANA, $A0, $DF
                use_glyphs PETSCII_THIN, $60, $7F
proportional:   use_glyphs PROPORTIONAL, $20, $7F

.segment "FONT_CODE"

; A set is uploaded as two runs of pages, 32 glyphs a page: its head, then its tail.
SET_PAGES       = 8
PETSCII_PAGES   = 4
ISO_HEAD_PAGES  = 5

.struct Recipe
    head        .byte
    head_pages  .byte
    tail        .byte
    tail_inversion .byte
.endstruct

.macro petscii_recipe set
    .byte >set, PETSCII_PAGES, >set, REVERSE
.endmacro

.macro iso_recipe set, upper_part
    .byte >set, ISO_HEAD_PAGES, >(upper_part), 0
.endmacro

recipes:
    iso_recipe iso_bold, iso_bold + ISO_HEAD_PAGES * $100
    petscii_recipe upper_bold
    petscii_recipe lower_bold
    petscii_recipe upper_thin
    petscii_recipe lower_thin
    iso_recipe iso_thin, iso_thin + ISO_HEAD_PAGES * $100
    iso_recipe ibm, ibm + ISO_HEAD_PAGES * $100
    iso_recipe iso_bold, cyrillic_bold
    iso_recipe iso_thin, cyrillic_thin
    iso_recipe iso_bold, eastern_bold
    iso_recipe iso_thin, eastern_thin
    iso_recipe iso_thin, katakana

pages       = scratch
inversion   = scratch + 1

; in: X = character set, or 0 for the one at pointer; port 0 at the target   uses: A, X, Y
.proc upload_charset
    RECIPE = recipes - .sizeof(Recipe)
    stz inversion
    txa
    bne built_in
    lda #SET_PAGES
    bra upload_pages

built_in:
    asl
    asl
    tax
    stz pointer
    lda RECIPE + Recipe::head,x
    sta pointer + 1
    lda RECIPE + Recipe::head_pages,x
    jsr upload_pages
    lda RECIPE + Recipe::tail,x
    sta pointer + 1
    lda RECIPE + Recipe::tail_inversion,x
    sta inversion
    lda #SET_PAGES
    sec
    sbc RECIPE + Recipe::head_pages,x
    fall_into upload_pages
.endproc

; in: A = pages, pointer, inversion   uses: A, Y
.proc upload_pages
    sta pages
    ldy #0
next:
    lda (pointer),y
    eor inversion
    sta VERA_DATA0
    iny
    bne next
    inc pointer + 1
    dec pages
    bne next
    rts
.endproc
