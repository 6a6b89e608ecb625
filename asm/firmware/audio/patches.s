; The FM presets, model-made for this firmware. The 163 documented numbers share 45 sounds, one for each family of
; instruments, so a preset is of the right kind but does not sound as the official ROM's does.

        .include "audio.inc"

        .export patch_addresses

WITH_LFO            = $41       ; PMS 4 and AMS 1
NO_LFO              = $00
AMS_ENABLE          = $80

.macro patch algorithm, feedback, sensitivity
        .byte feedback << 3 | algorithm, sensitivity
.endmacro

; Four of these follow `patch`, in the order M1, C1, M2, C2.
.macro operator mul, dt1, dt2, tl, ks, ar, d1r, d1l, d2r, rr
        .byte dt1 << 4 | mul, tl, ks << 6 | ar, AMS_ENABLE | d1r, dt2 << 6 | d2r, d1l << 4 | rr
.endmacro

.macro unused_operator
        operator 1, 0, 0, YM_MUTED, 0, 31, 0, 0, 0, 15
.endmacro

; M1 at full level with full feedback is chaotic, and turns what it modulates into white noise.
.macro noise_operator
        operator 15, 0, 3, 0, 0, 31, 0, 0, 0, 0
.endmacro

        .segment "AUDIO_DATA"

;                MUL DT1 DT2   TL  KS  AR D1R D1L D2R  RR
piano:
        patch 4, 5, NO_LFO
        operator   1,  1,  0,  34,  1, 31,  5,  3,  3,  5
        operator   1,  0,  0,   2,  1, 31,  8,  2,  5,  7
        operator   3,  5,  0,  42,  2, 31,  8,  4,  4,  5
        operator   1,  1,  0,   6,  1, 31,  7,  2,  5,  7

electric_piano:
        patch 4, 2, NO_LFO
        operator  14,  0,  0,  52,  1, 31, 13,  8,  6,  7
        operator   1,  1,  0,   6,  1, 31,  8,  3,  5,  7
        operator   1,  0,  0,  36,  1, 31,  6,  3,  4,  6
        operator   1,  5,  0,   2,  1, 31,  6,  2,  5,  7

harpsichord:
        patch 4, 6, NO_LFO
        operator   3,  0,  0,  26,  1, 31,  4,  2,  2,  6
        operator   1,  0,  0,   6,  1, 31,  9,  3,  7,  9
        operator   7,  1,  0,  30,  1, 31,  4,  2,  2,  6
        operator   2,  0,  0,   8,  1, 31,  9,  3,  7,  9

bell:
        patch 4, 0, NO_LFO
        operator   7,  0,  0,  42,  1, 31, 10,  6,  5,  5
        operator   1,  0,  0,   2,  1, 31,  9, 15,  0,  5
        operator   9,  1,  0,  50,  1, 31, 12,  8,  6,  5
        operator   4,  0,  0,  16,  1, 31, 12, 15,  0,  6

vibraphone:
        patch 4, 0, WITH_LFO
        operator   4,  0,  0,  44,  1, 31, 11,  6,  5,  6
        operator   1,  0,  0,   0,  1, 31,  7, 15,  0,  6
        operator  10,  0,  0,  48,  1, 31, 18, 15,  0,  8
        operator   4,  0,  0,  20,  1, 31, 12, 15,  0,  7

marimba:
        patch 4, 0, NO_LFO
        operator   4,  0,  0,  36,  1, 31, 18, 15,  0,  9
        operator   1,  0,  0,   0,  1, 31, 12, 15,  0,  7
        operator   6,  0,  0,  44,  1, 31, 22, 15,  0, 11
        operator   4,  0,  0,  16,  1, 31, 18, 15,  0,  9

chime:
        patch 4, 0, NO_LFO
        operator   5,  1,  1,  34,  0, 31,  6, 15,  0,  4
        operator   1,  0,  0,   4,  0, 31,  8, 15,  0,  4
        operator   5,  5,  1,  38,  0, 31,  7, 15,  0,  4
        operator   2,  0,  0,  10,  0, 31,  9, 15,  0,  4

drawbar_organ:
        patch 7, 0, WITH_LFO
        operator   1,  0,  0,   8,  0, 31,  0,  0,  0, 11
        operator   2,  1,  0,  12,  0, 31,  0,  0,  0, 11
        operator   3,  0,  0,  14,  0, 31, 12,  2,  0, 11
        operator   4,  5,  0,  18,  0, 31,  0,  0,  0, 11

