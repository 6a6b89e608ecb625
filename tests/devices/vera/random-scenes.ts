/** Seeded scenes and register traffic, played into a rig. */
import { seededRandom } from '../../../src/core/random.ts';
import * as R from '../../../src/devices/vera/registers.ts';
import type { Rig } from './rig.ts';

export class Dice {
  private readonly random: () => number;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  below(limit: number) {
    return Math.floor(this.random() * limit);
  }

  byte() {
    return this.below(256);
  }

  pick<Item>(...items: Item[]) {
    return items[this.below(items.length)];
  }

  /** Noise with plenty of transparent pixels at every depth. */
  pixels(count: number) {
    return Array.from({ length: count }, () => this.byte() & this.pick(0, 0, 0x0f, 0xf0, 0xff, 0xff));
  }
}

export interface SceneOptions {
  sprites: number;
  /** Sprites start within this many rows, so fewer rows crowd them. */
  spriteRows?: number;
  video?: number;
}

export function randomSprite(dice: Dice, rows = 544) {
  const x = dice.below(760) - 70;
  const y = dice.below(rows) - 64;
  return [dice.byte(), dice.byte(), x & 0xff, (x >> 8) & 3, y & 0xff, (y >> 8) & 3, dice.byte(), dice.byte()];
}

export function randomComposer(dice: Dice) {
  const scale = () => dice.pick(128, 128, 64, 64, 51, dice.below(129), dice.byte());
  const borders = dice.pick(
    [0, 160, 0, 240],
    [dice.below(40), 120 + dice.below(60), dice.below(60), 180 + dice.below(76)],
  );
  return [scale(), scale(), dice.byte(), ...borders];
}

export function setUpScene(rig: Rig, dice: Dice, { sprites, spriteRows, video = 1 }: SceneOptions) {
  rig.load(0, dice.pixels(R.PALETTE_BASE));
  rig.load(
    R.PALETTE_BASE,
    Array.from({ length: 512 }, () => dice.byte()),
  );
  for (let register = R.L0_CONFIG; register < R.AUDIO_CTRL; register++) rig.write(register, dice.byte());
  randomComposer(dice).forEach((value, i) => {
    rig.set(R.DC_HSCALE + i, value);
  });
  rig.set(R.DC_VIDEO, video | dice.pick(0x70, 0x70, 0x70, 0x50, 0x60, 0x30, 0x40));
  for (let i = 0; i < sprites; i++) rig.load(R.SPRITE_BASE + dice.below(128) * 8, randomSprite(dice, spriteRows));
}

/** One change of any kind that can show in the picture. */
export function changeScene(rig: Rig, dice: Dice) {
  dice.pick(
    () => rig.load(dice.below(R.PSG_BASE - 2000), dice.pixels(2000)),
    () => rig.load(dice.below(R.PSG_BASE - 2000), dice.pixels(2000)),
    () => rig.load(dice.pick(...rig.vera.inspect().sprites.filter((s, i) => s.depth || !i)).address, dice.pixels(64)),
    () => rig.load(R.PALETTE_BASE + dice.below(512), [dice.byte()]),
    () => rig.load(R.SPRITE_BASE + dice.below(8) * 8, randomSprite(dice)),
    () => rig.write(R.L0_CONFIG + dice.below(14), dice.byte()),
    () => {
      const register = dice.below(7);
      rig.set(R.DC_HSCALE + register, randomComposer(dice)[register]);
    },
    () => rig.set(R.DC_VIDEO, 1 | (dice.below(8) << 4)),
  )();
}

/** Random use of the data ports and FX. Returns what was read, and then the VRAM that it can have touched. */
export function exercisePorts(rig: Rig, dice: Dice, steps: number) {
  const seen: number[] = [];
  rig.load(0, dice.pixels(R.VRAM_SIZE));
  for (let step = 0; step < steps; step++) {
    const port = dice.pick(R.DATA0, R.DATA1, R.DATA1);
    dice.pick(
      () => rig.set(R.FX_CTRL, dice.byte() & dice.pick(0x07, 0xff, dice.byte())),
      () => rig.set(R.FX_TILEBASE + dice.below(19), dice.byte()),
      () => rig.set(R.FX_TILEBASE + dice.below(19), dice.byte() & dice.byte() & 0x83),
      () => rig.write(R.CTRL, dice.below(16)),
      () => rig.write(dice.below(3), dice.byte()),
      () => rig.write(R.ADDR_H, dice.pick(0x04, 0x0c, 0x30, 0xe0) | dice.below(4)),
      () => rig.write(port, dice.pixels(1)[0]),
      () => rig.write(port, dice.byte()),
      () => seen.push(rig.read(port)),
      () => seen.push(rig.read(port)),
      () => {
        rig.write(R.CTRL, dice.pick(2, 5, 5, 6, 63) * 2 + dice.below(2));
        seen.push(rig.read(R.DC_FIRST + dice.below(4)));
      },
    )();
    if (step % 2) seen.push(rig.read(R.ADDR_L), rig.read(R.ADDR_M), rig.read(R.ADDR_H));
  }
  rig.set(R.FX_CTRL, 0);
  rig.aim(0, 0);
  for (let i = 0; i < R.VRAM_SIZE; i++) seen.push(rig.read(R.DATA0));
  return Uint8Array.from(seen);
}
