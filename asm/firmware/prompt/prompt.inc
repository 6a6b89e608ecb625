; Shared by the prompt's modules.

.include "firmware.inc"

PROGRAM_START = $0801

.macro print text
    jsr PRIMM
    .byte text, 0
.endmacro
