; What the units' own files share. Their routines work for the `actor` of zeropage.inc, whichever side it is on.

        .include "colony/private.inc"
        .include "units/units.inc"

BOTH_SIDES      = SIDE_COLONY | SIDE_RAIDERS

; The raiders' memory, in site_seen
SEEN_SCOUTED    = %0100
SEEN_BUILDING   = %1000         ; one of the colony's was there when they last looked

; Uses A.
.macro note_change bits
        lda #bits
        tsb units_changed
.endmacro

; Return from a check with a refusal.
.macro refuse_with reason
        lda #reason
        sec
        rts
.endmacro
