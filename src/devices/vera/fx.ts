/** VERA FX's registers and arithmetic: the 32-bit cache, the multiplier, and the position that guides ADDR1. */
import {
  FX_ACCUM,
  FX_ACCUM_RESET,
  FX_CACHE_L,
  FX_CACHE_U,
  FX_CTRL,
  FX_MAPBASE,
  FX_MULT,
  FX_POLY_FILL_H,
  FX_POLY_FILL_L,
  FX_TILEBASE,
  FX_X_INCR_H,
  FX_X_INCR_L,
  FX_X_POS_H,
  FX_X_POS_L,
  FX_X_POS_S,
  FX_Y_INCR_H,
  FX_Y_INCR_L,
  FX_Y_POS_H,
  FX_Y_POS_L,
  FX_Y_POS_S,
  VERSION,
  VRAM_MASK,
} from './registers.ts';
import { FX_HALF_PIXEL, type FxAxis, type FxState } from './state.ts';

/** FX_CTRL */
export const ADDR1_MODE = 0x03;
export const NORMAL = 0;
export const LINE_DRAW = 1;
export const POLYGON = 2;
export const AFFINE = 3;
export const FOUR_BIT = 0x04;
export const HOP = 0x08;
export const BYTE_CYCLING = 0x10;
export const CACHE_FILL = 0x20;
export const CACHE_WRITE = 0x40;
export const TRANSPARENT_WRITES = 0x80;

/** FX_TILEBASE */
const TWO_BIT_POLYGON = 0x01;
const AFFINE_CLIP = 0x02;

/** FX_MULT */
const TWO_BYTE_CACHE = 0x01;
const MULTIPLY = 0x10;
const SUBTRACT = 0x20;
const ACCUMULATE = 0x40;
const RESET_ACCUMULATOR = 0x80;

const FRACTION_BITS = 9;
const ONE_PIXEL = 1 << FRACTION_BITS;
const POSITION_MASK = 0xfffff;
const TIMES_32 = 0x8000;

/** The side of the affine helper's map, in tiles of 8 by 8 pixels. */
const MAP_SIDES = [2, 8, 32, 128];

/** A polygon's fill length from here up stands for a negative one. */
const NEGATIVE_FILL = 0x300;

/** Replaces `width` bits of `word`, from bit `shift` up, with the low bits of `value`. */
export function withBits(word: number, shift: number, width: number, value: number): number {
  const mask = ((1 << width) - 1) << shift;
  return (word & ~mask) | ((value << shift) & mask);
}

function baseAddress(register: number): number {
  return (register & 0xfc) << 9;
}

function pixel(axis: FxAxis): number {
  return axis.position >> FRACTION_BITS;
}

function advance(axis: FxAxis): void {
  const step = (axis.increment << 17) >> 17;
  axis.position = (axis.position + (axis.increment & TIMES_32 ? step << 5 : step)) & POSITION_MASK;
}

export class Fx {
  constructor(private readonly state: FxState) {}

  get twoBitPolygon(): boolean {
    const { control, tileBase } = this.state;
    return (control & (ADDR1_MODE | FOUR_BIT)) === (POLYGON | FOUR_BIT) && (tileBase & TWO_BIT_POLYGON) !== 0;
  }

  /** The byte that the cache index points at. */
  get cacheByte(): number {
    return (this.state.cache >> ((this.state.cacheIndex >> 1) * 8)) & 0xff;
  }

  /** What a cache write stores: the cache itself, or the accumulator plus or minus the product of its halves. */
  get cacheOutput(): number {
    const { cache, multiplier, accumulator } = this.state;
    if (!(multiplier & MULTIPLY)) return cache;
    const product = Math.imul((cache << 16) >> 16, cache >> 16);
    return (multiplier & SUBTRACT ? accumulator - product : accumulator + product) | 0;
  }

  /** The whole part of X, with its sign. */
  get signedX(): number {
    return (this.state.x.position << 12) >> (12 + FRACTION_BITS);
  }

  /** Where the affine helper finds the number of the tile at its position. */
  get mapAddress(): number {
    const { mapBase, x, y } = this.state;
    const side = MAP_SIDES[mapBase & 3];
    return (baseAddress(mapBase) + ((pixel(y) >> 3) & (side - 1)) * side + ((pixel(x) >> 3) & (side - 1))) & VRAM_MASK;
  }

  /** The affine helper's pixel within a tile, as an address in nibbles. */
  tileNibble(tile: number): number {
    const { control, tileBase, mapBase, x, y } = this.state;
    const clipped = tileBase & AFFINE_CLIP && (pixel(x) | pixel(y)) >> 3 >= MAP_SIDES[mapBase & 3];
    const index = (clipped ? 0 : tile * 64) + (pixel(y) & 7) * 8 + (pixel(x) & 7);
    return baseAddress(tileBase) * 2 + (control & FOUR_BIT ? index : index * 2);
  }

  advancePosition(): void {
    advance(this.state.x);
    advance(this.state.y);
  }

