; Reserves the state that colony.inc and units.inc declare, and the copy of the rule tables. Both fill whole pages.

RESERVE_STATE = 1
        .include "engine.inc"

        .export state_start, state_end

        .bss
        .align 256
state_start:
        .include "colony/colony.inc"
        .include "units/units.inc"
        .align 256
state_end:

rules:  .res (RULE_SIZE + 255) / 256 * 256
        .assert RULE_SIZE <= SHADES_OFFSET, error, "the rule tables run into the shades"
