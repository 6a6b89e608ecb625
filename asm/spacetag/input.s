; The keyboard and pad 1, boiled down to one `command` a frame and `thrust_wanted`.
; GETIN reports presses but not releases, so the keys that are held for thrust need a hook of their own.

        .include "spacetag.inc"

        .export start_input, stop_input, read_input

; What the hook is given: a key's number, which does not depend on the layout
KEYNUM_SPACE    = 61
KEYNUM_UP       = 83
KEYNUM_RELEASED = $80

HELD_SPACE      = $01
HELD_UP         = $02

; The first byte from joystick_get
PAD_B           = $80
PAD_SELECT      = $20
PAD_START       = $10
PAD_UP          = $08
PAD_DOWN        = $04
PAD_LEFT        = $02
PAD_RIGHT       = $01
; The second
PAD_A           = $80

LETTER_BIT      = $40
CAPITAL_MASK    = $5F           ; drops the bit for lower case in ISO, and for Shift in PETSCII
BURST_FRAMES    = 4

        .bss
old_hook:       .res 2
keys_held:      .res 1
pad_held:       .res 1
burst:          .res 1          ; frames of thrust still owed to a space that was pasted, not held

        .rodata
pad_buttons:    .byte PAD_LEFT, PAD_RIGHT, PAD_DOWN, PAD_START, PAD_SELECT
pad_commands:   .byte KEY_LEFT, KEY_RIGHT, KEY_DOWN, KEY_RETURN, 'Q'
PAD_COMMANDS    = * - pad_commands

        .code

.proc start_input
        stz keys_held
        stz pad_held
        stz burst
        sei                     ; an interrupt must not find half an address in the vector
        copy16 old_hook, KEYHDL
        set16 KEYHDL, key_hook
        cli
        rts
.endproc

.proc stop_input
        sei
        copy16 KEYHDL, old_hook
        cli
        rts
.endproc

; The KERNAL's interrupt handler calls this for each press and release.
; In: A = the key's number. Out: the same, or 0 for a key that we have dealt with. Keeps X and Y.
.proc key_hook
        pha
        and #<~KEYNUM_RELEASED
        cmp #KEYNUM_SPACE
        beq @space
        cmp #KEYNUM_UP
        beq @up
        pla
        jmp (old_hook)

@space: lda #HELD_SPACE
        bra @note
@up:    lda #HELD_UP
@note:  tsb keys_held
        phx
        tsx
        bit CPU_STACK+2,x       ; the number that we pushed: its top bit goes to N
        bpl @done
        trb keys_held
@done:  plx
        pla
        lda #0
        rts
.endproc

; Out: `command`, with letters as capitals, and `thrust_wanted`
.proc read_input
        jsr GETIN
        bit #LETTER_BIT
        beq @store
        and #CAPITAL_MASK
@store: sta command

        cmp #' '
        bne @thrust
        lda #BURST_FRAMES
        sta burst
@thrust:
        lda burst
        beq @held
        dec burst
@held:  ora keys_held
        sta thrust_wanted
        ; falls through
.endproc

.proc read_pad
        lda #1
        jsr joystick_get
        eor #$FF                ; a pressed button reads as 0
        tay
        and #PAD_B | PAD_UP
        tsb thrust_wanted
        txa
        eor #$FF
        and #PAD_A
        tsb thrust_wanted

        tya
        eor pad_held            ; the buttons that have changed...
        sty pad_held
        and pad_held            ; ...and are now down
        ldx #PAD_COMMANDS - 1
@next:  bit pad_buttons,x
        beq @skip
        ldy pad_commands,x
        sty command
@skip:  dex
        bpl @next
        rts
.endproc
