/** A sprite's attributes, decoded. */
import { VRAM_MASK } from './registers.ts';

export const SPRITE_COUNT = 128;
export const SPRITE_ATTRIBUTE_BYTES = 8;

/** Coordinates wrap here. */
export const SPRITE_SPACE = 1024;
const WIDEST = 64;

export class Sprite {
  address = 0;
  bitsPerPixel = 4;
  /** 0 to 1023, as in the attributes. */
  x = 0;
  y = 0;
  width = 8;
  height = 8;
  /** 0 is off, 1 behind both layers, 2 between them and 3 in front. */
  depth = 0;
  hflip = false;
  vflip = false;
  collisionMask = 0;
  paletteOffset = 0;

  decode(attributes: Uint8Array, index: number): this {
    const at = index * SPRITE_ATTRIBUTE_BYTES;
    const flags = attributes[at + 6];
    const shape = attributes[at + 7];
    this.address = ((attributes[at + 1] & 0x0f) << 13) | (attributes[at] << 5);
    this.bitsPerPixel = attributes[at + 1] & 0x80 ? 8 : 4;
    this.x = ((attributes[at + 3] & 3) << 8) | attributes[at + 2];
    this.y = ((attributes[at + 5] & 3) << 8) | attributes[at + 4];
    this.hflip = (flags & 1) !== 0;
    this.vflip = (flags & 2) !== 0;
    this.depth = (flags >> 2) & 3;
    this.collisionMask = flags >> 4;
    this.paletteOffset = shape & 15;
    this.width = 8 << ((shape >> 4) & 3);
    this.height = 8 << (shape >> 6);
    return this;
  }

  /** X, but negative where the sprite can wrap round into the left edge. */
  get left(): number {
    return this.x > SPRITE_SPACE - WIDEST ? this.x - SPRITE_SPACE : this.x;
  }

  /** How many rows it takes part in. */
  get rows(): number {
    return this.depth === 0 ? 0 : this.height;
  }

  get rowBytes(): number {
    return (this.width * this.bitsPerPixel) >> 3;
  }

  /** Where its pixels for a row of the screen start. */
  rowAddress(row: number): number {
    const line = (row - this.y) & (SPRITE_SPACE - 1);
    return (this.address + (this.vflip ? this.height - 1 - line : line) * this.rowBytes) & VRAM_MASK;
  }
}