;                MUL DT1 DT2   TL  KS  AR D1R D1L D2R  RR
pipe_organ:
        patch 4, 4, NO_LFO
        operator   2,  0,  0,  36,  0, 20,  0,  0,  0,  6
        operator   1,  0,  0,   6,  0, 18,  0,  0,  0,  7
        operator   8,  1,  0,  42,  0, 20,  0,  0,  0,  6
        operator   4,  1,  0,  12,  0, 18,  0,  0,  0,  7

accordion:
        patch 4, 6, NO_LFO
        operator   1,  3,  0,  28,  0, 20,  0,  0,  0,  8
        operator   1,  3,  0,   8,  0, 16,  0,  0,  0, 10
        operator   2,  7,  0,  30,  0, 20,  0,  0,  0,  8
        operator   1,  7,  0,   8,  0, 16,  0,  0,  0, 10

guitar:
        patch 2, 4, NO_LFO
        operator   3,  0,  0,  40,  1, 31, 12,  5,  5,  7
        operator   5,  0,  0,  44,  1, 31, 14,  6,  6,  7
        operator   1,  0,  0,  34,  1, 31,  7,  3,  4,  7
        operator   1,  0,  0,   0,  1, 31,  9,  3,  7,  8

muted_guitar:
        patch 4, 5, NO_LFO
        operator   1,  0,  0,  28,  1, 31, 17, 15,  0,  9
        operator   1,  0,  0,   0,  1, 31, 14, 15,  0, 10
        unused_operator
        unused_operator

driven_guitar:
        patch 0, 7, NO_LFO
        operator   3,  0,  0,  28,  0, 31,  3,  1,  1,  8
        operator   1,  0,  0,  30,  0, 31,  3,  1,  1,  8
        operator   1,  1,  0,  24,  0, 31,  3,  1,  1,  8
        operator   1,  0,  0,   4,  0, 31,  5,  1,  3,  9

bass:
        patch 3, 4, NO_LFO
        operator   1,  0,  0,  36,  0, 31, 10,  4,  3,  8
        operator   1,  0,  0,  32,  0, 31,  8,  3,  3,  8
        operator   3,  0,  0,  46,  0, 31, 14,  8,  4,  8
        operator   1,  0,  0,   0,  0, 29,  7,  2,  5,  9

slap_bass:
        patch 3, 6, NO_LFO
        operator   1,  0,  0,  28,  0, 31, 12,  4,  4,  8
        operator   1,  0,  0,  26,  0, 31, 11,  3,  4,  8
        operator   9,  0,  0,  32,  0, 31, 18, 10,  6,  8
        operator   1,  0,  0,   0,  0, 31,  8,  2,  6, 10

violin:
        patch 2, 7, WITH_LFO
        operator   1,  0,  0,  28,  0, 20,  2,  1,  0,  6
        operator   5,  0,  0,  48,  0, 20,  6,  2,  0,  6
        operator   3,  1,  0,  44,  0, 20,  2,  1,  0,  6
        operator   1,  0,  0,   0,  1, 14,  0,  0,  0,  8

;                MUL DT1 DT2   TL  KS  AR D1R D1L D2R  RR
harp:
        patch 4, 3, NO_LFO
        operator   2,  0,  0,  36,  1, 31, 13, 15,  0,  6
        operator   1,  0,  0,   0,  1, 31, 10, 15,  0,  5
        unused_operator
        unused_operator

strings:
        patch 4, 7, WITH_LFO
        operator   1,  3,  0,  29,  0, 20,  0,  0,  0,  4
        operator   1,  3,  0,   6,  0, 12,  0,  0,  0,  6
        operator   1,  7,  0,  27,  0, 20,  0,  0,  0,  4
        operator   1,  7,  0,   8,  0, 12,  0,  0,  0,  6

choir:
        patch 4, 0, WITH_LFO
        operator   1,  2,  0,  44,  0, 18,  0,  0,  0,  5
        operator   1,  2,  0,   2,  0, 13,  0,  0,  0,  6
        operator   1,  6,  0,  42,  0, 18,  0,  0,  0,  5
        operator   3,  6,  0,  18,  0, 12,  0,  0,  0,  6

trumpet:
        patch 5, 7, WITH_LFO
        operator   1,  0,  0,  27,  1, 15,  7,  1,  0,  8
        operator   1,  0,  0,   8,  1, 19,  4,  1,  0,  9
        operator   1,  1,  0,  10,  1, 19,  4,  1,  0,  9
        operator   2,  0,  0,  18,  1, 19,  4,  1,  0,  9

horn:
        patch 5, 5, NO_LFO
        operator   1,  0,  0,  33,  1, 13,  5,  1,  0,  7
        operator   1,  0,  0,   8,  1, 17,  3,  1,  0,  8
        operator   1,  1,  0,  10,  1, 17,  3,  1,  0,  8
        operator   1,  5,  0,  12,  1, 17,  3,  1,  0,  8

