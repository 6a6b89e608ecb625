/** A layer's registers, decoded. */
import { CONFIG, HSCROLL_H, HSCROLL_L, MAPBASE, TILEBASE, VRAM_MASK, VSCROLL_H, VSCROLL_L } from './registers.ts';

export interface Layer {
  /** Text is tile mode at one bit per pixel. */
  readonly mode: 'text' | 'tile' | 'bitmap';
  readonly bitsPerPixel: number;
  readonly t256c: boolean;
  readonly mapBase: number;
  /** In tiles. */
  readonly mapWidth: number;
  readonly mapHeight: number;
  /** Also where a bitmap starts. */
  readonly tileBase: number;
  /** In pixels. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly hscroll: number;
  readonly vscroll: number;
  readonly bitmapWidth: number;
  /** A bitmap's palette offset, 0 to 15. */
  readonly paletteOffset: number;
}

const BITMAP_MODE = 0x04;
const T256C = 0x08;
const WIDE = 0x01;
const TALL = 0x02;

const MAP_ENTRY_BYTES = 2;

export function decodeLayer(registers: Uint8Array): Layer {
  const config = registers[CONFIG];
  const tileBase = registers[TILEBASE];
  const bitsPerPixel = 1 << (config & 3);
  const tiled = bitsPerPixel === 1 ? 'text' : 'tile';
  return {
    mode: config & BITMAP_MODE ? 'bitmap' : tiled,
    bitsPerPixel,
    t256c: (config & T256C) !== 0,
    mapBase: registers[MAPBASE] << 9,
    mapWidth: 32 << ((config >> 4) & 3),
    mapHeight: 32 << (config >> 6),
    tileBase: (tileBase & ~(WIDE | TALL)) << 9,
    tileWidth: tileBase & WIDE ? 16 : 8,
    tileHeight: tileBase & TALL ? 16 : 8,
    hscroll: (registers[HSCROLL_H] << 8) | registers[HSCROLL_L],
    vscroll: (registers[VSCROLL_H] << 8) | registers[VSCROLL_L],
    bitmapWidth: tileBase & WIDE ? 640 : 320,
    paletteOffset: registers[HSCROLL_H],
  };
}

/** The bytes of one tile. */
export function tileBytes(layer: Layer): number {
  return (layer.tileWidth * layer.tileHeight * layer.bitsPerPixel) >> 3;
}

/** Where a row's data starts: its line of the bitmap, or its line of the map. */
export function rowAddress(layer: Layer, row: number): number {
  if (layer.mode === 'bitmap')
    return (layer.tileBase + ((row * layer.bitmapWidth * layer.bitsPerPixel) >> 3)) & VRAM_MASK;
  const mapRow = ((row + layer.vscroll) >> (layer.tileHeight === 8 ? 3 : 4)) & (layer.mapHeight - 1);
  return (layer.mapBase + mapRow * layer.mapWidth * MAP_ENTRY_BYTES) & VRAM_MASK;
}
