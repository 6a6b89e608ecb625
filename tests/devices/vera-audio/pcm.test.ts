import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amplitude, decibels, pitch, RATE, SoundRig } from '../../support/sound.ts';

const [CTRL, AUDIO_RATE, DATA] = [0, 1, 2];
const [FULL, EMPTY, SIXTEEN_BIT, STEREO] = [0x80, 0x40, 0x20, 0x10];
const FRAME = 163.84;

function start(control, bytes, rate, listening = true) {
  const rig = new SoundRig(listening);
  rig.pcm.write(CTRL, control);
  for (const byte of bytes) rig.pcm.write(DATA, byte & 0xff);
  rig.pcm.write(AUDIO_RATE, rate);
  return rig;
}

const tone = (level) => Array.from({ length: 4000 }, (_, i) => Math.round(level(i) * Math.sin((2 * Math.PI * i) / 40)));

describe('PCM', () => {
  test.each([128, 64, 21])('rate %i sets the pitch', (rate) => {
    const { left } = start(
      15,
      tone(() => 100),
      rate,
    ).listen(0.08);
    expect(pitch(left) / ((RATE * rate) / 128 / 40)).toBeCloseTo(1, 2);
  });

  test('the volume scales the level', () => {
    const level = (volume) =>
      amplitude(
        start(
          volume,
          tone(() => 100),
          128,
        ).listen(0.05).left,
        RATE / 40,
      );
    expect(level(15) / (100 * 256)).toBeCloseTo(1, 2);
    expect(decibels(level(14) / level(15))).toBeCloseTo(-2.32, 1);
    expect(decibels(level(7) / level(15))).toBeCloseTo(-18.06, 1);
    expect(level(0)).toBe(0);
  });

  test('a fading sample comes out as it went in', () => {
    const sample = tone((i) => 120 * 2 ** (-i / 1000));
    const { left } = start(15, sample, 128).listen(0.08);
    expect([...left]).toEqual(sample.slice(0, left.length).map((value) => value * 256 + 0));
  });

  test.each([
    ['8-bit mono', 0, [0x1200, 0x1200, 0x3400, 0x3400]],
    ['8-bit stereo', STEREO, [0x1200, 0x3400, 0x5600, -0x0800]],
    ['16-bit mono', SIXTEEN_BIT, [0x3412, 0x3412, -0x07aa, -0x07aa]],
    ['16-bit stereo', SIXTEEN_BIT | STEREO, [0x3412, -0x07aa, 0x0201, 0x0403]],
  ])('%s', (_, format, expected) => {
    const rig = start(format | 15, [0x12, 0x34, 0x56, 0xf8, 1, 2, 3, 4, 0], 128);
    rig.wait(2.5 * FRAME);
    expect([...rig.mixer.drain()]).toEqual(expected);
  });

  test('the sample that empties the FIFO is not heard, and silence follows', () => {
    expect([...start(15, [1, 2, 3], 128).listen(5.5 / RATE).left]).toEqual([256, 512, 0, 0, 0]);
  });

  test('rate 0 holds the last sample', () => {
    const rig = start(15, [1, 2, 3], 128);
    rig.wait(1.5 * FRAME);
    rig.pcm.write(AUDIO_RATE, 0);
    expect(new Set(rig.listen(0.01).left)).toEqual(new Set([256]));
  });

  test('the FIFO holds 4095 bytes, and a reset empties it', () => {
    const rig = start(0, Array(4094).fill(0), 0);
    expect(rig.pcm.read(CTRL)).toBe(0);
    rig.pcm.write(DATA, 0);
    expect([rig.pcm.read(CTRL), rig.aflow.active]).toEqual([FULL, false]);
    rig.pcm.write(CTRL, 0x85);
    expect([rig.pcm.read(CTRL), rig.aflow.active]).toEqual([EMPTY | 5, true]);
  });

  test.each([
    ['nobody listens', false, false],
    ['the host never takes the sound', true, false],
    ['the host takes the sound all the time', true, true],
  ])('the flags follow emulated time when %s', (_, listening, draining) => {
    const rig = start(0, Array(2048).fill(7), 128, listening);
    const flagsAt = (cycle) => {
      while (rig.scheduler.now < cycle) {
        rig.wait(Math.min(997, cycle - rig.scheduler.now));
        if (draining) rig.mixer.drain();
      }
      return [rig.aflow.active, rig.pcm.read(CTRL)];
    };
    // Byte 1025 leaves at 1025 * 163.84 cycles, and the last at 2048 * 163.84.
    expect(flagsAt(167_935)).toEqual([false, 0]);
    expect(flagsAt(167_936)).toEqual([true, 0]);
    expect(flagsAt(335_544)).toEqual([true, 0]);
    expect(flagsAt(335_545)).toEqual([true, EMPTY]);
  });

  test('AFLOW comes in the frame that a step-by-step count gives, at any rate and format', () => {
    const settings = [fc.integer({ min: 1, max: 255 }), fc.nat(3), fc.integer({ min: 1024, max: 1200 })];
    fc.assert(
      fc.property(...settings, (rate, format, bytes) => {
        let frames = 0;
        for (let left = bytes, sum = 0; left >= 1024; frames++, sum += rate) {
          if ((sum ^ (sum + rate)) & 0x80) left -= [1, 2, 2, 4][format];
        }
        const rig = start(format << 4, Array(bytes).fill(0), rate, false);
        rig.wait(8e6);
        expect(rig.aflow.activeSince).toBe(Math.ceil((frames * 16384) / 100));
      }),
      { seed: 1 },
    );
  });
});
