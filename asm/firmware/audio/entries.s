; The audio bank's jump table, and what all its routines share. A program reaches it with JSRFAR, or by selecting
; ROM bank 10. Every routine leaves the RAM bank as it found it, and all but the play strings and ym_loadpatchlfn may
; be called from an interrupt handler.

        .include "audio.inc"

        .exportzp audio_pointer, audio_channel, audio_string

.macro entry address, routine
        .global routine
        .assert * = address, lderror, "an audio call is not at its documented address"
        jmp routine
.endmacro

        .segment "AUDIO_ZP": zeropage

audio_saved_a:  .res 1          ; these three hold only while interrupts are masked
audio_pointer:  .res 2
audio_channel:  .res 1
audio_string:   .res 2          ; the rest of the play string

        .segment "AUDIO"

        entry $C000, bas_fmfreq
        entry $C003, bas_fmnote
        entry $C006, bas_fmplaystring
        entry $C009, bas_fmvib
        entry $C00C, bas_playstringvoice
        entry $C00F, bas_psgfreq
        entry $C012, bas_psgnote
        entry $C015, bas_psgwav
        entry $C018, bas_psgplaystring
        entry $C01B, notecon_bas2fm
        entry $C01E, notecon_bas2midi
        entry $C021, notecon_bas2psg
        entry $C024, notecon_fm2bas
        entry $C027, notecon_fm2midi
        entry $C02A, notecon_fm2psg
        entry $C02D, notecon_freq2bas
        entry $C030, notecon_freq2fm
        entry $C033, notecon_freq2midi
        entry $C036, notecon_freq2psg
        entry $C039, notecon_midi2bas
        entry $C03C, notecon_midi2fm
        entry $C03F, notecon_midi2psg
        entry $C042, notecon_psg2bas
        entry $C045, notecon_psg2fm
        entry $C048, notecon_psg2midi
        entry $C04B, psg_init
        entry $C04E, psg_playfreq
        entry $C051, psg_read
        entry $C054, psg_setatten
        entry $C057, psg_setfreq
        entry $C05A, psg_setpan
        entry $C05D, psg_setvol
        entry $C060, psg_write
        entry $C063, ym_init
        entry $C066, ym_loaddefpatches
        entry $C069, ym_loadpatch
        entry $C06C, ym_loadpatchlfn
        entry $C06F, ym_playdrum
        entry $C072, ym_playnote
        entry $C075, ym_setatten
        entry $C078, ym_setdrum
        entry $C07B, ym_setnote
        entry $C07E, ym_setpan
        entry $C081, ym_read
        entry $C084, ym_release
        entry $C087, ym_trigger
        entry $C08A, ym_write
        entry $C08D, bas_fmchordstring
        entry $C090, bas_psgchordstring
        entry $C093, psg_getatten
        entry $C096, psg_getpan
        entry $C099, ym_getatten
        entry $C09C, ym_getpan
        entry $C09F, audio_init
        entry $C0A2, psg_write_fast
        entry $C0A5, ym_get_chip_type

        .segment "AUDIO_CODE"

; Silence both chips and load the default FM patches.
;   out: carry set if the YM2151 did not answer    uses: A, X, Y
.proc audio_init
        jsr psg_init
        jsr ym_init
        bcs done
        jmp ym_loaddefpatches
done:   rts
.endproc

; Undo `enter` and return to the routine's caller.
;   out: A, X, Y and the carry as they are; N and Z from A
.proc audio_leave
        sta audio_saved_a
        pla
        sta RAM_BANK
        lda audio_saved_a
        bcs failed
        plp
        ora #0
        clc
        rts
failed: plp
        ora #0
        sec
        rts
.endproc
