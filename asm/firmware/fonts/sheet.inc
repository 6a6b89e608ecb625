; Glyphs as pictures. A sheet is a numbered set of 8 by 8 glyphs, drawn eight abreast:
;     glyphs SHEET, first_code
;     row "..##.... .####... ..."       (eight of these, top to bottom)
; Drawing a sheet emits nothing; use_glyphs then copies a run of its codes into a character set.

GLYPHS_ABREAST  = 8
GLYPH_SIZE      = 8
GLYPH_PITCH     = GLYPH_SIZE + 1

.macro glyphs sheet, first_code
    sheet_start .set sheet + first_code
    sheet_row .set 0
.endmacro

; One long expression, not a loop, because ca65 slows down badly with the number of lines that it expands.
.linecont +
.macro row pixels
    .repeat GLYPHS_ABREAST, glyph
        .ident(.sprintf("glyph_%x_%d", sheet_start + glyph, sheet_row)) = \
            (.strat(pixels, glyph * GLYPH_PITCH + 0) = '#') << 7 | \
            (.strat(pixels, glyph * GLYPH_PITCH + 1) = '#') << 6 | \
            (.strat(pixels, glyph * GLYPH_PITCH + 2) = '#') << 5 | \
            (.strat(pixels, glyph * GLYPH_PITCH + 3) = '#') << 4 | \
            (.strat(pixels, glyph * GLYPH_PITCH + 4) = '#') << 3 | \
            (.strat(pixels, glyph * GLYPH_PITCH + 5) = '#') << 2 | \
            (.strat(pixels, glyph * GLYPH_PITCH + 6) = '#') << 1 | \
            (.strat(pixels, glyph * GLYPH_PITCH + 7) = '#') << 0
    .endrepeat
    sheet_row .set sheet_row + 1
.endmacro

.macro use_inverted_glyphs sheet, first_code, last_code, inversion
    .repeat (last_code - first_code + 1) * GLYPH_SIZE, at
        .byte .ident(.sprintf("glyph_%x_%d", sheet + first_code + at / GLYPH_SIZE, at .mod GLYPH_SIZE)) ^ inversion
    .endrepeat
.endmacro

.macro use_glyphs sheet, first_code, last_code
    use_inverted_glyphs sheet, first_code, last_code, 0
.endmacro
