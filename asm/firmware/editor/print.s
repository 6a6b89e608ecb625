; Printing on the text screen: glyphs, quote and insert mode, and the control codes.

.include "firmware.inc"

.import find_line, seek_column, move_to_column, get_cursor, place_cursor, clear_screen, extend_line
.import scroll_up, insert_row, select_port_0, line_below, set_charset, reset_iso_cursor, ring_bell
.import user_is_typing
.export print_character, toggle_quote_mode, measure_line, find_color

GLYPH_PI        = $5E
FOREGROUND      = $0F

.bss
verbatim:   .res 1              ; bit 7: the next code is shown, not obeyed

.rodata
; What turns a PETSCII code into its glyph, for each run of 32 codes. Control codes show in reverse.
glyph_offsets:  .byte $80, $00, <-$40, <-$20, $40, <-$40, <-$80, <-$80

color_codes:    .byte $90, $05, $1C, $9F, $9C, $1E, $1F, $9E, $81, $95, $96, $97, $98, $99, $9A, $9B
COLOR_COUNT = * - color_codes

.macro control code, routine
    .byte code
    .word routine
.endmacro
CONTROL_SIZE = 3

controls:
    control CHAR_SWAP_COLORS, swap_colors
    control CHAR_END, go_to_end
    control CHAR_BELL, ring_bell
    control CHAR_LOCK_CASE, lock_case
    control CHAR_UNLOCK_CASE, unlock_case
    control CHAR_LOWER_CASE, use_lower_case
    control CHAR_UPPER_CASE, use_upper_case
    control CHAR_ISO_ON, enter_iso_mode
    control CHAR_ISO_OFF, leave_iso_mode
    control CHAR_VERBATIM, begin_verbatim
    control CHAR_BOTTOM, go_to_bottom
    control CHAR_FORWARD_DELETE, delete_forward
    control CHAR_DELETE, delete_backward
    control CHAR_INSERT, insert_space
    control CHAR_HOME, go_home
    control CHAR_CLEAR, clear_screen
    control CHAR_REVERSE_ON, reverse_on
    control CHAR_REVERSE_OFF, reverse_off
    control CHAR_DOWN, go_down
    control CHAR_UP, go_up
    control CHAR_RIGHT, go_right
    control CHAR_LEFT, go_left
CONTROLS_SIZE = * - controls

.code

; Printing abandons what was left of a line being read.
;   in: A   uses: flags
.proc print_character
    pha
    phx
    phy
    sta last_character
    stz line_pending
    jsr select_port_0
    jsr find_line
    jsr interpret
    ply
    plx
    pla
    rts
.endproc

; in: last_character   uses: A, X, Y
.proc interpret
    lda last_character
    asl verbatim
    bcs show
    bit #PRINTABLE_BITS
    beq control_code
    jsr toggle_quote_mode
    bra show

control_code:
    and #<~$80
    cmp #CHAR_RETURN
    bne :+
    jmp new_line
    ; Delete still works between quotes, and Insert among inserted spaces.
:   lda last_character
    cmp #CHAR_DELETE
    beq :+
    ldx quote_mode
    bne show
    cmp #CHAR_INSERT
    beq obey
:   ldx insert_count
    beq obey

show:
    bit editor_mode
    bvs put_glyph
    jsr to_glyph
    ldx reverse_mode
    beq put_glyph
    ora #GLYPH_REVERSE
    bra put_glyph

obey:
    jsr find_color
    bcc set_color
    ldx #CONTROLS_SIZE
next:
    cmp controls - CONTROL_SIZE,x
    bne :+
    jmp (controls - CONTROL_SIZE + 1,x)
:   .repeat ::CONTROL_SIZE
        dex
    .endrepeat
    bne next
    rts

set_color:
    lda #FOREGROUND
    trb text_color
    txa
    tsb text_color
    rts
.endproc

; Write a glyph at the cursor and move on.   in: A   uses: A, X, Y
.proc put_glyph
    ldy cursor_column
    jsr write_cell
    lda insert_count
    beq :+
    dec insert_count
:   cpy line_last_column
    bcc step
    ldy user_is_typing
    jsr extend_line
    bcs next_line
step:
    lda cursor_column
    inc
    jmp move_to_column
.endproc

.proc new_line
    stz reverse_mode
    stz quote_mode
    stz insert_count
    fall_into next_line
.endproc

.proc next_line
    lda line_below
    cmp screen_rows
    bcc :+
    jsr scroll_up
:   ldx line_below
    ldy #0
    fall_into place_on_screen
.endproc

; As place_cursor, but never below the screen, where PLOT may have put the cursor.
.proc place_on_screen
    cpx screen_rows
    bcc :+
    ldx screen_last_row
:   jmp place_cursor
.endproc

; in: A = code   out: X = colour, carry set if the code is not a colour's
.proc find_color
    ldx #COLOR_COUNT - 1
:   cmp color_codes,x
    beq found
    dex
    bpl :-
    sec
    rts
found:
    clc
    rts
.endproc

; in: A = character; only a quote has an effect
.proc toggle_quote_mode
    cmp #CHAR_QUOTE
    bne done
    lda quote_mode
    eor #1
    sta quote_mode
    lda #CHAR_QUOTE
