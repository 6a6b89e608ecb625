; The view out of the window: the lattice, the planet, the stations and the enemy.
;
; The whole view is drawn afresh each frame, into whichever of two maps is not on show. Drawing goes by whole
; characters, and the layer's scroll registers supply the last 0 to 7 pixels.
;
; The universe is the same along x and along y. So each column and each row is surveyed once, and a cell
; holds whatever both its column and its row pass through.

        .include "spacetag.inc"

        .export start_space, draw_space, show_space
        .import absolute, negate, enemy_offset

VIEW_COLUMNS    = COLUMNS + 1   ; a scrolled view shows part of one more
VIEW_ROWS       = ROWS + 1
LINES           = VIEW_COLUMNS + VIEW_ROWS
CENTRE_X        = SHIP_COLUMN * CELL + SHIP_RADIUS
CENTRE_Y        = SHIP_ROW * CELL + SHIP_RADIUS

; What a line passes through
IN_PLANET       = $80
IN_CORE         = $40           ; the planet, less its crust
IN_STATION      = $20
ON_LATTICE      = $10
ON_CORNER       = $08           ; the edge of a quadrant

CRUST           = 2 * CELL
LATTICE_STEP    = QUADRANT / 4
THICK_AIR_EDGE  = 13 * QUADRANT
THIN_AIR_EDGE   = 17 * QUADRANT
RING_INSIDE     = 8             ; a station's ring, as squared distances in cells
RING_OUTSIDE    = 11

ENEMY_SPRITE    = VRAM_SPRITE_ATTRIBUTES + 8    ; sprite 0 belongs to the mouse
BETWEEN_LAYERS  = 2 << 2
SPRITE_REACH    = 256           ; pixels from the ship: off the screen, yet short of where sprites wrap round
SKY_SHIFT       = 5             ; the top three bits of the density make the sky blue

        .bss
; The survey: columns first, then rows
marks:          .res LINES
parities:       .res LINES      ; 0 or 1, in turn
air_zones:      .res LINES      ; 0 is the thickest
ring_squares:   .res LINES      ; the squared distance from a station's centre, if IN_STATION

hidden_map:     .res 1          ; the middle byte of its address
map_is_new:     .res 1
scroll_x:       .res 1
scroll_y:       .res 1
sprite_x:       .res 2
sprite_y:       .res 2
sprite_depth:   .res 1          ; 0 hides it

        .rodata
squares:        .byte 0, 1, 4, 9
air_glyphs:     .byte "!;."
corner_colours: .byte CYAN, BLUE, WHITE
faint_colours:  .byte DIM_CYAN, DIM_BLUE, DIM_GREY

        .code

.proc start_space
        lda #>VRAM_SPACE_A
        sta hidden_map
        jsr draw_space
        ; falls through
.endproc

; Puts on show what draw_space drew. Call it between frames, so that everything moves at once.
.proc show_space
        lda map_is_new
        beq @done
        stz map_is_new
        lda hidden_map
        lsr                     ; the register counts in 512s
        sta VERA_L0_MAPBASE
        lda hidden_map
        eor #>(VRAM_SPACE_A ^ VRAM_SPACE_B)
        sta hidden_map
        lda scroll_x
        sta VERA_L0_HSCROLL_L
        lda scroll_y
        sta VERA_L0_VSCROLL_L

        vera_seek ENEMY_SPRITE
        lda #<(VRAM_ENEMY >> 5)
        sta VERA_DATA0
        lda #>(VRAM_ENEMY >> 5)
        sta VERA_DATA0
        ldx #0
@place: lda sprite_x,x          ; x, y and depth, in the order that VERA wants them
        sta VERA_DATA0
        inx
        cpx #sprite_depth + 1 - sprite_x
        bne @place
        stz VERA_DATA0          ; 8 by 8 pixels

        vera_seek VRAM_PALETTE  ; green and blue of the colour behind everything
        lda density+1
    .repeat ::SKY_SHIFT
        lsr
    .endrepeat
        sta VERA_DATA0
@done:  rts
.endproc

.proc draw_space
        copy16 number, position+X_AXIS+WHOLE
        add_constant number, 2, -CENTRE_X
        ldx #0
        ldy #VIEW_COLUMNS
        jsr survey
        sta scroll_x

        copy16 number, position+Y_AXIS+WHOLE
        jsr negate              ; the screen's y goes down
        add_constant number, 2, -CENTRE_Y
        ldy #VIEW_ROWS
        jsr survey
        sta scroll_y

        lda #VERA_INCR_1
        sta VERA_ADDR_H
        ldy #0
@row:   jsr draw_row
        iny
        cpy #VIEW_ROWS
        bne @row
        sty map_is_new
        ; falls through
