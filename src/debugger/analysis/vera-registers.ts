/** The names of VERA's registers, as the programmer's reference has them. */
import { CTRL, DC_FIRST, L0_CONFIG } from '../../devices/vera/registers.ts';
import type { Vera } from '../../devices/vera/vera.ts';

export const VERA_REGISTERS = { from: 0x9f20, to: 0x9f3f } as const;

const words = (text: string): string[] => text.trim().split(/\s+/);

const FIRST = words('ADDR_L ADDR_M ADDR_H DATA0 DATA1 CTRL IEN ISR IRQLINE_L');
/** Four for each value of DCSEL. */
const SELECTED = words(`
  DC_VIDEO DC_HSCALE DC_VSCALE DC_BORDER   DC_HSTART DC_HSTOP DC_VSTART DC_VSTOP
  FX_CTRL FX_TILEBASE FX_MAPBASE FX_MULT   FX_X_INCR_L FX_X_INCR_H FX_Y_INCR_L FX_Y_INCR_H
  FX_X_POS_L FX_X_POS_H FX_Y_POS_L FX_Y_POS_H   FX_X_POS_S FX_Y_POS_S FX_POLY_FILL_L FX_POLY_FILL_H
  FX_CACHE_L FX_CACHE_M FX_CACHE_H FX_CACHE_U`);
const LAYER = words('CONFIG MAPBASE TILEBASE HSCROLL_L HSCROLL_H VSCROLL_L VSCROLL_H');
const LAST = [
  ...['L0', 'L1'].flatMap((layer) => LAYER.map((name) => `${layer}_${name}`)),
  ...words('AUDIO_CTRL AUDIO_RATE AUDIO_DATA SPI_DATA SPI_CTRL'),
];

/** The register that a write to `address` would reach now. */
export function veraRegisterName(vera: Vera, address: number): string {
  const offset = address - VERA_REGISTERS.from;
  if (offset < DC_FIRST) return FIRST[offset];
  if (offset >= L0_CONFIG) return LAST[offset - L0_CONFIG];
  const dcsel = vera.peek(CTRL) >> 1;
  return SELECTED.at(dcsel * (L0_CONFIG - DC_FIRST) + offset - DC_FIRST) ?? `DCSEL ${dcsel}`;
}
