/** Register traffic whose results were taken from a simulation of VERA's Verilog. Each case returns what it saw. */
import * as R from '../../../src/devices/vera/registers.ts';
import { Dice, exercisePorts, setUpScene } from './random-scenes.ts';
import type { Rig } from './rig.ts';

const RGB = 3;

/** Needs no particular cycle for its writes, since the picture is steady. */
const crowd = (seed: number, video: number) => (rig: Rig) => {
  setUpScene(rig, new Dice(seed), { sprites: 128, spriteRows: 90, video });
  rig.set(R.DC_HSCALE, 128);
  rig.set(R.DC_VSCALE, 128);
  rig.runFrames(5);
  return rig.vera.picture;
};

const steady = (seed: number, video: number) => (rig: Rig) => {
  setUpScene(rig, new Dice(seed), { sprites: 10, video });
  rig.runFrames(5);
  return rig.vera.picture;
};

const withinLines = (seed: number) => (rig: Rig) => {
  const dice = new Dice(seed);
  setUpScene(rig, dice, { sprites: 10 });
  rig.set(R.DC_HSCALE, 128);
  rig.set(R.DC_VSCALE, 128);
  rig.aim(0, R.PALETTE_BASE);
  rig.runFrames(2);
  for (let line = 50; line < 400; line += 2) {
    rig.waitForLine(line, 2 + dice.below(240));
    dice.pick(
      () => rig.write(R.DC_FIRST + R.DC_HSCALE, 64 + dice.below(64)),
      () => rig.write(R.DC_FIRST + R.DC_BORDER, dice.byte()),
      () => rig.write(R.DATA0, dice.byte()),
    )();
  }
  rig.runFrames();
  return rig.vera.picture;
};

const ports = (seed: number) => (rig: Rig) => exercisePorts(rig, new Dice(seed), 30_000);

export const SIMULATED_CASES: Record<string, (rig: Rig) => Uint8Array> = {
  'data ports and FX 1': ports(1),
  'data ports and FX 2': ports(2),
  'sprites out of time in VGA, two bitmaps': crowd(4, 1),
  'sprites out of time in VGA, bitmap and tiles': crowd(7, 1),
  'sprites out of time in RGB 1': crowd(101, RGB),
  'sprites out of time in RGB 2': crowd(102, RGB),
  'sprites out of time in RGB 3': crowd(103, RGB),
  'sprites out of time in RGB 4': crowd(104, RGB),
  'interlaced RGB, odd scales': steady(2, RGB),
  'interlaced RGB, past row 480': steady(4, RGB),
  'changes within lines 1': withinLines(2),
  'changes within lines 2': withinLines(3),
};
