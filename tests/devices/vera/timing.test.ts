import { describe, expect, test } from 'vitest';
import * as R from '../../../src/devices/vera/registers.ts';
import { FRAME, LINE, Rig, TOP } from './rig.ts';

const VGA = 1;
const NTSC = 2;
const RGB = 3;
const WHITE = 0xfff;
const RED = 0x800;
const CYAN = 0xafe;

/** A screen that is all border, in colour 1. */
function borderRig(video = VGA) {
  const rig = new Rig();
  rig.set(R.DC_VSTOP, 0);
  rig.set(R.DC_BORDER, 1);
  rig.set(R.DC_VIDEO, video);
  rig.runFrames(3);
  return rig;
}

/** An 8 bpp bitmap on layer 0 whose row n is colour n, for the first 16 rows. */
function stripesRig(video: number) {
  const rig = new Rig();
  rig.load(
    0,
    Array.from({ length: 16 * 640 }, (_, i) => Math.floor(i / 640)),
  );
  rig.write(R.L0_CONFIG, 0x07);
  rig.write(R.L0_CONFIG + R.TILEBASE, 1);
  rig.set(R.DC_VIDEO, video | R.LAYER0_ENABLE);
  rig.runFrames(3);
  return rig;
}

/** Layer 0 in text mode: white with MAPBASE 0, and red with MAPBASE 8. */
function twoMapsRig() {
  const rig = new Rig();
  rig.load(
    0,
    Array.from({ length: 0x2000 }, (_, i) => (i < 0x1000 ? 0x11 : 0x22)),
  );
  rig.set(R.DC_VIDEO, VGA | R.LAYER0_ENABLE);
  rig.runFrames();
  return rig;
}

describe('VGA', () => {
  test('frames end at multiples of 134,400 cycles, also past 2^32', () => {
    const rig = new Rig();
    const ends: number[] = [];
    rig.vera.drawing = false;
    rig.vera.onFrame = () => ends.push(rig.scheduler.now);
    rig.wait(33_000 * FRAME);
    expect(ends.length).toBe(33_000);
    expect(ends.every((end, i) => end === (i + 1) * FRAME)).toBe(true);
    expect(rig.vera.frame).toBe(33_000);
  });

  test.for([0, 1, 300, 479, 511])('the interrupt for line %i comes as it starts on screen', (line) => {
    const rig = new Rig();
    rig.waitForLine(515);
    rig.write(R.ISR, 0xff);
    rig.write(R.LINE_L, line & 0xff);
    rig.write(R.IEN, ((line >> 8) << 7) | R.LINE);
    rig.wait(FRAME);
    expect(rig.irq.activeSince).toBe(TOP + line * LINE);
    rig.write(R.ISR, R.LINE);
    expect(rig.irq.active).toBe(false);
  });

  test('a flag that was set while masked interrupts once it is enabled', () => {
    const rig = new Rig();
    rig.waitForLine(10);
    expect(rig.irq.active).toBe(false);
    rig.write(R.IEN, R.LINE);
    expect(rig.irq.active).toBe(true);
  });

  test.for([
    [0, 1],
    [510, 511],
    [511, 0],
    [512, 511],
    [524, 511],
  ])('during line %i, SCANLINE is %i', ([line, scanline]) => {
    const rig = new Rig();
    rig.waitForLine(line, 100);
    expect(((rig.read(R.IEN) & 0x40) << 2) | rig.read(R.LINE_L)).toBe(scanline);
    expect(rig.vera.beam).toEqual({ x: 312, y: line });
  });
});

describe('within a line', () => {
  test('the partial picture is new up to the beam and old from there', () => {
    const rig = borderRig();
    rig.set(R.DC_BORDER, 2);
    rig.waitForLine(100, 64);
    const partial = rig.vera.partialPicture();
    const places = [
      [639, 99],
      [199, 100],
      [200, 100],
      [0, 101],
    ];
    expect(places.map(([x, y]) => rig.colourAt(x, y, partial))).toEqual([RED, RED, WHITE, WHITE]);
    expect(rig.colourAt(0, 0)).toBe(WHITE);
  });

  test('a layer register reaches the rest of the row being rendered, which is the next line', () => {
    const rig = twoMapsRig();
    rig.waitForLine(100, 100);
    rig.write(R.L0_CONFIG + R.MAPBASE, 8);
    rig.runFrames();
    const places = [
      [639, 100],
      [300, 101],
      [340, 101],
      [0, 102],
    ];
    expect(places.map(([x, y]) => rig.colourAt(x, y))).toEqual([WHITE, WHITE, RED, RED]);
  });

  test('a layer goes off at once, and comes on with what it has had time to render', () => {
    const rig = twoMapsRig();
    rig.waitForLine(100, 100);
    rig.set(R.DC_VIDEO, VGA);
    rig.waitForLine(200, 128);
    rig.set(R.DC_VIDEO, VGA | R.LAYER0_ENABLE);
    rig.runFrames();
    const places = [
      [313, 100],
      [314, 100],
      [639, 200],
      [370, 201],
      [420, 201],
      [639, 202],
    ];
    expect(places.map(([x, y]) => rig.colourAt(x, y))).toEqual([WHITE, 0, 0, WHITE, 0, WHITE]);
  });
});

describe('NTSC and RGB', () => {
  test.for([
    [NTSC, 525],
    [RGB, 525],
    [RGB | R.MODE_240P, 526],
  ])('with DC_VIDEO %i, two fields are %i lines of 1588 clocks', ([video, lines]) => {
    const rig = borderRig(video);
    const start = rig.scheduler.now;
    rig.runFrames(50);
    expect(rig.scheduler.now - start).toBe(lines * 1588 * 8);
  });

  test('fields alternate, and SCANLINE has their parity', () => {
    const rig = borderRig(NTSC);
    const seen = [0, 1, 2, 3].map(() => {
      rig.wait(FRAME / 2);
      const parities = [rig.read(R.DC_FIRST) >> 7, rig.read(R.LINE_L) & 1];
      rig.runFrames();
      return parities.join('');
    });
    expect(seen).toEqual(['11', '00', '11', '00']);
  });

  test('an interlaced field leaves the lines of the other one alone', () => {
    const rig = borderRig(RGB);
    rig.set(R.DC_BORDER, 2);
    rig.runFrames();
    expect([rig.colourAt(0, 10), rig.colourAt(0, 11)]).toEqual([WHITE, RED]);
    rig.runFrames();
    expect([rig.colourAt(0, 10), rig.colourAt(0, 11)]).toEqual([RED, RED]);
  });

  test('240p puts both fields on the same lines', () => {
    const rig = stripesRig(RGB | R.MODE_240P);
    expect([rig.colourAt(0, 2), rig.colourAt(0, 3)]).toEqual([RED, RED]);
    rig.runFrames();
    expect([rig.colourAt(0, 2), rig.colourAt(0, 3)]).toEqual([CYAN, CYAN]);
  });

  test('Chroma Disable leaves the luma in NTSC, and does nothing to RGB', () => {
    const red = (video: number) => [
      ...stripesRig(video | R.CHROMA_DISABLE).vera.picture.subarray(2 * 2560, 2 * 2560 + 4),
    ];
    expect(red(NTSC)).toEqual([41, 41, 41, 255]);
    expect(red(RGB)).toEqual([0x88, 0, 0, 255]);
  });
});

test('with the output off the screen is black, and interrupts go on', () => {
  const rig = borderRig(0);
  expect(rig.colourAt(5, 5)).toBe(0);
  expect(rig.read(R.ISR) & R.VSYNC).toBe(R.VSYNC);
});
