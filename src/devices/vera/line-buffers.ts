/**
 * Rendered rows, as palette indices at the layers' own resolution. The hardware has two line buffers, one shown while
 * the other is filled. Here each row has two of its own, so that a row that has not changed is never rendered again.
 */
import type { Layer } from './layer.ts';
import { LayerRenderer, ROW_MARGIN } from './layer-renderer.ts';
import { EACH, maskOf, over } from './quads.ts';
import { LAYER0_ENABLE, LAYER1_ENABLE, SCREEN_WIDTH, SPRITES_ENABLE } from './registers.ts';
import type { Scene } from './scene.ts';
import type { SpriteLine } from './sprite-line.ts';

/** The vertical counter stops a few rows past 480. */
const ROWS = 488;

/** A buffer's planes, as offsets from its start. */
const PLANE = SCREEN_WIDTH + 2 * ROW_MARGIN;
const SPRITE_COLOURS = 2 * PLANE;
const SPRITE_TAGS = 3 * PLANE;
const MERGED = 4 * PLANE;
const BUFFER_BYTES = 5 * PLANE;

const NOT_REUSABLE = -1;
const NOT_MERGED = -1;

export class LineBuffer {
  row = 0;
  /** The row's stamp when it was rendered. */
  stamp = NOT_REUSABLE;
  /** Differs whenever the pixels may. */
  serial = 0;
  /** How many pixels of the layers have been rendered. */
  width = SCREEN_WIDTH;
  /** The layers as the line started, and as they are for any pixels still to be rendered. */
  readonly startLayers: (Layer | undefined)[] = [undefined, undefined];
  readonly layers: (Layer | undefined)[] = [undefined, undefined];
  /** The planes that hold something, and those that were last merged, as DC_VIDEO's enable bits. */
  planes = 0;
  mergedPlanes = NOT_MERGED;

  constructor(readonly at: number) {}
}

export class LineBuffers {
  private readonly buffers = Array.from(
    { length: 2 * ROWS + 3 },
    (_, i) => new LineBuffer(i * BUFFER_BYTES + ROW_MARGIN),
  );
  /** Never drawn in. */
  readonly empty = this.buffers[2 * ROWS];
  private readonly spare = this.buffers[2 * ROWS + 1];
  private readonly scratch = this.buffers[2 * ROWS + 2];
  readonly bytes = new Uint8Array(this.buffers.length * BUFFER_BYTES);
  readonly quads = new Int32Array(this.bytes.buffer);
  private readonly view = new DataView(this.bytes.buffer);
  private readonly renderer: LayerRenderer;
  private serial = 0;

  constructor(
    private readonly scene: Scene,
    private readonly sprites: SpriteLine,
    vram: Uint8Array,
  ) {
    this.renderer = new LayerRenderer(vram, this.view);
  }

  /** A buffer that holds `row`, whose sprites must be selected. The one being `shown` is left as it is. */
  obtain(row: number, width: number, shown: LineBuffer | undefined): LineBuffer {
    const { layers } = this.scene;
    if (!layers[0] && !layers[1] && this.sprites.count === 0) return this.empty;
    const stamp = this.sprites.stamp();
    const first = this.buffers[2 * row];
    const second = this.buffers[2 * row + 1];
    if (first.stamp === stamp && first.width === width) return first;
    if (second.stamp === stamp && second.width === width) return second;
    const buffer = this.free(row, shown);
    this.render(buffer, row, width);
    buffer.stamp = stamp;
    return buffer;
  }

  /** Renders any row as things now stand, without disturbing the beam's buffers. */
  renderAside(row: number): LineBuffer {
    this.sprites.select(row, false);
    this.render(this.spare, row, SCREEN_WIDTH);
    return this.spare;
  }

  /** Renders the rest of the layers' 640 pixels, for when the composer turns out to want more than was foreseen. */
  widen(buffer: LineBuffer): void {
    if (buffer.width === SCREEN_WIDTH) return;
    this.renderTail(buffer, 0, buffer.width);
    this.renderTail(buffer, 1, buffer.width);
    buffer.width = SCREEN_WIDTH;
  }

  /** Renders a layer anew from a pixel on, after a change within the line. Returns the buffer that has the result. */
  amend(original: LineBuffer, shown: LineBuffer | undefined, index: number, layer: Layer, from: number): LineBuffer {
    const buffer = original === shown ? this.duplicate(original, shown, original.row) : original;
    if (from > buffer.width) this.widen(buffer);
    buffer.layers[index] = layer;
    buffer.stamp = NOT_REUSABLE;
    this.renderTail(buffer, index, from);
    return buffer;
  }

