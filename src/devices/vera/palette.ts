/** The palette: its power-on colours, and how an entry looks on each kind of output. */
import { CHROMA_DISABLE, OUTPUT_MODE, OUTPUT_NTSC, OUTPUT_OFF } from './registers.ts';

export const PALETTE_COLOURS = 256;

/** As RGB: 16 colours after the Commodore 64's, 16 greys, and 8 hues in 4 saturations of 7 levels. */
const POWER_ON_COLOURS = `
  000 FFF 800 AFE C4C 0C5 00A EE7 D85 640 F77 333 777 AF6 08F BBB
  000 111 222 333 444 555 666 777 888 999 AAA BBB CCC DDD EEE FFF
  211 433 644 866 A88 C99 FBB 211 422 633 844 A55 C66 F77 200 411 611 822 A22 C33 F33 200 400 600 800 A00 C00 F00
  221 443 664 886 AA8 CC9 FEB 211 432 653 874 A95 CB6 FD7 210 431 651 862 A82 CA3 FC3 210 430 640 860 A80 C90 FB0
  121 343 564 786 9A8 BC9 DFB 121 342 463 684 8A5 9C6 BF7 120 241 461 582 6A2 8C3 9F3 120 240 360 480 5A0 6C0 7F0
  121 343 465 686 8A8 9CA BFC 121 242 364 485 5A6 6C8 7F9 020 141 162 283 2A4 3C5 3F6 020 041 061 082 0A2 0C3 0F3
  122 344 466 688 8AA 9CC BFF 122 244 366 488 5AA 6CC 7FF 022 144 166 288 2AA 3CC 3FF 022 044 066 088 0AA 0CC 0FF
  112 334 456 668 88A 9AC BCF 112 224 346 458 56A 68C 79F 002 114 126 238 24A 35C 36F 002 014 016 028 02A 03C 03F
  112 334 546 768 98A B9C DBF 112 324 436 648 85A 96C B7F 102 214 416 528 62A 83C 93F 102 204 306 408 50A 60C 70F
  212 434 646 868 A8A C9C FBE 211 423 635 847 A59 C6B F7D 201 413 615 826 A28 C3A F3C 201 403 604 806 A08 C09 F0B`;

/** The weights of red, green and blue in the NTSC modulator's luma. */
const LUMA_RED = 27;
const LUMA_GREEN = 53;
const LUMA_BLUE = 10;

/** Stretches a 4-bit channel over a byte. */
const CHANNEL_SCALE = 17;
const OPAQUE_BLACK = 0xff << 24;

/** The palette's RAM as the FPGA loads it: one $0RGB for each colour. */
export function powerOnPalette(): Uint16Array {
  return Uint16Array.from(POWER_ON_COLOURS.trim().split(/\s+/), (colour) => Number.parseInt(colour, 16));
}

/** What the screen shows for a palette entry under a DC_VIDEO setting: R, G, B and A bytes as a little-endian word. */
export function screenColour(entry: number, video: number): number {
  const output = video & OUTPUT_MODE;
  if (output === OUTPUT_OFF) return OPAQUE_BLACK;
  const red = ((entry >> 8) & 15) * CHANNEL_SCALE;
  const green = ((entry >> 4) & 15) * CHANNEL_SCALE;
  const blue = (entry & 15) * CHANNEL_SCALE;
  if (output !== OUTPUT_NTSC || !(video & CHROMA_DISABLE)) return OPAQUE_BLACK | (blue << 16) | (green << 8) | red;
  const luma = Math.round(
    (red * LUMA_RED + green * LUMA_GREEN + blue * LUMA_BLUE) / (LUMA_RED + LUMA_GREEN + LUMA_BLUE),
  );
  return OPAQUE_BLACK | (luma << 16) | (luma << 8) | luma;
}
