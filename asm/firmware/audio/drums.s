; The drum kit: for each General MIDI drum note, the preset that plays it and its pitch.

        .include "audio.inc"

        .export drum_kit

; The pitch is given as a MIDI note, and kept as a key code.
.macro drum preset, note
        .byte preset, (note - MIDI_LOWEST_FM) * 4 / 3
.endmacro

        .segment "AUDIO_DATA"

drum_kit:
        drum 129, 50            ; 25 snare roll
        drum 130, 72            ; 26 finger snap
        drum 131, 84            ; 27 high q
        drum 137, 60            ; 28 slap
        drum 132, 55            ; 29 scratch pull
        drum 132, 67            ; 30 scratch push
        drum 135, 88            ; 31 sticks
        drum 133, 79            ; 32 square click
        drum 155, 91            ; 33 metronome bell
        drum 133, 84            ; 34 metronome click
        drum 134, 31            ; 35 acoustic bass drum
        drum 134, 35            ; 36 electric bass drum
        drum 135, 74            ; 37 side stick
        drum 136, 54            ; 38 acoustic snare
        drum 137, 64            ; 39 hand clap
        drum 136, 58            ; 40 electric snare
        drum 138, 41            ; 41 low floor tom
        drum 139, 90            ; 42 closed hi-hat
        drum 138, 44            ; 43 high floor tom
        drum 140, 86            ; 44 pedal hi-hat
        drum 138, 47            ; 45 low tom
        drum 141, 90            ; 46 open hi-hat
        drum 138, 50            ; 47 low-mid tom
        drum 138, 53            ; 48 high-mid tom
        drum 142, 70            ; 49 crash cymbal 1
        drum 138, 56            ; 50 high tom
        drum 143, 80            ; 51 ride cymbal 1
        drum 142, 62            ; 52 chinese cymbal
        drum 156, 79            ; 53 ride bell
        drum 145, 92            ; 54 tambourine
        drum 144, 82            ; 55 splash cymbal
        drum 161, 73            ; 56 cowbell
        drum 142, 74            ; 57 crash cymbal 2
        drum 146, 66            ; 58 vibraslap
        drum 143, 77            ; 59 ride cymbal 2
        drum 147, 69            ; 60 high bongo
        drum 147, 64            ; 61 low bongo
        drum 135, 62            ; 62 mute high conga
        drum 147, 62            ; 63 open high conga
        drum 147, 57            ; 64 low conga
        drum 161, 65            ; 65 high timbale
        drum 161, 60            ; 66 low timbale
        drum 161, 81            ; 67 high agogo
        drum 161, 76            ; 68 low agogo
        drum 148, 84            ; 69 cabasa
        drum 148, 94            ; 70 maracas
        drum 149, 98            ; 71 short whistle
        drum 150, 95            ; 72 long whistle
        drum 151, 60            ; 73 short guiro
        drum 152, 56            ; 74 long guiro
        drum 135, 96            ; 75 claves
        drum 135, 81            ; 76 high woodblock
        drum 135, 76            ; 77 low woodblock
        drum 153, 74            ; 78 mute cuica
        drum 154, 62            ; 79 open cuica
        drum 155, 100           ; 80 mute triangle
        drum 156, 100           ; 81 open triangle
        drum 148, 88            ; 82 shaker
        drum 157, 92            ; 83 jingle bell
        drum 158, 94            ; 84 belltree
        drum 135, 91            ; 85 castanets
        drum 159, 40            ; 86 mute surdo
        drum 162, 38            ; 87 open surdo
        .assert * - drum_kit = 2 * DRUM_COUNT, error, "a drum is missing"
