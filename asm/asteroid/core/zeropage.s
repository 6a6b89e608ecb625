; Reserves the variables that zeropage.inc declares.

RESERVE_ZERO_PAGE = 1
        .include "zeropage.inc"
