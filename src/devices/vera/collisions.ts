/** Finds sprite collisions apart from the picture, so that they are the same whether or not it is drawn. */
import { ROW_MARGIN } from './layer-renderer.ts';
import { SCREEN_WIDTH } from './registers.ts';
import { SPRITE_SPACE } from './sprite.ts';
import type { SpriteLine } from './sprite-line.ts';

const LINE_BYTES = SCREEN_WIDTH + 2 * ROW_MARGIN;

export class Collisions {
  private readonly scratch = new Uint8Array(2 * LINE_BYTES);
  private readonly view = new DataView(this.scratch.buffer);
  private readonly stamps = new Float64Array(SPRITE_SPACE);
  private readonly found = new Uint8Array(SPRITE_SPACE);

  constructor(private readonly sprites: SpriteLine) {}

  /** The collisions in `row`, which must be the selected one. Those already `known` may be left out. */
  inRow(row: number, known: number): number {
    if ((this.sprites.sharedMasks & ~known) === 0) return 0;
    const stamp = this.sprites.stamp();
    if (this.stamps[row] !== stamp) {
      this.stamps[row] = stamp;
      this.scratch.fill(0, LINE_BYTES);
      this.found[row] = this.sprites.draw(this.view, ROW_MARGIN, LINE_BYTES + ROW_MARGIN);
    }
    return this.found[row];
  }
}