saxophone:
        patch 2, 6, WITH_LFO
        operator   1,  0,  0,  30,  0, 20,  3,  1,  0,  8
        operator   4,  0,  0,  46,  0, 20,  3,  1,  0,  8
        operator   1,  0,  0,  34,  0, 18,  3,  1,  0,  8
        operator   1,  0,  0,   0,  0, 18,  3,  1,  0,  9

oboe:
        patch 4, 3, WITH_LFO
        operator   1,  0,  0,  36,  0, 22,  0,  0,  0,  8
        operator   3,  0,  0,   8,  0, 19,  0,  0,  0,  9
        operator   1,  0,  0,  38,  0, 22,  0,  0,  0,  8
        operator   1,  0,  0,   8,  0, 19,  0,  0,  0,  9

clarinet:
        patch 4, 3, WITH_LFO
        operator   2,  0,  0,  34,  0, 20,  3,  1,  0,  8
        operator   1,  0,  0,   0,  0, 18,  0,  0,  0,  9
        unused_operator
        unused_operator

;                MUL DT1 DT2   TL  KS  AR D1R D1L D2R  RR
flute:
        patch 4, 7, WITH_LFO
        operator   3,  0,  0,  10,  0, 31,  0,  0,  0,  9
        operator   2,  0,  0,  32,  0, 20, 15,  6,  0,  9
        operator   1,  0,  0,  46,  0, 18,  0,  0,  0,  8
        operator   1,  0,  0,   0,  0, 16,  0,  0,  0,  9

square_lead:
        patch 4, 7, WITH_LFO
        operator   2,  0,  0,  30,  0, 31,  0,  0,  0, 10
        operator   1,  0,  0,   2,  0, 31,  0,  0,  0, 11
        unused_operator
        unused_operator

sawtooth_lead:
        patch 4, 7, WITH_LFO
        operator   1,  0,  0,  28,  0, 31,  0,  0,  0, 10
        operator   1,  0,  0,   2,  0, 31,  0,  0,  0, 11
        unused_operator
        unused_operator

soft_lead:
        patch 4, 0, WITH_LFO
        operator   2,  0,  0,  50,  0, 31,  0,  0,  0, 10
        operator   1,  0,  0,   0,  0, 28,  0,  0,  0, 11
        unused_operator
        unused_operator

bell_pad:
        patch 4, 3, WITH_LFO
        operator   7,  0,  0,  40,  0, 31,  9, 15,  0,  4
        operator   2,  0,  0,  10,  0, 31,  8, 15,  0,  4
        operator   1,  3,  0,  36,  0, 14,  0,  0,  0,  4
        operator   1,  7,  0,   4,  0, 14,  3,  1,  0,  5

warm_pad:
        patch 4, 5, WITH_LFO
        operator   1,  2,  0,  34,  0,  8,  3,  2,  0,  3
        operator   1,  2,  0,   6,  0, 11,  0,  0,  0,  5
        operator   2,  6,  0,  40,  0,  9,  3,  2,  0,  3
        operator   1,  6,  0,   6,  0, 11,  0,  0,  0,  5

sitar:
        patch 4, 5, NO_LFO
        operator   5,  1,  0,  30,  1, 31,  6,  3,  3,  5
        operator   1,  0,  0,   4,  1, 31, 10,  3,  7,  6
        operator   1,  0,  0,  22,  1, 31,  9,  4,  4,  5
        operator   3,  5,  0,  12,  1, 31, 10,  3,  7,  6

sine:
        patch 7, 0, NO_LFO
        unused_operator
        unused_operator
        unused_operator
        operator   1,  0,  0,   0,  0, 31,  0,  0,  0, 15

;                MUL DT1 DT2   TL  KS  AR D1R D1L D2R  RR
silent:
        patch 7, 0, NO_LFO
        unused_operator
        unused_operator
        unused_operator
        unused_operator

kick:
        patch 4, 0, NO_LFO
        operator   1,  0,  0,  16,  0, 31, 24, 15,  0, 12
        operator   1,  0,  0,   0,  0, 31, 17, 15,  0,  9
        unused_operator
        operator   1,  0,  0,   0,  0, 31, 18, 15,  0,  9

tom:
        patch 4, 7, NO_LFO
        noise_operator
        operator   1,  0,  0,  18,  0, 31, 22, 15,  0, 11
        operator   1,  0,  1,  34,  0, 31, 19, 15,  0,  9
        operator   1,  0,  0,   0,  0, 31, 15, 15,  0,  7

snare:
        patch 4, 7, NO_LFO
        noise_operator
        operator   1,  0,  0,   0,  0, 31, 17, 15,  0,  8
        operator   1,  0,  1,  30,  0, 31, 20, 15,  0, 10
        operator   1,  0,  0,   0,  0, 31, 19, 15,  0,  9

