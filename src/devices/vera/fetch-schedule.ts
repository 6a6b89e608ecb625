/**
 * Who has VRAM at each clock of a line. It serves one 32-bit word a clock: to layer 0 first, then layer 1, then the
 * sprites. When the layers ask depends only on their modes and fine scroll, never on the data. The CPU's accesses,
 * which come before all three, are not counted.
 *
 * Clocks count from the one that starts the renderers.
 */
import type { Layer } from './layer.ts';
import { SCREEN_WIDTH } from './registers.ts';

export interface FetchSchedule {
  /** For each clock, the first one from there on that the layers leave free. */
  readonly nextFree: Uint16Array;
  /** For each layer and clock, the first pixel whose map entry, or bitmap word, has yet to be asked for. */
  readonly progress: readonly Int16Array[];
}

/** The tables' length: a VGA line, and room for the fetches that straddle its end. */
export const SCHEDULE_CLOCKS = 900;

/** From asking for a word to having it, if VRAM is free. */
export const FETCH_CLOCKS = 2;

const MOST_KEPT = 512;
const kept = new Map<number, FetchSchedule>();

/** A disabled layer is `undefined`, and fetches nothing. */
export function fetchSchedule(layer0: Layer | undefined, layer1: Layer | undefined): FetchSchedule {
  const key = (timingKey(layer0) << 12) | timingKey(layer1);
  let schedule = kept.get(key);
  if (!schedule) {
    if (kept.size === MOST_KEPT) kept.clear();
    schedule = plan([layer0, layer1]);
    kept.set(key, schedule);
  }
  return schedule;
}

function timingKey(layer: Layer | undefined): number {
  if (!layer) return 0;
  if (layer.mode === 'bitmap') return layer.bitsPerPixel;
  return layer.bitsPerPixel | (layer.tileWidth << 1) | ((layer.hscroll & (2 * layer.tileWidth - 1)) << 6);
}

function plan(layers: (Layer | undefined)[]): FetchSchedule {
  const taken = new Uint8Array(SCHEDULE_CLOCKS);
  const progress = layers.map((layer) => {
    const pixels = new Int16Array(SCHEDULE_CLOCKS).fill(SCREEN_WIDTH);
    if (layer) bookLayer(layer, taken, pixels);
    return pixels;
  });
  const nextFree = new Uint16Array(SCHEDULE_CLOCKS);
  for (let clock = SCHEDULE_CLOCKS - 1, free = clock; clock >= 0; clock--) {
    if (!taken[clock]) free = clock;
    nextFree[clock] = free;
  }
  return { nextFree, progress };
}

/** A layer shifts out a pixel a clock, and meanwhile fetches the next word. One map word holds two entries. */
function bookLayer(layer: Layer, taken: Uint8Array, progress: Int16Array): void {
  const bitmap = layer.mode === 'bitmap';
  const { tileWidth, hscroll } = layer;
  const wordPixels = Math.min(32 / layer.bitsPerPixel, bitmap ? SCREEN_WIDTH : tileWidth);
  const firstPixel = bitmap ? 0 : -(hscroll % tileWidth);
  let clock = 0;
  let shifterFree = 0;
  let noted = 0;

  const fetch = (): void => {
    clock++;
    while (taken[clock]) clock++;
    taken[clock] = 1;
    clock += FETCH_CLOCKS;
  };

  for (let pixel = firstPixel; ; pixel += wordPixels) {
    clock++;
    const needsMap = !bitmap && (pixel === firstPixel || (pixel + hscroll) % (2 * tileWidth) === 0);
    if (bitmap || needsMap) {
      progress.fill(Math.max(0, Math.min(pixel, SCREEN_WIDTH)), noted, clock + 1);
      noted = clock + 1;
    }
    if (needsMap) fetch();
    fetch();
    // The line is seen to be full a clock after its last pixel, which can be too late to stop one more fetch.
    if (pixel > SCREEN_WIDTH || (pixel === SCREEN_WIDTH && clock > shifterFree)) return;
    clock = Math.max(clock, shifterFree);
    shifterFree = clock + wordPixels;
  }
}
