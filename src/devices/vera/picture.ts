/** A 640 by 480 RGBA picture that remembers what each line was painted from. */
import { SCREEN_HEIGHT, SCREEN_WIDTH } from './registers.ts';

export class Picture {
  readonly pixels = new Int32Array(SCREEN_WIDTH * SCREEN_HEIGHT);
  readonly bytes = new Uint8Array(this.pixels.buffer);
  /** For each line: what it shows, and the version of the palette and composer. NaN where that is not known. */
  private readonly sources = new Float64Array(SCREEN_HEIGHT).fill(Number.NaN);
  private readonly looks = new Float64Array(SCREEN_HEIGHT);

  holds(line: number, source: number, look: number): boolean {
    return this.sources[line] === source && this.looks[line] === look;
  }

  label(line: number, source: number, look: number): void {
    this.sources[line] = source;
    this.looks[line] = look;
  }

  /** True only if the pictures are the same; they can be the same without that being known. */
  matches(other: Picture): boolean {
    for (let line = 0; line < SCREEN_HEIGHT; line++) {
      if (!other.holds(line, this.sources[line], this.looks[line])) return false;
    }
    return true;
  }

  copyLine(line: number, from: Picture, fromLine: number): void {
    if (this.holds(line, from.sources[fromLine], from.looks[fromLine])) return;
    const start = fromLine * SCREEN_WIDTH;
    if (from === this) this.pixels.copyWithin(line * SCREEN_WIDTH, start, start + SCREEN_WIDTH);
    else this.pixels.set(from.pixels.subarray(start, start + SCREEN_WIDTH), line * SCREEN_WIDTH);
    this.label(line, from.sources[fromLine], from.looks[fromLine]);
  }
}
