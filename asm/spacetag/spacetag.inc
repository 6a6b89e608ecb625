; What every file of Spacetag shares: constants, the names of the variables, and a few macros.
;
; A routine's header names its inputs and outputs. Unless it says "keeps", it may change A, X, Y
; and the scratch variables `number`, `other`, `result` and `pointer`.

        .setcpu "65C02"
        .include "x16.inc"
        .include "kernal.inc"

; Distances are in pixels, from the centre of the planet. Up is +y.
CELL            = 8             ; one character
QUADRANT        = 128
PLANET_EDGE     = 7 * QUADRANT
STATION_PLACE   = 20 * QUADRANT
STATION_RADIUS  = 4 * CELL
SHIP_RADIUS     = CELL / 2
FRAMES_A_SECOND = 60

; Positions, velocities, fuel and temperature are "16.16" fixed point: four bytes, lowest first,
; that count 65536ths. Each offset below picks out a word of such a number.
ONE             = $10000
MIDDLE          = 1             ; the number in 256ths
WHOLE           = 2             ; the number without its fraction
SIGN            = 3             ; the byte whose top bit is the sign

; `position` and `velocity` hold four such numbers each. An "axis" is the offset of one of them.
X_AXIS          = 0
Y_AXIS          = 4
SHIP            = 0
ENEMY           = 8

FULL_TANK       = 1000
SPEED_UNIT      = 4096          ; `speed` at one pixel a frame
SAFE_SPEED      = SPEED_UNIT * 8 / 5    ; 0.75 quadrants a second
SKILL_LEVELS    = 5

.enum Heading                   ; clockwise
        UP
        RIGHT
        DOWN
        LEFT
        COUNT
.endenum

.enum Contact
        NONE
        LANDED
        DOCKED
.endenum

.enum Outcome
        PLAYING
        WON
        CAUGHT
        OUT_OF_FUEL
        GAVE_UP
.endenum

; The screen, in characters
COLUMNS         = 40
ROWS            = 30
SHIP_COLUMN     = COLUMNS / 2
SHIP_ROW        = ROWS / 2
SHIP_GLYPHS     = $80           ; four characters of our own, in the order of Heading

; Video memory. The first two are where the KERNAL puts them.
VRAM_TEXT       = $1B000
VRAM_FONT       = $1F000
VRAM_SPACE_A    = $00000
VRAM_SPACE_B    = $02000
VRAM_ENEMY      = $04000

; The palette of video.s. A character's colour byte is background * 16 + foreground.
.enum
        CLEAR
        WHITE
        GREY
        DIM_GREY
        CYAN
        DIM_CYAN
        BLUE
        DIM_BLUE
        GREEN
        BROWN
        DIM_BROWN
        YELLOW
        ORANGE
        RED
        PINK
        SLATE
.endenum
ON_PANEL        = SLATE << 4

; PETSCII codes of keys
KEY_RETURN      = $0D
KEY_DOWN        = $11
KEY_RIGHT       = $1D
KEY_LEFT        = $9D

; See variables.s.
        .globalzp number, other, result, pointer
        .globalzp command, thrust_wanted, skill, taking_turns, colour
        .globalzp game_state, position, velocity, speed, density, heating, temperature, fuel
        .globalzp heading, thrusting, contact, overheated, repair_frames
        .globalzp enemy_is_it, head_start, frames, seconds, chase_seconds, game_state_end

.macro set16 target, value
        lda #<(value)
        sta target
        lda #>(value)
        sta target+1
.endmacro

.macro copy16 target, source
        lda source
        sta target
        lda source+1
        sta target+1
.endmacro

; Sets the carry if the unsigned word is at least the constant.
.macro compare16 word, value
        lda word
        cmp #<(value)
        lda word+1
        sbc #>(value)
.endmacro

; Adds a constant, which may be negative, to a number of `size` bytes.
.macro add_constant target, size, value
        clc
    .repeat size, byte
        lda target+byte
        adc #<((value) >> (8 * byte))
        sta target+byte
    .endrepeat
.endmacro

; Points VERA_DATA0 at an address in video memory. Each access then moves on by one.
.macro vera_seek address
        set16 VERA_ADDR_L, address
        lda #^(address) | VERA_INCR_1
        sta VERA_ADDR_H
.endmacro

; A "page" is a list of lines for print_page, closed by END_OF_PAGE.
END_OF_PAGE     = $FF

.macro line column, row, ink, text
        .byte column, row, ink, text, 0
.endmacro

.macro centred row, ink, text
        line (COLUMNS - .strlen(text)) / 2, row, ink, text
.endmacro

.macro show page
        lda #<page
        ldx #>page
        jsr print_page
.endmacro