  /** For the line helper: whether X has carried into its whole part. The carry is used up. */
  takeCarry(): boolean {
    const { x } = this.state;
    const carried = (x.position & ONE_PIXEL) !== 0;
    x.position &= ~ONE_PIXEL;
    return carried;
  }

  /** Puts a byte that the CPU has read, or one nibble of it, into the cache. */
  fillCache(data: number, nibble: number): void {
    const { state } = this;
    if (state.control & FOUR_BIT) {
      state.cache = withBits(state.cache, (state.cacheIndex ^ 1) * 4, 4, nibble ? data : data >> 4);
      state.cacheIndex = (state.cacheIndex + 1) & 7;
    } else {
      state.cache = withBits(state.cache, (state.cacheIndex >> 1) * 8, 8, data);
      this.nextCacheByte();
    }
  }

  nextCacheByte(): void {
    const { state } = this;
    state.cacheIndex = state.multiplier & TWO_BYTE_CACHE ? state.cacheIndex ^ 2 : (state.cacheIndex + 2) & 7;
  }

  peek(register: number): number {
    if (register === FX_CTRL) return this.state.control;
    if (register === FX_POLY_FILL_L) return this.fillLengthLow();
    if (register === FX_POLY_FILL_H) return (this.fillLength() >> 3) << 1;
    return VERSION[register & 3];
  }

  /** The side effects of a read. */
  touch(register: number): void {
    if (register === FX_ACCUM_RESET) this.state.accumulator = 0;
    else if (register === FX_ACCUM) this.state.accumulator = this.cacheOutput;
  }

  write(register: number, value: number): void {
    const { state } = this;
    switch (register) {
      case FX_CTRL:
        state.control = value;
        break;
      case FX_TILEBASE:
        state.tileBase = value;
        break;
      case FX_MAPBASE:
        state.mapBase = value;
        break;
      case FX_MULT:
        state.multiplier = value;
        state.cacheIndex = (value >> 1) & 7;
        if (value & RESET_ACCUMULATOR) state.accumulator = 0;
        else if (value & ACCUMULATE) state.accumulator = this.cacheOutput;
        break;
      case FX_X_INCR_L:
      case FX_Y_INCR_L: {
        const axis = register === FX_X_INCR_L ? state.x : state.y;
        axis.increment = withBits(axis.increment, 0, 8, value);
        break;
      }
      case FX_X_INCR_H:
      case FX_Y_INCR_H:
        this.writeIncrementHigh(register === FX_X_INCR_H ? state.x : state.y, value);
        break;
      case FX_X_POS_L:
      case FX_Y_POS_L: {
        const axis = register === FX_X_POS_L ? state.x : state.y;
        axis.position = withBits(axis.position, FRACTION_BITS, 8, value);
        state.positionChanged = true;
        break;
      }
      case FX_X_POS_H:
      case FX_Y_POS_H: {
        const axis = register === FX_X_POS_H ? state.x : state.y;
        axis.position = withBits(withBits(axis.position, FRACTION_BITS + 8, 3, value), 0, 1, value >> 7);
        state.positionChanged = true;
        break;
      }
      case FX_X_POS_S:
      case FX_Y_POS_S: {
        const axis = register === FX_X_POS_S ? state.x : state.y;
        axis.position = withBits(axis.position, 1, 8, value);
        break;
      }
      default:
        if (register >= FX_CACHE_L && register <= FX_CACHE_U) {
          state.cache = withBits(state.cache, (register - FX_CACHE_L) * 8, 8, value);
        }
    }
  }

  private writeIncrementHigh(axis: FxAxis, value: number): void {
    const mode = this.state.control & ADDR1_MODE;
    axis.increment = withBits(axis.increment, 8, 8, value);
    if (mode === LINE_DRAW || mode === POLYGON)
      axis.position = withBits(axis.position, 0, FRACTION_BITS, FX_HALF_PIXEL);
    if (mode === LINE_DRAW && axis === this.state.x) this.takeCarry();
  }

  /** The polygon helper keeps the right edge in Y. */
  private fillLength(): number {
    return (pixel(this.state.y) - pixel(this.state.x)) & 0x3ff;
  }

  /** Laid out as an index into a jump table: the start's alignment, the low bits of the length, and "there is more". */
  private fillLengthLow(): number {
    const { control, x, y } = this.state;
    const length = this.fillLength();
    const start = pixel(x);
    const fourBit = (control & FOUR_BIT) !== 0;
    let bits = 0;
    if (length < NEGATIVE_FILL) {
      bits = ((start & 3) << 5) | (fourBit ? ((start & 4) << 2) | ((length & 7) << 1) : (length & 15) << 1);
    }
    if (this.twoBitPolygon)
      return bits | (y.position & FX_HALF_PIXEL ? 0x80 : 0) | (x.position & FX_HALF_PIXEL ? 1 : 0);
    return bits | (length >= (fourBit ? 8 : 16) ? 0x80 : 0);
  }
}