click:
        patch 4, 0, NO_LFO
        operator   3,  0,  2,  26,  0, 31, 22, 15,  0, 11
        operator   1,  0,  0,   0,  0, 31, 21, 15,  0, 11
        unused_operator
        unused_operator

short_noise:
        patch 4, 7, NO_LFO
        noise_operator
        operator  15,  0,  0,   2,  0, 31, 20, 15,  0, 10
        unused_operator
        unused_operator

shaker:
        patch 4, 7, NO_LFO
        noise_operator
        operator  15,  0,  0,   4,  0, 19, 19, 15,  0, 10
        unused_operator
        unused_operator

long_noise:
        patch 4, 7, NO_LFO
        noise_operator
        operator  15,  0,  0,   2,  0, 31, 14, 15,  0,  7
        unused_operator
        unused_operator

;                MUL DT1 DT2   TL  KS  AR D1R D1L D2R  RR
cymbal:
        patch 4, 7, NO_LFO
        noise_operator
        operator  15,  0,  0,   4,  0, 31, 11, 15,  0,  5
        operator   7,  0,  2,  14,  0, 31,  4, 15,  0,  2
        operator   9,  0,  1,  10,  0, 31, 12, 15,  0,  6

metal:
        patch 4, 0, NO_LFO
        operator   3,  0,  1,  24,  0, 31, 12, 15,  0,  6
        operator   1,  0,  0,   0,  0, 31, 15, 15,  0,  7
        operator   5,  0,  3,  30,  0, 31, 12, 15,  0,  6
        operator   2,  0,  2,   8,  0, 31, 16, 15,  0,  8

triangle:
        patch 4, 0, NO_LFO
        operator   3,  0,  2,  36,  0, 31,  6, 15,  0,  3
        operator   2,  0,  0,   4,  0, 31, 11, 15,  0,  5
        unused_operator
        unused_operator

whistle:
        patch 7, 0, NO_LFO
        unused_operator
        unused_operator
        operator   1,  3,  0,   8,  0, 24, 12, 15,  0, 10
        operator   1,  7,  0,   2,  0, 24, 12, 15,  0, 10

surf:
        patch 4, 7, NO_LFO
        noise_operator
        operator   1,  0,  0,   6,  0,  8,  0,  0,  0,  5
        unused_operator
        unused_operator

patch_addresses:
        .addr piano, piano, piano, piano, electric_piano, electric_piano, harpsichord, harpsichord ; 0
        .addr bell, bell, bell, vibraphone, marimba, marimba, chime, harp ; 8
        .addr drawbar_organ, drawbar_organ, drawbar_organ, pipe_organ, accordion, accordion, accordion, accordion ; 16
        .addr guitar, guitar, guitar, guitar, muted_guitar, driven_guitar, driven_guitar, bell ; 24
        .addr bass, bass, bass, bass, slap_bass, slap_bass, slap_bass, slap_bass ; 32
        .addr violin, violin, violin, violin, strings, muted_guitar, harp, tom ; 40
        .addr strings, strings, strings, strings, choir, choir, choir, sitar ; 48
        .addr trumpet, horn, horn, trumpet, horn, trumpet, trumpet, horn ; 56
        .addr saxophone, saxophone, saxophone, saxophone, oboe, oboe, oboe, clarinet ; 64
        .addr flute, flute, flute, flute, flute, flute, soft_lead, soft_lead ; 72
        .addr square_lead, sawtooth_lead, soft_lead, flute, driven_guitar, choir, sawtooth_lead, sawtooth_lead ; 80
        .addr bell_pad, warm_pad, strings, choir, warm_pad, chime, warm_pad, warm_pad ; 88
        .addr bell, warm_pad, bell, bell_pad, bell_pad, warm_pad, bell_pad, bell_pad ; 96
        .addr sitar, harpsichord, sitar, harp, marimba, accordion, violin, oboe ; 104
        .addr bell, metal, marimba, click, tom, tom, tom, surf ; 112
        .addr shaker, shaker, surf, whistle, square_lead, surf, surf, long_noise ; 120
        .addr silent, long_noise, short_noise, click, shaker, click, kick, click ; 128
        .addr snare, short_noise, tom, short_noise, shaker, long_noise, cymbal, cymbal ; 136
        .addr long_noise, shaker, metal, tom, shaker, whistle, whistle, shaker ; 144
        .addr long_noise, marimba, whistle, metal, triangle, cymbal, triangle, kick ; 152
        .addr sine, metal, tom ; 160
        .assert * - patch_addresses = 2 * PATCH_COUNT, error, "a preset is missing"
