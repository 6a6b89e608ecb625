/** Draws what VRAM holds as tiles, maps, bitmaps and sprites, each by itself and at one pixel for each of VERA's. */

import type { Layer } from '../../../src/devices/vera/layer.ts';
import { VRAM_MASK } from '../../../src/devices/vera/registers.ts';

export interface Video {
  vram: Uint8Array;
  /** $0RGB for each colour. */
  palette: number[];
}

/** RGBA. Colour 0 is transparent. */
export interface Picture {
  width: number;
  height: number;
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** A rectangle of packed pixels: a tile, a sprite or a bitmap. */
export interface Block {
  address: number;
  width: number;
  height: number;
  bitsPerPixel: number;
  paletteOffset: number;
  hflip?: boolean;
  vflip?: boolean;
  t256c?: boolean;
  /** For text, in place of the offset: the background's colour and the foreground's. */
  colours?: [number, number];
}

const OFFSET_COLOURS = 16;
const T256C_BIT = 0x80;
const BITMAP_HEIGHTS: Record<number, number> = { 320: 240, 640: 480 };

export const bytesOf = ({ width, height, bitsPerPixel }: Omit<Block, 'address' | 'paletteOffset'>): number =>
  (width * height * bitsPerPixel) / 8;

function blank(width: number, height: number): Picture {
  return { width, height, pixels: new Uint8ClampedArray(width * height * 4) };
}

function colourOf(value: number, { colours, paletteOffset, t256c, bitsPerPixel }: Block): number {
  if (colours) return colours[value];
  if (value === 0 || value >= OFFSET_COLOURS) return value;
  return (value + paletteOffset * OFFSET_COLOURS) | (t256c && bitsPerPixel > 1 ? T256C_BIT : 0);
}

function paint(picture: Picture, left: number, top: number, block: Block, { vram, palette }: Video): void {
  const { address, width, height, bitsPerPixel } = block;
  const { pixels } = picture;
  for (let y = 0; y < height; y++) {
    const row = block.vflip ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const bit = (row * width + (block.hflip ? width - 1 - x : x)) * bitsPerPixel;
      const value =
        (vram[(address + (bit >> 3)) & VRAM_MASK] >> (8 - bitsPerPixel - (bit & 7))) & ((1 << bitsPerPixel) - 1);
      const colour = colourOf(value, block);
      if (colour === 0) continue;
      const at = ((top + y) * picture.width + left + x) * 4;
      const rgb = palette[colour];
      pixels[at] = (rgb >> 8) * 17;
      pixels[at + 1] = ((rgb >> 4) & 15) * 17;
      pixels[at + 2] = (rgb & 15) * 17;
      pixels[at + 3] = 255;
    }
  }
}

/** Blocks of one size, in rows of `columns`. */
export function drawBlocks(blocks: Block[], columns: number, video: Video): Picture {
  const [{ width, height }] = blocks;
  const picture = blank(columns * width, Math.ceil(blocks.length / columns) * height);
  for (const [i, block] of blocks.entries())
    paint(picture, (i % columns) * width, Math.floor(i / columns) * height, block, video);
  return picture;
}

/** What the `index`th entry of a layer's map shows. */
export function mapEntry(
  layer: Layer,
  index: number,
  vram: Uint8Array,
): Block & { tile: number; entryAddress: number } {
  const { tileWidth: width, tileHeight: height, bitsPerPixel, t256c } = layer;
  const entryAddress = (layer.mapBase + 2 * index) & VRAM_MASK;
  const [low, high] = [vram[entryAddress], vram[entryAddress + 1]];
  const isText = layer.mode === 'text';
  const tile = isText ? low : low | ((high & 3) << 8);
  const address = (layer.tileBase + tile * bytesOf({ width, height, bitsPerPixel })) & VRAM_MASK;
  const common = { tile, entryAddress, address, width, height, bitsPerPixel };
  if (isText) return { ...common, paletteOffset: 0, colours: t256c ? [0, high] : [high >> 4, high & 15] };
  return { ...common, t256c, paletteOffset: high >> 4, hflip: (high & 4) !== 0, vflip: (high & 8) !== 0 };
}

/** A layer's whole map, or its bitmap. */
export function drawLayer(layer: Layer, video: Video): Picture {
  if (layer.mode === 'bitmap') {
    const { tileBase: address, bitmapWidth: width, bitsPerPixel, paletteOffset, t256c } = layer;
    return drawBlocks(
      [{ address, width, height: BITMAP_HEIGHTS[width], bitsPerPixel, paletteOffset, t256c }],
      1,
      video,
    );
  }
  const entries = Array.from({ length: layer.mapWidth * layer.mapHeight }, (_, i) => mapEntry(layer, i, video.vram));
  return drawBlocks(entries, layer.mapWidth, video);
}
