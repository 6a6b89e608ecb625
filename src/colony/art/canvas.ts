/** A picture of palette indices, for drawing the game's art at build time. */
import { range } from '../geometry/vector.ts';
import { INK } from '../screen-plan.ts';

/** The letters of pictures written as text. A dot is transparent. */
export const LETTERS: Readonly<Record<string, number>> = {
  d: INK.DEEP,
  p: INK.PANEL,
  n: INK.RAISED,
  e: INK.EDGE,
  s: INK.LABEL,
  l: INK.LIGHT,
  w: INK.WHITE,
  a: INK.AMBER,
  o: INK.ORANGE,
  r: INK.RED,
  g: INK.GREEN,
  c: INK.CYAN,
  m: INK.MOSS,
  k: INK.BLACK,
  v: INK.VIOLET,
};

export class Canvas {
  readonly pixels: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint8Array(width * height);
  }

  /** From rows of letters, separated by white space. */
  static parse(text: string): Canvas {
    const rows = text.trim().split(/\s+/);
    return new Canvas(rows[0].length, rows.length).shade((x, y) => LETTERS[rows[y][x]]);
  }

  get(x: number, y: number): number {
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? this.pixels[y * this.width + x] : 0;
  }

  /** Asks for every pixel's colour. Undefined leaves a pixel as it is. */
  shade(colourAt: (x: number, y: number) => number | undefined): this {
    for (let y = 0, index = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++, index++) this.pixels[index] = colourAt(x, y) ?? this.pixels[index];
    }
    return this;
  }

  fill(left: number, top: number, width: number, height: number, colour: number): void {
    for (let y = top; y < top + height; y++)
      this.pixels.fill(colour, y * this.width + left, y * this.width + left + width);
  }

  /** A filled box with one colour along its top and left, and another along its bottom and right. */
  bevel(left: number, top: number, width: number, height: number, [face, upper, lower]: readonly number[]): void {
    this.fill(left, top, width, height, lower);
    this.fill(left, top, width - 1, height - 1, upper);
    this.fill(left + 1, top + 1, width - 2, height - 2, face);
  }

  draw(picture: Canvas, left: number, top: number): this {
    picture.pixels.forEach((colour, index) => {
      const [x, y] = [left + (index % picture.width), top + Math.floor(index / picture.width)];
      if (colour) this.pixels[y * this.width + x] = colour;
    });
    return this;
  }

  crop(left: number, top: number, width: number, height: number): Canvas {
    return new Canvas(width, height).shade((x, y) => this.get(left + x, top + y));
  }

  /** Two pixels to a byte, as VERA's 4 bpp modes have them. */
  packed(): Uint8Array {
    return Uint8Array.from(range(this.pixels.length / 2), (i) => (this.pixels[2 * i] << 4) | this.pixels[2 * i + 1]);
  }

  /** Column by column, each from the bottom. */
  upward(): number[] {
    return range(this.width).flatMap((x) => range(this.height).map((y) => this.get(x, this.height - 1 - y)));
  }

  /** Column by column, each from the top. */
  columns(): number[] {
    return range(this.width).flatMap((x) => range(this.height).map((y) => this.get(x, y)));
  }
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Picks from a ramp at a fractional position, by ordered dithering. */
export function dither(ramp: readonly number[], position: number, x: number, y: number): number {
  const index = Math.floor(position + (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / BAYER.length);
  return ramp[Math.min(ramp.length - 1, Math.max(0, index))];
}