  /** Renders the first pixels of a layer that was enabled within the line. Returns the buffer that has the result. */
  addLayer(
    original: LineBuffer,
    shown: LineBuffer | undefined,
    row: number,
    index: number,
    pixels: number,
  ): LineBuffer {
    const buffer = original === shown || original === this.empty ? this.duplicate(original, shown, row) : original;
    const at = buffer.at + index * PLANE;
    this.widen(buffer);
    buffer.layers[index] = this.scene.layers[index];
    buffer.planes |= LAYER0_ENABLE << index;
    buffer.stamp = NOT_REUSABLE;
    this.renderTail(buffer, index, 0);
    this.bytes.fill(0, at + pixels, at + SCREEN_WIDTH);
    return buffer;
  }

  /** Stacks the enabled planes, and returns where the result is. */
  merge(buffer: LineBuffer, enables: number): number {
    const planes = buffer.planes & enables;
    const layer0 = planes & LAYER0_ENABLE ? buffer.at : this.empty.at;
    const layer1 = planes & LAYER1_ENABLE ? buffer.at + PLANE : this.empty.at;
    if (planes === 0 || planes === LAYER0_ENABLE) return layer0;
    if (planes === LAYER1_ENABLE) return layer1;
    if (buffer.mergedPlanes !== planes) {
      buffer.mergedPlanes = planes;
      this.stack(
        buffer,
        layer0 >> 2,
        layer1 >> 2,
        (planes & SPRITES_ENABLE ? buffer.at + SPRITE_TAGS : this.empty.at) >> 2,
      );
    }
    return buffer.at + MERGED;
  }

  private stack(buffer: LineBuffer, layer0: number, layer1: number, spriteTags: number): void {
    const { quads } = this;
    const spriteColours = (buffer.at + SPRITE_COLOURS) >> 2;
    const merged = (buffer.at + MERGED) >> 2;
    const count = (buffer.width + 3) >> 2;
    for (let i = 0; i < count; i++) {
      const back = quads[layer0 + i];
      const front = quads[layer1 + i];
      const tags = quads[spriteTags + i];
      if (tags === 0) {
        quads[merged + i] = over(front, back);
      } else {
        const colours = quads[spriteColours + i];
        const overBack = maskOf((tags >> 1) & EACH);
        const overFront = maskOf((tags >> 1) & tags & EACH);
        quads[merged + i] = over(front & ~overFront, over(back & ~overBack, colours));
      }
    }
  }

  private render(buffer: LineBuffer, row: number, width: number): void {
    buffer.row = row;
    buffer.width = width;
    buffer.planes = 0;
    this.touch(buffer);
    for (let index = 0; index < 2; index++) {
      const layer = this.scene.layers[index];
      buffer.startLayers[index] = layer;
      buffer.layers[index] = layer;
      if (!layer) continue;
      buffer.planes |= LAYER0_ENABLE << index;
      this.renderer.draw(layer, row, buffer.at + index * PLANE, width);
    }
    if (this.sprites.count === 0) return;
    buffer.planes |= SPRITES_ENABLE;
    this.bytes.fill(0, buffer.at + SPRITE_COLOURS, buffer.at + SPRITE_TAGS + SCREEN_WIDTH);
    this.sprites.draw(this.view, buffer.at + SPRITE_COLOURS, buffer.at + SPRITE_TAGS);
  }

  private renderTail(buffer: LineBuffer, index: number, from: number): void {
    const layer = buffer.layers[index];
    this.touch(buffer);
    if (!layer) return;
    const { at } = this.scratch;
    this.renderer.draw(layer, buffer.row, at, SCREEN_WIDTH);
    this.bytes.copyWithin(buffer.at + index * PLANE + from, at + from, at + SCREEN_WIDTH);
  }

  /** The one of a row's buffers that can be drawn in. */
  private free(row: number, shown: LineBuffer | undefined): LineBuffer {
    return this.buffers[2 * row] === shown ? this.buffers[2 * row + 1] : this.buffers[2 * row];
  }

  private duplicate(original: LineBuffer, shown: LineBuffer | undefined, row: number): LineBuffer {
    const copy = this.free(row, shown);
    this.bytes.copyWithin(copy.at, original.at, original.at + SPRITE_TAGS + SCREEN_WIDTH);
    copy.row = row;
    copy.width = original.width;
    copy.planes = original.planes;
    for (let index = 0; index < 2; index++) {
      copy.startLayers[index] = original.startLayers[index];
      copy.layers[index] = original.layers[index];
    }
    return copy;
  }

  private touch(buffer: LineBuffer): void {
    buffer.serial = ++this.serial;
    buffer.mergedPlanes = NOT_MERGED;
  }
}
