; Names and macros shared by the audio bank.

        .setcpu "65C02"
        .include "x16.inc"

        .globalzp audio_saved_a
        .global audio_leave

; YM2151 registers
YM_TEST             = $01
YM_KEY_ON           = $08
YM_NE_NFRQ          = $0F
YM_TIMER_CONTROL    = $14
YM_LFRQ             = $18
YM_PMD_AMD          = $19
YM_CT_W             = $1B
YM_RL_FB_CON        = $20       ; add the channel
YM_KC               = $28
YM_KF               = $30
YM_PMS_AMS          = $38
YM_DT1_MUL          = $40       ; add the channel and the operator
YM_TL               = $60
YM_KS_AR            = $80
YM_AMSEN_D1R        = $A0
YM_DT2_D2R          = $C0
YM_D1L_RR           = $E0

YM_M1               = $00
YM_M2               = $08
YM_C1               = $10
YM_C2               = $18
YM_OPERATOR_STEP    = 8

YM_CHANNELS         = 8
YM_CHANNEL_MASK     = YM_CHANNELS - 1
YM_SELECTS_PMD      = $80
YM_MUTED            = $7F

; A PSG voice's registers
PSG_FREQUENCY       = 0
PSG_VOLUME          = 2
PSG_WAVEFORM        = 3
PSG_VOICE_SIZE      = 4

PSG_VOICES          = 16
PSG_VOICE_MASK      = PSG_VOICES - 1
PSG_LOUDEST         = $3F

; Both chips keep left and right in the top two bits of a register.
PAN_BITS            = $C0

PATCH_SIZE          = 26
PATCH_COUNT         = 163
PATCH_SILENT        = 128
FIRST_DRUM          = 25
DRUM_COUNT          = 63

SEMITONES           = 12
MIDI_LOWEST_FM      = 13        ; C#0, key code 0

; play_chip
CHIP_FM             = $00
CHIP_PSG            = $80

; Opens a routine that uses the bank's variables: selects RAM bank 0, and masks interrupts, because music players
; call from their handlers. Keeps A, X, Y and the carry. The routine ends with `jmp audio_leave`.
.macro enter
        php
        sei
        cld
        sta audio_saved_a
        lda RAM_BANK
        pha
        stz RAM_BANK
        lda audio_saved_a
.endmacro

; Moves a pan value, 0-3, in A to PAN_BITS.
.macro pan_to_bits
        lsr
        ror
        ror
        and #PAN_BITS
.endmacro

.macro bits_to_pan
        asl
        rol
        rol
        and #3
.endmacro
