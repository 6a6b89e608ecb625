; The player's ship: its controls, engine, fuel and temperature.

        .include "spacetag.inc"

        .export update_ship
        .import apply_gravity, apply_air, cool, check_contact
        .import move, push_against, stop, axis_speed
        .import play_tune, turn_tune, alarm_tune

THRUST          = ONE / 32      ; pixels a frame, each frame
TOP_SPEED       = 8             ; pixels a frame, along each axis

; Fuel a frame
LIFE_SUPPORT    = ONE / 32
ENGINE_BURN     = ONE / 4
REFUEL_RATE     = ONE * 3

TOO_HOT         = 1000
COOL_ENOUGH     = 800

        .rodata
; By heading: the axis that the engine works on, and the sign of the way that its exhaust goes
thrust_axes:    .byte Y_AXIS, X_AXIS, Y_AXIS, X_AXIS
exhaust_signs:  .byte $FF, $FF, 0, 0

        .code

; One frame of the ship's life.
.proc update_ship
        stz thrusting
        stz heating
        lda overheated
        ora repair_frames
        bne @fly
        jsr turn
        jsr run_engine

@fly:   lda contact
        bne @upkeep
        jsr fly

@upkeep:
        add_constant fuel, 4, -LIFE_SUPPORT
        jsr cool
        lda contact
        cmp #Contact::DOCKED
        bne @repair
        jsr use_station
@repair:
        lda repair_frames
        beq check_temperature
        dec repair_frames
        ; falls through
.endproc

.proc check_temperature
        lda overheated
        bne @hot
        compare16 temperature+WHOLE, TOO_HOT + 1
        bcc @done
        inc overheated
        lda #<alarm_tune
        ldx #>alarm_tune
        jmp play_tune

@hot:   compare16 temperature+WHOLE, COOL_ENOUGH
        bcs @done
        stz overheated
@done:  rts
.endproc

; Obeys `command`, if it is a turn.
.proc turn
        ldx heading
        lda command
        cmp #'K'
        beq @right
        cmp #KEY_RIGHT
        beq @right
        cmp #KEY_DOWN
        beq @about
        cmp #'J'
        beq @left
        cmp #KEY_LEFT
        beq @left
        rts

@left:  inx                     ; three right turns make a left
@about: inx
@right: inx
        txa
        and #Heading::COUNT - 1
        sta heading
        lda #<turn_tune
        ldx #>turn_tune
        jmp play_tune
.endproc

.proc run_engine
        lda thrust_wanted
        beq @done
        sta thrusting
        stz contact
        add_constant fuel, 4, -ENGINE_BURN
        ldy heading
        ldx thrust_axes,y
        lda exhaust_signs,y
        bra fire
@done:  rts
.endproc

; Gives axis X one frame of thrust, against the sign of A. Keeps X.
.proc fire
        pha
        set16 result, THRUST
        set16 result+2, 0
        pla
        jmp push_against
.endproc

.proc fly
        jsr apply_gravity
        jsr apply_air
        ldx #X_AXIS
        jsr @axis
        ldx #Y_AXIS
        jsr @axis
        jmp check_contact

@axis:  lda overheated
        beq @move
        jsr brake
@move:  jsr limit_speed
        jmp move
.endproc

; What an overheated ship does by itself, along axis X. Keeps X.
.proc brake
        jsr axis_speed
        compare16 number, THRUST / (ONE / SPEED_UNIT)
        lda velocity+SIGN,x
        bcs fire
        jmp stop
.endproc

; Keeps X, the axis.
.proc limit_speed
        jsr axis_speed
        compare16 number, TOP_SPEED * SPEED_UNIT
        bcc @done
        lda #TOP_SPEED
        bit velocity+SIGN,x
        bpl @set
        lda #<-TOP_SPEED
@set:   sta velocity+WHOLE,x
        stz velocity,x
        stz velocity+1,x
@done:  rts
.endproc

; A station fills the tank, and makes the ship cool four times as fast.
.proc use_station
        jsr cool
        jsr cool
        jsr cool
        add_constant fuel, 4, REFUEL_RATE
        compare16 fuel+WHOLE, FULL_TANK
        bcc @done
        set16 fuel+WHOLE, FULL_TANK
@done:  rts
.endproc
