; Time: the count of frames, the date and time in the real-time clock, and entropy from the VIA's timers.

.include "firmware.inc"

.import with_system_ram, read_i2c_register, write_i2c_register
.export count_jiffy, advance_jiffies, get_jiffies, set_jiffies
.export start_clock, get_date_time, set_date_time, get_entropy

RTC_SECONDS     = 0
RTC_FIELDS      = 7
RTC_RUNNING     = $80           ; in the seconds
RTC_BATTERY     = $08           ; in the weekday
YEAR_2000       = 100           ; the calls count from 1900

.segment "SYSTEM_BSS"
jiffies:    .res 3
entropy:    .res 1

.rodata
; By RTC register: where the calls keep the field, the bits that are its value, and the bits to set.
field_places:   .byte r2H, r2L, r1H, r3H, r1L, r0H, r0L
field_masks:    .byte $7F, $7F, $3F, $07, $3F, $1F, $FF
field_flags:    .byte RTC_RUNNING, 0, 0, RTC_BATTERY, 0, 0, 0
field_offsets:  .byte 0, 0, 0, 0, 0, 0, YEAR_2000

.code

; UDTIM.
.proc advance_jiffies
    jsr with_system_ram
    fall_into count_jiffy
.endproc

; in: RAM bank 0
.proc count_jiffy
    inc jiffies
    bne done
    increment_word jiffies + 1
done:
    rts
.endproc

; RDTIM.   out: A, X, Y = low, middle, high
.proc get_jiffies
    jsr with_system_ram
    php
    sei
    lda jiffies
    ldx jiffies + 1
    ldy jiffies + 2
    plp
    rts
.endproc

; SETTIM.   in: A, X, Y = low, middle, high
.proc set_jiffies
    jsr with_system_ram
    php
    sei
    sta jiffies
    stx jiffies + 1
    sty jiffies + 2
    plp
    rts
.endproc

; A clock that has never been set stands still.   uses: A, X, Y
.proc start_clock
    ldx #I2C_RTC
    ldy #RTC_SECONDS
    jsr read_i2c_register
    bit #RTC_RUNNING
    bne done
    ora #RTC_RUNNING
    jmp write_i2c_register
done:
    rts
.endproc

; clock_get_date_time.   out: r0 to r3   uses: A, X, Y
.proc get_date_time
    stz r3L
    ldy #RTC_SECONDS
next:
    jsr read_field
    ldx field_places,y
    sta $00,x
    iny
    cpy #RTC_FIELDS
    bne next
    ; Had the seconds carried meanwhile, the fields would be from two different times.
    ldy #RTC_SECONDS
    jsr read_field
    cmp r2H
    bne get_date_time
    rts
.endproc

; in: Y = RTC register   out: A = its value in binary   uses: X
.proc read_field
    ldx #I2C_RTC
    jsr read_i2c_register
    and field_masks,y
    tax
    ; Each ten in BCD counts six too many.
    lsr
    lsr
    lsr
    lsr
    phy
    tay
    txa
    sec
:   dey
    bmi :+
    sbc #6
    bra :-
:   ply
    clc
    adc field_offsets,y
    rts
.endproc

; clock_set_date_time.   in: r0 to r3   uses: A, X, Y
.proc set_date_time
    ldx #I2C_RTC
    ldy #RTC_SECONDS
    lda #0                      ; stopped, until the seconds are written last
    jsr write_i2c_register
    ldy #RTC_FIELDS - 1
next:
    ldx field_places,y
    lda $00,x
    sec
    sbc field_offsets,y
    jsr to_bcd
    ora field_flags,y
    ldx #I2C_RTC
    jsr write_i2c_register
    dey
    bpl next
    rts
.endproc

; in, out: A   uses: X
.proc to_bcd
    tax
    beq done
    sed
    lda #0
:   clc
    adc #1
    dex
    bne :-
    cld
done:
    rts
.endproc

; entropy_get.   out: A, X, Y
.proc get_entropy
    jsr with_system_ram
    lda entropy
    asl
    adc VIA1 + VIA_T1C_L
    eor jiffies
    sta entropy
    eor VIA1 + VIA_T1C_H
    tax
    adc VERA_SCANLINE_L
    eor VIA1 + VIA_T2C_L
    tay
    lda entropy
    rts
.endproc
