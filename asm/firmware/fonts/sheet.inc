; Glyphs as pictures. A sheet is a numbered set of 8 by 8 glyphs, drawn eight abreast:
;     glyphs SHEET, first_code
;     row "..##.... .####... ..."       (eight of these, top to bottom)
; Drawing a sheet emits nothing; use_glyphs then copies a run of its codes into a character set.

GLYPHS_ABREAST  = 8
GLYPH_SIZE      = 8

.macro glyphs sheet, first_code
    sheet_start .set sheet + first_code
    sheet_row .set 0
.endmacro

.macro row pixels
    .repeat GLYPHS_ABREAST, glyph
        row_bits .set 0
        .repeat GLYPH_SIZE, column
            row_bits .set row_bits << 1 | (.strat(pixels, glyph * (GLYPH_SIZE + 1) + column) = '#')
        .endrepeat
        .ident(.sprintf("glyph_%x_%d", sheet_start + glyph, sheet_row)) = row_bits
    .endrepeat
    sheet_row .set sheet_row + 1
.endmacro

.macro use_glyphs sheet, first_code, last_code, inversion
    .repeat last_code - first_code + 1, glyph
        .repeat GLYPH_SIZE, line
            .ifblank inversion
                .byte .ident(.sprintf("glyph_%x_%d", sheet + first_code + glyph, line))
            .else
                .byte .ident(.sprintf("glyph_%x_%d", sheet + first_code + glyph, line)) ^ inversion
            .endif
        .endrepeat
    .endrepeat
.endmacro
