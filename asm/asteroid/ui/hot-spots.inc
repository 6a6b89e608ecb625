; A layer of hot spots is its handler's address, then its hot spots, then HOT_NONE. The first that matches wins.
; The handler is in the layer's bank, and gets the hot spot in A.

HOT_NONE        = 0

; The ten of the nav ball and the zoom buttons. The arrows run anticlockwise from the right.
HOT_ARROW       = 1
HOT_ZOOM_IN     = 9
HOT_ZOOM_OUT    = 10

HOT_NORTH_UP    = 11
HOT_GLOBE       = 12
HOT_BUILD       = 13
HOT_CANCEL      = 14
HOT_PAUSE       = 15
HOT_CHOICE      = 16            ; and up: the rows of a menu
MENU_ROWS       = 5

; As GETIN gives them. Letters are capitals.
NO_KEY          = 0
KEY_ESCAPE      = $1B
KEY_STOP        = $03
KEY_RETURN      = $0D
KEY_RIGHT       = $1D
KEY_UP          = $91
KEY_LEFT        = $9D
KEY_DOWN        = $11

SPOT_ID         = 0
SPOT_KEY        = 1
SPOT_LEFT       = 2
SPOT_TOP        = 3
SPOT_WIDTH      = 4
SPOT_HEIGHT     = 5
SPOT_SIZE       = 6

.macro hot_spot id, key, left, top, width, height
        .byte id, key, left, top, width, height
.endmacro

; One more key for a hot spot, or a key that has no place on the screen
.macro hot_key id, key
        hot_spot id, key, 0, 0, 0, 0
.endmacro
