; Flying into things: landing on the planet, docking at a station, and crashing into either.

        .include "spacetag.inc"

        .export check_contact
        .import planet_distance, station_offset, move_back, stop, absolute, hypotenuse
        .import play_tune, touch_tune, crash_tune

REPAIR_TIME     = 4 * FRAMES_A_SECOND
SILENT_SPEED    = SPEED_UNIT / 8        ; below this, the ship is only leaning on what it had reached

        .code

; Call this after a move. If that went into something, it is undone, and the ship rests there.
.proc check_contact
        ldx #SHIP
        jsr planet_distance
        compare16 number, PLANET_EDGE + SHIP_RADIUS
        lda #Contact::LANDED
        bcc come_to_rest

        ldx #X_AXIS
        jsr station_offset
        jsr absolute
        copy16 other, number
        ldx #Y_AXIS
        jsr station_offset
        jsr absolute
        lda number+1
        ora other+1
        bne @clear              ; too far to be worth a square root
        jsr hypotenuse
        compare16 number, STATION_RADIUS + SHIP_RADIUS
        lda #Contact::DOCKED
        bcc come_to_rest
@clear: rts
.endproc

; In: A = the Contact
.proc come_to_rest
        sta contact
        ldx #X_AXIS
        jsr move_back
        jsr stop
        ldx #Y_AXIS
        jsr move_back
        jsr stop

        compare16 speed, SILENT_SPEED
        bcc @done
        compare16 speed, SAFE_SPEED
        lda #<touch_tune
        ldx #>touch_tune
        bcc @sound
        lda #REPAIR_TIME
        sta repair_frames
        lda #<crash_tune
        ldx #>crash_tune
@sound: jsr play_tune
@done:  stz speed
        stz speed+1
        rts
.endproc
