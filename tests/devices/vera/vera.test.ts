import { expect, test } from 'vitest';
import * as R from '../../../src/devices/vera/registers.ts';
import { FRAME, Rig } from './rig.ts';

function recordingRig() {
  const calls: string[] = [];
  const port = (name: string) => ({
    read: (register: number) => calls.push(`${name} read ${register}`),
    peek: (register: number) => 0x40 + register,
    write: (register: number, value: number) => calls.push(`${name} ${register} = ${value}`),
    reset: () => calls.push(`${name} reset`),
  });
  return { calls, rig: new Rig({ psg: port('psg'), pcm: port('pcm'), spi: port('spi') }) };
}

/** Sprites of 64 by 64 at 4 bpp, all opaque, in a row at the top. */
function spritesRig(count: number, x = (index: number) => index * 8) {
  const rig = new Rig();
  rig.load(0, new Uint8Array(2048).fill(0x11));
  for (let i = 0; i < count; i++) rig.load(R.SPRITE_BASE + i * 8, [0, 0, x(i) & 0xff, x(i) >> 8, 0, 0, 0x1c, 0xf0]);
  rig.set(R.DC_VIDEO, 1 | R.SPRITES_ENABLE);
  return rig;
}

test('PSG, PCM and SPI get their registers', () => {
  const { calls, rig } = recordingRig();
  rig.load(R.PSG_BASE - 1, [1, 2]);
  rig.load(R.PALETTE_BASE - 1, [3, 4]);
  rig.write(R.AUDIO_CTRL + 2, 5);
  rig.write(R.SPI_DATA + 1, 6);
  rig.read(R.AUDIO_CTRL);
  rig.read(R.SPI_DATA);
  expect([rig.vera.peek(R.AUDIO_CTRL + 1), rig.vera.peek(R.SPI_DATA)]).toEqual([0x41, 0x40]);
  expect(calls).toEqual(['psg 0 = 2', 'psg 63 = 3', 'pcm 2 = 5', 'spi 1 = 6', 'pcm read 0', 'spi read 0']);
});

test('AFLOW follows its pin, cannot be acknowledged, and is gated by IEN', () => {
  const rig = new Rig();
  rig.vera.aflow.set(true);
  rig.write(R.ISR, 0xff);
  expect([rig.read(R.ISR), rig.irq.active]).toEqual([R.AFLOW, false]);
  rig.write(R.IEN, R.AFLOW);
  expect(rig.irq.active).toBe(true);
  rig.vera.aflow.set(false);
  expect([rig.read(R.ISR), rig.irq.active]).toEqual([0, false]);
});

test('bit 7 of CTRL resets the registers, palette and sprites, and keeps VRAM', () => {
  const { calls, rig } = recordingRig();
  const fresh = rig.vera.inspect();
  rig.load(R.PALETTE_BASE, new Uint8Array(1536).fill(0x55));
  for (let register = R.IEN; register < R.AUDIO_CTRL; register++) rig.write(register, 0x13);
  rig.set(R.FX_CTRL, 0x44);
  rig.runFrames();
  expect(rig.irq.active).toBe(true);
  rig.write(R.CTRL, R.RESET | 1);
  expect(rig.vera.inspect()).toEqual(fresh);
  expect([rig.read(R.CTRL), rig.read(R.IEN) & 0x0f, rig.read(R.ISR), rig.irq.active]).toEqual([0, 0, 0, false]);
  expect(rig.vera.peekVram(R.PALETTE_BASE)).toBe(0x55);
  expect(calls).toEqual(['psg reset', 'pcm reset', 'spi reset']);
});

test('frames go on ending while a program keeps resetting', () => {
  const rig = new Rig();
  while (rig.scheduler.now < 3 * FRAME) {
    rig.write(R.CTRL, R.RESET);
    rig.wait(10_000);
  }
  expect(rig.vera.frame).toBe(3);
});

test('DCSEL 63 has the version', () => {
  const rig = new Rig();
  rig.write(R.CTRL, 63 << 1);
  expect([0, 1, 2, 3].map((i) => rig.read(R.DC_FIRST + i))).toEqual([0x56, 48, 0, 1]);
});

