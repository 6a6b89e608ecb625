; The read-outs at the top of the screen, the status line below them, and the ship in the middle.

        .include "spacetag.inc"

        .export draw_labels, draw_panel
        .import move_to, print_character, print_page, print_number, print_hundredths, clear_row, fill_row
        .import axis_distance, axis_speed, multiply

STATUS_ROW      = 3
VECTOR_COLUMN   = 3
LEFT_GAUGE      = 24
RIGHT_GAUGE     = 36
GAUGE_WIDTH     = 4

LOW_FUEL        = 200
WARM            = 500
HOT             = 800

; Multiplied by these, pixels become hundredths of a quadrant, and speeds hundredths of a quadrant a second, in 16.16.
POSITION_SCALE  = 100 * ONE / QUADRANT
VELOCITY_SCALE  = POSITION_SCALE * FRAMES_A_SECOND / SPEED_UNIT

        .rodata
labels: line 0, 0, ON_PANEL | GREY, "POS                FUEL       TEMP"
        line 0, 1, ON_PANEL | GREY, "VEL                TIME       SKILL"
        .byte END_OF_PAGE

.macro status ink, text
        centred STATUS_ROW, ON_PANEL | ink, text
        .byte END_OF_PAGE
.endmacro

repairing:      status RED, " CRASHED! Making repairs "
too_hot:        status RED, " OVERHEATED! Braking to cool "
run_away:       status PINK, " TAG! Now the enemy is it. Run! "
docked:         status GREEN, " DOCKED: refuelling "
tank_full:      status GREEN, " DOCKED: tank full "
fuel_low:       status ORANGE, " FUEL LOW: find a # station "
landed:         status GREEN, " LANDED "
hunted:         status PINK, " The enemy is after you "

; By heading: the cell behind the ship
flame_columns:  .byte SHIP_COLUMN, SHIP_COLUMN - 1, SHIP_COLUMN, SHIP_COLUMN + 1
flame_rows:     .byte SHIP_ROW + 1, SHIP_ROW, SHIP_ROW - 1, SHIP_ROW

        .code

; The parts that never change
.proc draw_labels
        lda #ON_PANEL
        sta colour
        ldy #0
        jsr fill_row
        iny
        jsr fill_row
        show labels
        rts
.endproc

.proc draw_panel
        jsr draw_status
        jsr draw_position
        jsr draw_velocity
        jsr draw_gauges
        ; falls through
.endproc

.proc draw_ship
        ldx #SHIP_COLUMN
        ldy #SHIP_ROW
        jsr move_to
        jsr heat_colour
        sta colour
        lda heading
        ora #SHIP_GLYPHS
        jsr print_character

        lda #Heading::COUNT - 1
@side:  pha
        tay
        stz colour
        cpy heading
        bne @draw
        lda thrusting
        beq @draw
        lda fuel+WHOLE
        lsr
        lda #YELLOW
        adc #0                  ; or ORANGE, the next colour: it flickers as the fuel burns
        sta colour
@draw:  ldx flame_columns,y
        lda flame_rows,y
        tay
        jsr move_to
        lda #'*'
        jsr print_character
        pla
        dec
        bpl @side
        rts
.endproc

; Shows the most urgent news, if there is any.
.proc draw_status
        ldy #STATUS_ROW
        jsr clear_row
        lda repair_frames
        bne @repairing
        lda overheated
        bne @too_hot
        lda head_start
        bne @run_away
        lda contact
        cmp #Contact::DOCKED
        beq @docked
        compare16 fuel+WHOLE, LOW_FUEL
        bcc @fuel_low
        lda contact
        bne @landed
        lda enemy_is_it
        beq @done
        show hunted
@done:  rts

@repairing:
        show repairing
        rts
@too_hot:
        show too_hot
        rts
@run_away:
        show run_away
        rts
@fuel_low:
        show fuel_low
        rts
@landed:
        show landed
        rts
@docked:
        compare16 fuel+WHOLE, FULL_TANK
        bcs @full
        show docked
        rts
@full:  show tank_full
        rts
.endproc

.proc draw_position
        ldx #VECTOR_COLUMN
        ldy #0
        lda #WHITE
        jsr start_field
        set16 other, POSITION_SCALE
        ldx #X_AXIS
        jsr @axis
        ldx #Y_AXIS
@axis:  jsr axis_distance
        lda position+SIGN,x
        bra print_scaled
.endproc

; Green means slow enough to land or dock.
.proc draw_velocity
        compare16 speed, SAFE_SPEED
        lda #GREEN
        bcc @print
        lda #WHITE
@print: ldx #VECTOR_COLUMN
        ldy #1
        jsr start_field
        set16 other, VELOCITY_SCALE
        ldx #X_AXIS
        jsr @axis
        ldx #Y_AXIS
@axis:  jsr axis_speed
        lda velocity+SIGN,x
        ; falls through
.endproc

; Prints the whole part of number * other as hundredths, with the sign of A. Keeps `other`.
.proc print_scaled
        pha
        jsr multiply
        copy16 number, result+WHOLE
        pla
        jmp print_hundredths
.endproc

.proc draw_gauges
        copy16 number, fuel+WHOLE
        bpl @fuel
        set16 number, 0
@fuel:  compare16 number, LOW_FUEL
        lda #WHITE
        bcs @print
        lda #ORANGE
@print: ldx #LEFT_GAUGE
        ldy #0
        jsr print_gauge

        copy16 number, temperature+WHOLE
        jsr heat_colour
        ldx #RIGHT_GAUGE
        ldy #0
        jsr print_gauge

        copy16 number, seconds
        lda #WHITE
        ldx #LEFT_GAUGE
        ldy #1
        jsr print_gauge

        lda skill
        inc
        sta number
        stz number+1
        lda #WHITE
        ldx #RIGHT_GAUGE
        ldy #1
        ; falls through
.endproc

; Prints `number` in colour A, at column X of row Y.
.proc print_gauge
        jsr start_field
        lda #GAUGE_WIDTH
        jmp print_number
.endproc

; In: A = colour, X = column, Y = row
.proc start_field
        ora #ON_PANEL
        sta colour
        jmp move_to
.endproc

; Out: A = the colour that the ship glows
.proc heat_colour
        compare16 temperature+WHOLE, HOT
        lda #RED
        bcs @done
        compare16 temperature+WHOLE, WARM
        lda #YELLOW
        bcs @done
        lda #WHITE
@done:  rts
.endproc
