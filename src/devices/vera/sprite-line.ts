/**
 * The sprites of one row: which of them the renderer has time for, their pixels, and their collisions.
 * Attributes and images are read as the line starts; the hardware reads each when its turn comes.
 */
import { FETCH_CLOCKS, fetchSchedule } from './fetch-schedule.ts';
import { EACH, maskOf, mirrored, offsetAny, offsetLow, opaque, quad4bpp } from './quads.ts';
import { SCREEN_WIDTH, VRAM_MASK } from './registers.ts';
import { type Scene, SPRITE_SET_WORDS } from './scene.ts';
import { SPRITE_COUNT, type Sprite } from './sprite.ts';

/** The clocks that sprites have in a line. In VGA mode the last of them comes after the line buffers swap. */
const BUDGET = 800;

/** From finding a sprite to searching on, and to asking for its first word. */
const SEARCH_RESUMES = 2;
const FIRST_FETCH = 3;

/** The longest that the two layers can keep a sprite waiting for a word. */
const LONGEST_WAIT = 2;

/** The depth in each byte of a quad of tags. The high nibbles hold collision masks. */
const TAG_DEPTHS = 0x03030303;

export class SpriteLine {
  /** How many sprites are drawn. */
  count = 0;
  /** Whether time ran out. If so, the last sprite has only `lastPixels` pixels, and any after it have none. */
  cut = false;
  /** The collision bits that two or more of the sprites have. */
  sharedMasks = 0;

  private row = 0;
  private lastPixels = 0;
  private readonly sprites: readonly Sprite[];
  private readonly indices = new Uint8Array(SPRITE_COUNT);
  private readonly halfWords: Uint16Array;
  private readonly words: Int32Array;

  constructor(
    private readonly scene: Scene,
    vram: Uint8Array,
  ) {
    this.sprites = scene.sprites;
    this.halfWords = new Uint16Array(vram.buffer);
    this.words = new Int32Array(vram.buffer);
  }

  /** Finds the sprites of a row. */
  select(row: number, interlaced: boolean): void {
    const { sprites, spriteSets } = this.scene;
    let count = 0;
    let masks = 0;
    let sharedMasks = 0;
    let mostClocks = SPRITE_COUNT;
    for (let word = 0; word < SPRITE_SET_WORDS; word++) {
      for (let set = spriteSets[row * SPRITE_SET_WORDS + word]; set !== 0; set &= set - 1) {
        const index = word * 32 + 31 - Math.clz32(set & -set);
        const sprite = sprites[index];
        this.indices[count++] = index;
        sharedMasks |= masks & sprite.collisionMask;
        masks |= sprite.collisionMask;
        mostClocks += FIRST_FETCH + sprite.width + (sprite.rowBytes >> 2) * (FETCH_CLOCKS + LONGEST_WAIT);
      }
    }
    this.row = row;
    this.count = count;
    this.sharedMasks = sharedMasks;
    this.cut = false;
    if (mostClocks >= BUDGET) this.cutAt(interlaced ? BUDGET : BUDGET - 1);
  }

  /** The last change to anything in the selected row, layers included. */
  stamp(): number {
    return this.scene.rowStamp(this.row, this.indices, this.count);
  }

  /**
   * Draws into two cleared lines, of colours and of tags, each with three bytes to spare on both sides.
   * Returns the collisions.
   */
  draw(out: DataView, coloursAt: number, tagsAt: number): number {
    let hits = 0;
    for (let i = 0; i < this.count; i++) {
      const sprite = this.sprites[this.indices[i]];
      const pixels = this.cut && i === this.count - 1 ? this.lastPixels : sprite.width;
      hits |= this.drawSprite(sprite, pixels, out, coloursAt, tagsAt);
    }
    hits |= hits >> 16;
    return ((hits | (hits >> 8)) >> 4) & 15;
  }

  /** The search takes a clock for each sprite and runs ahead while one is drawn. Drawing takes a clock a pixel. */
  private cutAt(deadline: number): void {
    const { nextFree } = fetchSchedule(this.scene.layers[0], this.scene.layers[1]);
    let searchClock = 1;
    let searchIndex = 0;
    let clock = 0;
    for (let i = 0; i < this.count; i++) {
      const { width, bitsPerPixel } = this.sprites[this.indices[i]];
      const wordPixels = bitsPerPixel === 4 ? 8 : 4;
      const found = Math.max(searchClock + this.indices[i] - searchIndex, clock);
      searchClock = found + SEARCH_RESUMES;
      searchIndex = this.indices[i] + 1;
      clock = Math.min(found + FIRST_FETCH, deadline);
      for (let pixels = wordPixels; pixels <= width; pixels += wordPixels) {
        clock = nextFree[clock] + FETCH_CLOCKS + wordPixels;
        if (clock <= deadline) continue;
        this.cut = true;
        this.count = i + 1;
        this.lastPixels = pixels - Math.min(clock - deadline, wordPixels);
        return;
      }
    }
  }

  private drawSprite(sprite: Sprite, pixels: number, out: DataView, coloursAt: number, tagsAt: number): number {
    const { halfWords, words } = this;
    const { left, width, hflip } = sprite;
    const first = Math.max(0, -left);
    const end = Math.min(pixels, SCREEN_WIDTH - left);
    const address = sprite.rowAddress(this.row);
    const fourBit = sprite.bitsPerPixel === 4;
    const offset = sprite.paletteOffset << 4;
    const depths = Math.imul(sprite.depth, EACH);
    const masks = Math.imul(sprite.collisionMask << 4, EACH);
    let hits = 0;
    for (let x = first & ~3; x < end; x += 4) {
      const source = hflip ? width - 4 - x : x;
      let quad = fourBit
        ? offsetLow(quad4bpp(halfWords[((address + (source >> 1)) & VRAM_MASK) >> 1]), offset)
        : offsetAny(words[((address + source) & VRAM_MASK) >> 2], offset);
      if (quad === 0) continue;
      if (hflip) quad = mirrored(quad);
      if (x < first) quad &= -1 << ((first - x) * 8);
      if (x + 4 > end) quad &= ~(-1 << ((end - x) * 8));

      const at = left + x;
      const solid = opaque(quad);
      const tags = out.getInt32(tagsAt + at, true);
      hits |= tags & masks & maskOf(solid);
      // Only a greater depth replaces a pixel, and only a pixel that is stored leaves its collision mask.
      const stored = maskOf(solid & ((depths + TAG_DEPTHS - (tags & TAG_DEPTHS)) >> 2));
      out.setInt32(tagsAt + at, (tags & ~(stored & TAG_DEPTHS)) | (stored & (depths | masks)), true);
      out.setInt32(coloursAt + at, (out.getInt32(coloursAt + at, true) & ~stored) | (quad & stored), true);
    }
    return hits;
  }
}
