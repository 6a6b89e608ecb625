; The timing of play strings. A time has three bytes, and counts 256ths of a frame. All here needs RAM bank 0.

        .include "audio.inc"
        .include "kernal.inc"

        .export start_timing, time_note, wait_eighths

WHOLE_NOTE          = 4 * 60 * 60 * 256 ; four beats, at one beat a minute

        .segment "AUDIO_BSS"

duration:       .res 3
part:           .res 3          ; after time_note, an eighth of the duration
owed:           .res 3          ; yet to be waited
divisor:        .res 1

        .segment "AUDIO_CODE"

.proc start_timing
        stz owed
        stz owed + 1
        stz owed + 2
        rts
.endproc

; Work out how long a note lasts.
;   in: A = beats a minute, X = notes to a whole note, Y = dots    uses: A, X, Y
.proc time_note
        phy
        pha
        lda #<WHOLE_NOTE
        sta duration
        lda #>WHOLE_NOTE
        sta duration + 1
        lda #^WHOLE_NOTE
        sta duration + 2
        jsr divide_duration
        plx
        jsr divide_duration
        jsr copy_duration
        ply
        ldx #0
dot:    dey
        bmi dotted
        jsr halve_part
        jsr add_part
        bra dot
dotted: jsr copy_duration
        jsr halve_part
        jsr halve_part
        jmp halve_part
.endproc

;   in: X = divisor    uses: A, Y
.proc divide_duration
        stx divisor
        lda #0
        ldy #24
next:   asl duration
        rol duration + 1
        rol duration + 2
        rol
        bcs subtract
        cmp divisor
        bcc counted
subtract:
        sbc divisor
        inc duration
counted:
        dey
        bne next
        rts
.endproc

;   out: part = duration    uses: A
.proc copy_duration
        .repeat 3, i
        lda duration + i
        sta part + i
        .endrepeat
        rts
.endproc

.proc halve_part
        lsr part + 2
        ror part + 1
        ror part
        rts
.endproc

;   in: X = the time to add `part` to, as an offset from `duration`    uses: A
.proc add_part
        clc
        .repeat 3, i
        lda duration + i,x
        adc part + i
        sta duration + i,x
        .endrepeat
        rts
.endproc

; Wait for part of the note, in whole frames; the fraction is carried over.
;   in: A = eighths, 1 or more    out: carry set if STOP was pressed    uses: A, X, Y
.proc wait_eighths
        tay
        ldx #owed - duration
add:    jsr add_part
        dey
        bne add
frame:  lda owed + 1
        bne count
        lda owed + 2
        beq done
        dec owed + 2
count:  dec owed + 1
        jsr STOP
        beq stopped
        wai
        bra frame
stopped:
        jsr start_timing
        sec
        rts
done:   clc
        rts
.endproc
