; Rows of the close-up, as its code counts them: doubled, upward, and from below the lowest that a cell can be.

BOTTOM_LEVEL    = 2 * (PATCH_ROW_BIAS + PATCH_MAX_DEPTH)
TOP_LEVEL       = BOTTOM_LEVEL + 2 * CLOSEUP_HEIGHT
