/** Draws one row of a layer as palette indices, four at a time. */
import { type Layer, rowAddress, tileBytes } from './layer.ts';
import { EACH, maskOf, offsetAny, offsetLow, QUADS_1BPP, QUADS_2BPP, quad4bpp } from './quads.ts';
import { VRAM_MASK } from './registers.ts';

/** Whole tiles are drawn, so a row spills up to this many pixels past each end. */
export const ROW_MARGIN = 16;

/** A map entry in tile mode. */
const TILE_INDEX = 0x03ff;
const H_FLIP = 0x0400;
const V_FLIP_BIT = 11;
const V_FLIP = 1 << V_FLIP_BIT;

/** Above one bit per pixel, T256C sets the top bit of the palette offset. */
const T256C_OFFSET = 0x80;

const MASKS_1BPP = QUADS_1BPP.map(maskOf);

export class LayerRenderer {
  private readonly bytes: Uint8Array;
  private readonly halfWords: Uint16Array;
  private readonly words: Int32Array;

  constructor(
    vram: Uint8Array,
    private readonly out: DataView,
  ) {
    this.bytes = vram;
    this.halfWords = new Uint16Array(vram.buffer);
    this.words = new Int32Array(vram.buffer);
  }

  /** Draws at least the row's first `width` pixels, from offset `at` of the output. */
  draw(layer: Layer, row: number, at: number, width: number): void {
    if (layer.mode === 'text') this.drawText(layer, row, at, width);
    else if (layer.mode === 'tile') this.drawTiles(layer, row, at, width);
    else this.drawBitmap(layer, row, at, width);
  }

  private drawText(layer: Layer, row: number, at: number, width: number): void {
    const { bytes, halfWords, out } = this;
    const { tileWidth, hscroll, t256c } = layer;
    const rowBytes = tileWidth >> 3;
    const glyphBytes = tileBytes(layer);
    const glyphs = layer.tileBase + ((row + layer.vscroll) & (layer.tileHeight - 1)) * rowBytes;
    const map = rowAddress(layer, row) >> 1;
    const columnMask = layer.mapWidth - 1;
    const end = at + width;
    let column = (hscroll / tileWidth) | 0;
    for (let x = at - (hscroll & (tileWidth - 1)); x < end; column++) {
      const entry = halfWords[map + (column & columnMask)];
      const background = t256c ? 0 : Math.imul(entry >> 12, EACH);
      const difference = Math.imul(t256c ? entry >> 8 : (entry >> 8) & 15, EACH) ^ background;
      let address = (glyphs + Math.imul(entry & 0xff, glyphBytes)) & VRAM_MASK;
      const tileEnd = x + tileWidth;
      do {
        const bits = bytes[address++];
        out.setInt32(x, background ^ (difference & MASKS_1BPP[bits >> 4]), true);
        out.setInt32(x + 4, background ^ (difference & MASKS_1BPP[bits & 15]), true);
        x += 8;
      } while (x < tileEnd);
    }
  }

  private drawTiles(layer: Layer, row: number, at: number, width: number): void {
    const { halfWords, words, out } = this;
    const { tileWidth, tileHeight, tileBase, hscroll, bitsPerPixel } = layer;
    const rowBytes = (tileWidth * bitsPerPixel) >> 3;
    const size = tileBytes(layer);
    const y = (row + layer.vscroll) & (tileHeight - 1);
    const map = rowAddress(layer, row) >> 1;
    const columnMask = layer.mapWidth - 1;
    const forcedOffset = layer.t256c ? T256C_OFFSET : 0;
    const end = at + width;
    let column = (hscroll / tileWidth) | 0;
    for (let x = at - (hscroll & (tileWidth - 1)); x < end; column++) {
      const entry = halfWords[map + (column & columnMask)];
      const offset = ((entry >> 8) & 0xf0) | forcedOffset;
      const flipped = (entry & H_FLIP) !== 0;
      const line = y ^ (Math.imul(entry & V_FLIP, tileHeight - 1) >> V_FLIP_BIT);
      let address = (tileBase + Math.imul(line, rowBytes) + Math.imul(entry & TILE_INDEX, size)) & VRAM_MASK;
      if (flipped) address += rowBytes - bitsPerPixel;
      const tileEnd = x + tileWidth;
      // Eight pixels a turn, which take `bitsPerPixel` bytes.
      do {
        let left: number;
        let right: number;
        if (bitsPerPixel === 4) {
          const bits = words[address >> 2];
          left = offsetLow(quad4bpp(bits & 0xffff), offset);
          right = offsetLow(quad4bpp(bits >>> 16), offset);
        } else if (bitsPerPixel === 8) {
          left = offsetAny(words[address >> 2], offset);
          right = offsetAny(words[(address >> 2) + 1], offset);
        } else {
          const bits = halfWords[address >> 1];
          left = offsetLow(QUADS_2BPP[bits & 0xff], offset);
          right = offsetLow(QUADS_2BPP[bits >> 8], offset);
        }
        if (flipped) {
          // A big-endian store mirrors a quad.
          out.setInt32(x, right, false);
          out.setInt32(x + 4, left, false);
          address -= bitsPerPixel;
        } else {
          out.setInt32(x, left, true);
          out.setInt32(x + 4, right, true);
          address += bitsPerPixel;
        }
        x += 8;
      } while (x < tileEnd);
    }
  }

  /** The renderer reads straight on, so a 320-pixel row is followed by the next. */
  private drawBitmap(layer: Layer, row: number, at: number, width: number): void {
    const { bytes, halfWords, words, out } = this;
    const { bitsPerPixel } = layer;
    const offset = (layer.paletteOffset << 4) | (layer.t256c ? T256C_OFFSET : 0);
    const end = at + width;
    let address = rowAddress(layer, row);
    for (let x = at; x < end; x += 8) {
      let left: number;
      let right: number;
      if (bitsPerPixel === 8) {
        left = words[address >> 2];
        right = words[(address >> 2) + 1];
        if (offset !== 0) {
          left = offsetAny(left, offset);
          right = offsetAny(right, offset);
        }
      } else if (bitsPerPixel === 4) {
        left = offsetLow(quad4bpp(halfWords[address >> 1]), offset);
        right = offsetLow(quad4bpp(halfWords[(address >> 1) + 1]), offset);
      } else if (bitsPerPixel === 2) {
        left = offsetLow(QUADS_2BPP[bytes[address]], offset);
        right = offsetLow(QUADS_2BPP[bytes[address + 1]], offset);
      } else {
        // One bit per pixel takes no palette offset.
        left = QUADS_1BPP[bytes[address] >> 4];
        right = QUADS_1BPP[bytes[address] & 15];
      }
      out.setInt32(x, left, true);
      out.setInt32(x + 4, right, true);
      address = (address + bitsPerPixel) & VRAM_MASK;
    }
  }
}