.endproc

.proc place_enemy
        lda #BETWEEN_LAYERS
        sta sprite_depth
        ldx #X_AXIS
        jsr @offset
        copy16 sprite_x, number
        add_constant sprite_x, 2, CENTRE_X - SHIP_RADIUS
        ldx #Y_AXIS
        jsr @offset
        jsr negate
        copy16 sprite_y, number
        add_constant sprite_y, 2, CENTRE_Y - SHIP_RADIUS
        rts

@offset:
        jsr enemy_offset
        jsr absolute
        compare16 number, SPRITE_REACH
        bcc @near
        stz sprite_depth
@near:  jmp enemy_offset
.endproc

; Surveys Y lines, from entry X on. In: number = where the screen's edge is.
; Out: A = the pixels to scroll by, X = the next entry
.proc survey
        lda number
        and #CELL - 1
        pha
        eor number
        ora #CELL / 2
        sta other               ; `other` steps through the middles of the cells
        lda number+1
        sta other+1
@line:  phy
        jsr survey_line
        ply
        add_constant other, 2, CELL
        inx
        dey
        bne @line
        pla
        rts
.endproc

; In: X = the entry, other = the line's coordinate. Keeps both.
.proc survey_line
        stz marks,x
        stz parities,x
        stz air_zones,x
        lda other
        bit #CELL
        beq @lattice
        inc parities,x
@lattice:
        bit #LATTICE_STEP - CELL
        bne @planet
        ldy #ON_LATTICE
        bit #QUADRANT - CELL
        bne @mark
        ldy #ON_LATTICE | ON_CORNER
@mark:  tya
        sta marks,x

@planet:
        copy16 number, other
        jsr absolute
        compare16 number, PLANET_EDGE - CRUST
        lda #IN_PLANET | IN_CORE
        bcc @add
        compare16 number, PLANET_EDGE
        lda #IN_PLANET
        bcc @add

        compare16 number, THICK_AIR_EDGE
        bcc @done
        inc air_zones,x
        compare16 number, THIN_AIR_EDGE
        bcc @done
        inc air_zones,x

        add_constant number, 2, -STATION_PLACE
        jsr absolute
        compare16 number, STATION_RADIUS
        bcs @done
        lda number
        lsr                     ; pixels to cells
        lsr
        lsr
        tay
        lda squares,y
        sta ring_squares,x
        lda #IN_STATION
@add:   ora marks,x
        sta marks,x
@done:  rts
.endproc

; The busiest loop in the game, so the two commonest cells, empty space and planet, need no call.
; In: Y = the row. Keeps Y.
.proc draw_row
        stz VERA_ADDR_L
        tya
        ora hidden_map
        sta VERA_ADDR_M
        ldx #0
@cell:  lda marks,x
        and marks+VIEW_COLUMNS,y
        bne @something
        sta VERA_DATA0
@colour:
        sta VERA_DATA0          ; for empty space, 0 is CLEAR on CLEAR
        inx
        cpx #VIEW_COLUMNS
        bne @cell
        rts

@something:
        bmi @planet             ; IN_PLANET is the top bit
        phy
        jsr draw_mark
        ply
        bra @colour

@planet:
        cmp #IN_PLANET | IN_CORE        ; the carry says "core" from here on
        lda parities,x
        eor parities+VIEW_COLUMNS,y
        bne @odd
        lda #'@'
        sta VERA_DATA0
        lda #BROWN
        bcs @colour
        bra @crust
@odd:   lda #'&'
        sta VERA_DATA0
        lda #DIM_BROWN
        bcs @colour
@crust: lda #GREEN
        bra @colour
.endproc

; Writes the character for a point of the lattice or a part of a station.
; In: A = the cell's marks, X = column, Y = row. Out: A = its colour. Keeps X.
.proc draw_mark
        sta number
        bit #IN_STATION
        bne @station

        lda air_zones,x         ; the air is as thin as the thinner of the two lines says
        cmp air_zones+VIEW_COLUMNS,y
        bcs @air
        lda air_zones+VIEW_COLUMNS,y
@air:   tay
        lda air_glyphs,y
        sta VERA_DATA0
        lda number
        bit #ON_CORNER
        bne @corner
        lda faint_colours,y
        rts
@corner:
        lda corner_colours,y
        rts

@station:
        lda #'#'
        sta VERA_DATA0
        clc
        lda ring_squares,x
        adc ring_squares+VIEW_COLUMNS,y
        cmp #RING_INSIDE
        bcc @unseen
        cmp #RING_OUTSIDE
        bcs @unseen
        lda #YELLOW
        rts
@unseen:
        lda #CLEAR
        rts
.endproc
