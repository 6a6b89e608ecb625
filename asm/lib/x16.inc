; Commander X16 hardware: bank registers, the two VIAs, VERA, the YM2151 and the emulators' debug port.
; Register names follow the hardware reference. Defines no code or data.

.ifndef X16_INC
X16_INC = 1

; Banking
RAM_BANK            = $00
ROM_BANK            = $01
CPU_STACK           = $0100
IO_AREA             = $9F00
BANKED_RAM          = $A000
BANKED_RAM_END      = $C000
BANKED_ROM          = $C000

ROM_BANK_KERNAL     = 0
ROM_BANK_BASIC      = 4
ROM_BANK_CHARSET    = 6
ROM_BANK_AUDIO      = 10
ROM_BANK_CARTRIDGE  = 32

; The processor's status register
STATUS_CARRY        = $01
STATUS_ZERO         = $02
STATUS_INTERRUPT    = $04
STATUS_DECIMAL      = $08
STATUS_BREAK        = $10
STATUS_OVERFLOW     = $40
STATUS_NEGATIVE     = $80

; 65C22 VIAs: add a register's offset to VIA1 or VIA2
VIA1                = $9F00
VIA2                = $9F10
VIA_PRB             = $0
VIA_PRA             = $1
VIA_DDRB            = $2
VIA_DDRA            = $3
VIA_T1C_L           = $4
VIA_T1C_H           = $5
VIA_T1L_L           = $6
VIA_T1L_H           = $7
VIA_T2C_L           = $8
VIA_T2C_H           = $9
VIA_SR              = $A
VIA_ACR             = $B
VIA_PCR             = $C
VIA_IFR             = $D
VIA_IER             = $E
VIA_PRA_NO_HANDSHAKE = $F

; VIA1 port A
VIA_I2C_DATA        = $01
VIA_I2C_CLOCK       = $02
VIA_PAD_LATCH       = $04
VIA_PAD_CLOCK       = $08

; I2C devices
I2C_SMC             = $42
I2C_RTC             = $6F

; VERA
VERA_ADDR_L         = $9F20
VERA_ADDR_M         = $9F21
VERA_ADDR_H         = $9F22
VERA_DATA0          = $9F23
VERA_DATA1          = $9F24
VERA_CTRL           = $9F25
VERA_IEN            = $9F26
VERA_ISR            = $9F27
VERA_IRQLINE_L      = $9F28     ; write
VERA_SCANLINE_L     = $9F28     ; read
VERA_DC_VIDEO       = $9F29     ; DCSEL 0
VERA_DC_HSCALE      = $9F2A
VERA_DC_VSCALE      = $9F2B
VERA_DC_BORDER      = $9F2C
VERA_DC_HSTART      = $9F29     ; DCSEL 1
VERA_DC_HSTOP       = $9F2A
VERA_DC_VSTART      = $9F2B
VERA_DC_VSTOP       = $9F2C
VERA_FX_CTRL        = $9F29     ; DCSEL 2
VERA_FX_TILEBASE    = $9F2A
VERA_FX_MAPBASE     = $9F2B
VERA_FX_MULT        = $9F2C
VERA_FX_X_INCR_L    = $9F29     ; DCSEL 3
VERA_FX_X_INCR_H    = $9F2A
VERA_FX_Y_INCR_L    = $9F2B
VERA_FX_Y_INCR_H    = $9F2C
VERA_FX_X_POS_L     = $9F29     ; DCSEL 4
VERA_FX_X_POS_H     = $9F2A
VERA_FX_Y_POS_L     = $9F2B
VERA_FX_Y_POS_H     = $9F2C
VERA_FX_X_POS_S     = $9F29     ; DCSEL 5
VERA_FX_Y_POS_S     = $9F2A
VERA_FX_POLY_FILL_L = $9F2B
VERA_FX_POLY_FILL_H = $9F2C
VERA_FX_CACHE_L     = $9F29     ; DCSEL 6, write
VERA_FX_CACHE_M     = $9F2A
VERA_FX_CACHE_H     = $9F2B
VERA_FX_CACHE_U     = $9F2C
VERA_FX_ACCUM_RESET = $9F29     ; DCSEL 6, read
VERA_FX_ACCUM       = $9F2A
VERA_L0_CONFIG      = $9F2D
VERA_L0_MAPBASE     = $9F2E
VERA_L0_TILEBASE    = $9F2F
VERA_L0_HSCROLL_L   = $9F30
VERA_L0_HSCROLL_H   = $9F31
VERA_L0_VSCROLL_L   = $9F32
VERA_L0_VSCROLL_H   = $9F33
VERA_L1_CONFIG      = $9F34
VERA_L1_MAPBASE     = $9F35
VERA_L1_TILEBASE    = $9F36
VERA_L1_HSCROLL_L   = $9F37
VERA_L1_HSCROLL_H   = $9F38
VERA_L1_VSCROLL_L   = $9F39
VERA_L1_VSCROLL_H   = $9F3A
VERA_AUDIO_CTRL     = $9F3B
VERA_AUDIO_RATE     = $9F3C
VERA_AUDIO_DATA     = $9F3D
VERA_SPI_DATA       = $9F3E
VERA_SPI_CTRL       = $9F3F

; VERA_ADDR_H: the step after each access, with address bit 16 in bit 0
VERA_DECR           = $08
VERA_INCR_1         = $10
VERA_INCR_2         = $20
VERA_INCR_4         = $30
VERA_INCR_8         = $40
VERA_INCR_16        = $50
VERA_INCR_32        = $60
VERA_INCR_64        = $70
VERA_INCR_128       = $80
VERA_INCR_256       = $90
VERA_INCR_512       = $A0
VERA_INCR_40        = $B0
VERA_INCR_80        = $C0
VERA_INCR_160       = $D0
VERA_INCR_320       = $E0
VERA_INCR_640       = $F0

; VERA_CTRL
VERA_ADDRSEL        = $01
VERA_DCSEL_1        = 1 << 1
VERA_DCSEL_2        = 2 << 1
VERA_DCSEL_3        = 3 << 1
VERA_DCSEL_4        = 4 << 1
VERA_DCSEL_5        = 5 << 1
VERA_DCSEL_6        = 6 << 1
VERA_RESET          = $80

; VERA_IEN and VERA_ISR
VERA_IRQ_VSYNC      = $01
VERA_IRQ_LINE       = $02
VERA_IRQ_SPRCOL     = $04
VERA_IRQ_AFLOW      = $08

; VERA_DC_VIDEO
VERA_OUTPUT_VGA     = $01
VERA_OUTPUT_NTSC    = $02
VERA_OUTPUT_RGB     = $03
VERA_LAYER0_ENABLE  = $10
VERA_LAYER1_ENABLE  = $20
VERA_SPRITES_ENABLE = $40

; Registers at the top of video memory
VRAM_PSG            = $1F9C0
VRAM_PALETTE        = $1FA00
VRAM_SPRITE_ATTRIBUTES = $1FC00

; YM2151
YM_ADDRESS          = $9F40
YM_DATA             = $9F41     ; write
YM_STATUS           = $9F41     ; read

; Emulators only
EMU_CYCLE_COUNT     = $9FB8     ; 4 bytes; reading the first latches all, writing it clears them
EMU_STDOUT          = $9FBB
EMU_DETECT          = $9FBE     ; "16"

.endif