test('the seed decides VRAM at power-on, but not the palette or the sprites', () => {
  const [first, again, other] = [1, 1, 2].map((seed) => new Rig({ seed }).vera);
  expect(Buffer.compare(first.vram, again.vram)).toBe(0);
  expect(Buffer.compare(first.vram, other.vram)).not.toBe(0);
  expect(first.inspect()).toEqual(new Rig().vera.inspect());
});

test('peeking moves no port and does not accumulate', () => {
  const rig = new Rig();
  rig.load(0, [7, 8]);
  rig.aim(0, 0);
  rig.set(R.FX_MULT, 0x10);
  for (let i = 0; i < 4; i++) rig.set(R.FX_CACHE_L + i, 3);
  const before = rig.vera.inspect();
  expect(Array.from({ length: 32 }, (_, register) => rig.vera.peek(register))[R.DATA0]).toBe(7);
  expect(rig.vera.inspect()).toEqual(before);
  rig.read(R.DC_FIRST + 1);
  expect(rig.vera.inspect().fx.accumulator).toBe(0x303 * 0x303);
});

test('a watcher sees each byte that the data ports touch, and no pokes', () => {
  const rig = new Rig();
  const seen: string[] = [];
  rig.vera.watcher = {
    read: (address, value) => seen.push(`${address} is ${value}`),
    write: (address, value) => seen.push(`${address} = ${value}`),
  };
  rig.vera.pokeVram(101, 9);
  rig.load(100, [5]);
  rig.read(R.DATA0);
  rig.set(R.FX_CACHE_U, 4);
  rig.set(R.FX_CTRL, 0x40);
  rig.write(R.DATA0, 0x0f);
  expect(seen).toEqual(['100 = 5', '101 is 9', '102 = 0', '103 = 4']);
});

test('inspect decodes layers and sprites', () => {
  const rig = spritesRig(2, (i) => i * 1000);
  rig.write(R.L0_CONFIG + R.LAYER_REGISTERS, 0x62);
  rig.write(R.L0_CONFIG + R.LAYER_REGISTERS + R.TILEBASE, 0xf9);
  rig.set(R.DC_HSTART, 10);
  rig.set(R.DC_VSTOP, 255);
  const view = rig.vera.inspect();
  expect(view.layers[1]).toMatchObject({ mode: 'tile', bitsPerPixel: 4, mapWidth: 128, mapHeight: 64 });
  expect(view.layers[1]).toMatchObject({ enabled: false, tileBase: 0x1f000, tileWidth: 16, tileHeight: 8 });
  expect(view.sprites[1]).toMatchObject({ x: 1000, width: 64, height: 64, depth: 3, collisionMask: 1 });
  expect(view.active).toEqual({ left: 40, top: 0, right: 640, bottom: 480 });
});

test('a 64-pixel sprite wraps at 1024, and no sooner', () => {
  const rig = spritesRig(3, (i) => [970, 600, 700][i]);
  rig.runFrames();
  expect([9, 10, 599, 600, 639].map((x) => rig.colourAt(x, 0))).toEqual([0xfff, 0, 0, 0xfff, 0xfff]);
});

test.for([true, false])('with drawing %s, lines that run out of time are counted', (drawing) => {
  // Each of these takes 83 clocks, so nine fit in a line.
  const cuts = [9, 10].map((count) => {
    const rig = spritesRig(count);
    rig.vera.drawing = drawing;
    rig.runFrames(2);
    return rig.vera.spriteLinesCut;
  });
  expect(cuts).toEqual([0, 2 * 64]);
});

test('hidden sprites still collide, but not off the right edge', () => {
  const flags = [639, 640].map((x) => {
    const rig = spritesRig(2, () => x);
    rig.set(R.DC_VIDEO, 1);
    rig.runFrames();
    return rig.read(R.ISR) & (0xf0 | R.SPRCOL);
  });
  expect(flags).toEqual([0x10 | R.SPRCOL, 0]);
});
