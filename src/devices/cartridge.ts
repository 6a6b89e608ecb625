/**
 * A cartridge: ROM, RAM and non-volatile RAM in banks 32 to 255 of the $C000 window. The bus holds the live memory;
 * this is what it starts from. Not emulated: cartridges with I/O registers or I2C memory of their own.
 */

export const FIRST_CARTRIDGE_BANK = 32;
export const CARTRIDGE_BANKS = 224;
export const CARTRIDGE_BANK_BYTES = 0x4000;

export interface CartridgeBank {
  /** The value of the ROM bank register that selects it. */
  bank: number;
  kind: 'rom' | 'ram' | 'nvram';
  /** 16 KB. RAM with none powers up as any other RAM does. */
  data?: Uint8Array;
}

export interface Cartridge {
  /** The banks that are fitted, in rising order. The others are open bus. */
  banks: CartridgeBank[];
}