done:
    rts
.endproc

; in: A = PETSCII   out: A = glyph   uses: X
.proc to_glyph
    cmp #CHAR_PI
    beq pi
    pha
    .repeat 5
        lsr
    .endrepeat
    tax
    pla
    clc
    adc glyph_offsets,x
    rts
pi:
    lda #GLYPH_PI
    rts
.endproc

; in: A = glyph, Y = column of the line   uses: A, X
.proc write_cell
    pha
    tya
    jsr seek_column
    pla
    sta VERA_DATA0
    lda text_color
    sta VERA_DATA0
    rts
.endproc

; in: A = source column, Y = target column   uses: A, X
.proc copy_cell
    jsr seek_column
    lda VERA_DATA0
    ldx VERA_DATA0
    phx
    pha
    tya
    jsr seek_column
    pla
    sta VERA_DATA0
    pla
    sta VERA_DATA0
    rts
.endproc

; out: Y = the length of the cursor's line without its trailing spaces   uses: A, X
.proc measure_line
    ldy line_last_column
next:
    tya
    jsr seek_column
    lda VERA_DATA0
    cmp #' '
    bne done
    dey
    cpy #$FF
    bne next
done:
    iny
    rts
.endproc

; The control codes. Each may use A, X and Y.

.proc go_right
    jsr get_cursor
    iny
    cpy screen_columns
    bcs :+
    jmp place_on_screen
:   ldy #0
    bra step_down
.endproc

.proc go_down
    jsr get_cursor
    fall_into step_down
.endproc

; in: X = row, Y = column to arrive in
.proc step_down
    cpx screen_last_row
    bcc :+
    phy
    jsr scroll_up
    ply
    ldx cursor_row
:   inx
    jmp place_on_screen
.endproc

.proc go_left
    jsr get_cursor
    dey
    bpl place
    dex
    bmi done
    ldy screen_columns
    dey
place:
    jmp place_cursor
done:
    rts
.endproc

.proc go_up
    jsr get_cursor
    dex
    bpl place
    phy
    lda #0
    jsr insert_row
    ply
    ldx #0
place:
    jmp place_cursor
.endproc

.proc go_home
    ldx #0
    ldy #0
    jmp place_cursor
.endproc

.proc go_to_bottom
    ldx screen_last_row
    ldy #0
    jmp place_cursor
.endproc

.proc go_to_end
    jsr measure_line
    cpy line_last_column
    bcc :+
    ldy line_last_column
:   tya
    jmp move_to_column
.endproc

.proc delete_backward
    lda cursor_row
    ora cursor_column
    bne :+
    rts
:   jsr go_left
    fall_into delete_forward
.endproc

.proc delete_forward
    ldy cursor_column
next:
    cpy line_last_column
    bcs last
    tya
    inc
    jsr copy_cell
    iny
    bra next
last:
    lda #' '
    jmp write_cell
.endproc

.proc insert_space
    jsr measure_line
    cpy line_last_column
    beq has_room
    bcs extend
has_room:
    lda cursor_column
    cmp line_last_column
    bcc shift
extend:
    ldy #1
    jsr extend_line
    bcs done
shift:
    ldy line_last_column
next:
    cpy cursor_column
    beq open
    tya
    dec
    jsr copy_cell
    dey
    bra next
open:
    lda #' '
    jsr write_cell
    inc insert_count
done:
    rts
.endproc

.proc reverse_on
    sta reverse_mode
    rts
.endproc

.proc reverse_off
    stz reverse_mode
    rts
.endproc

.proc begin_verbatim
    sta verbatim
    rts
.endproc

.proc swap_colors
    lda text_color
    .repeat 4
        cmp #$80
        rol
    .endrepeat
    sta text_color
    rts
.endproc

.proc lock_case
    lda #MODE_LOCKED
    tsb editor_mode
    rts
.endproc

.proc unlock_case
    lda #MODE_LOCKED
    trb editor_mode
    rts
.endproc

.proc use_lower_case
    lda editor_mode
    ora #CHARSET_LOWER_BIT
    bra change_case
.endproc

.proc use_upper_case
    lda editor_mode
    and #<~CHARSET_LOWER_BIT
    fall_into change_case
.endproc

.proc change_case
    bit editor_mode
    bvs done
    and #MODE_CHARSET
    beq done
    jmp set_charset
done:
    rts
.endproc

.proc enter_iso_mode
    jsr reset_iso_cursor
    lda #MODE_ISO
    tsb editor_mode
    ldx #CHARSET_ISO
    ldy #CHARSET_ISO_THIN
    bra change_encoding
.endproc

.proc leave_iso_mode
    lda #MODE_ISO
    trb editor_mode
    ldx #CHARSET_UPPER
    ldy #CHARSET_UPPER_THIN
    fall_into change_encoding
.endproc

; in: X = the character set to follow a bold one, Y = to follow any other
.proc change_encoding
    lda editor_mode
    and #MODE_CHARSET
    cmp #CHARSET_UPPER_THIN
    txa
    bcc :+
    tya
:   jsr set_charset
    jmp clear_screen
.endproc
