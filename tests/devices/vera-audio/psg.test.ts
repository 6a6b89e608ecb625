import { describe, expect, test } from 'vitest';
import { amplitude, decibels, peak, pitch, RATE, rms, SoundRig } from '../../support/sound.ts';

const [PULSE, SAWTOOTH, TRIANGLE, NOISE] = [0x00, 0x40, 0x80, 0xc0];
const hertz = (word) => (word * RATE) / 2 ** 17;
/** 32 levels either side of zero, times a gain of 511, over 8. */
const FULL = 2044;

function setVoice(rig, { voice = 0, word = 1181, volume = 0xff, wave = PULSE | 63 }) {
  for (const [i, value] of [word & 0xff, word >> 8, volume, wave].entries()) rig.psg.write(4 * voice + i, value);
}

function play(settings, seconds = 0.25) {
  const rig = new SoundRig();
  setVoice(rig, settings);
  return rig.listen(seconds);
}

describe('PSG', () => {
  test.each([149, 1181, 9000])('frequency word %i has its pitch', (word) => {
    expect(pitch(play({ voice: word % 16, word }, 1).left) / hertz(word)).toBeCloseTo(1, 4);
  });

  test.each([
    ['square', PULSE | 63, (n) => (n % 2 ? 4 / (Math.PI * n) : 0)],
    ['quarter pulse', PULSE | 31, (n) => Math.abs((4 * Math.sin((n * Math.PI) / 4)) / (Math.PI * n))],
    ['sawtooth', SAWTOOTH | 63, (n) => 2 / (Math.PI * n)],
    ['triangle', TRIANGLE | 63, (n) => (n % 2 ? 8 / (Math.PI * n) ** 2 : 0)],
  ])('the %s has the harmonics of its Fourier series', (_, wave, series) => {
    const { left } = play({ wave });
    for (let n = 1; n <= 6; n++) {
      expect(Math.abs(amplitude(left, n * hertz(1181)) / FULL - series(n))).toBeLessThan(0.021);
    }
  });

  test('the pulse width is XORed into the sawtooth: 0 turns it upside down', () => {
    const rising = play({ word: 2048, wave: SAWTOOTH | 63 }).left;
    const falling = play({ word: 2048, wave: SAWTOOTH }).left;
    const levels = Array.from({ length: 64 }, (_, i) => Math.floor(((i - 32) * 511) / 8));
    expect([...rising.subarray(0, 64)]).toEqual(levels);
    expect([...falling.subarray(0, 64)]).toEqual(levels.toReversed());
  });

  test('volume falls half a decibel a step, to silence', () => {
    expect(peak(play({}).left)).toBe(FULL);
    for (const volume of [62, 51, 39, 27]) {
      const level = decibels(peak(play({ volume: 0xc0 | volume }).left) / FULL);
      expect(Math.abs(level - (volume - 63) / 2)).toBeLessThan(0.2);
    }
    expect([3, 2, 1, 0].map((volume) => peak(play({ volume: 0xc0 | volume }).left))).toEqual([48, 32, 16, 0]);
  });

  test('a volume envelope is heard from the very frame of each write', () => {
    const rig = new SoundRig();
    setVoice(rig, { word: 0, wave: SAWTOOTH | 63 });
    for (const volume of [51, 39, 0]) {
      rig.wait(4096);
      rig.psg.write(2, 0xc0 | volume);
    }
    rig.wait(4096);
    const expected = [-2044, -1020, -508, 0].flatMap((level) => Array(2 * 25).fill(level));
    expect([...rig.mixer.drain()]).toEqual(expected);
  });

  test('bit 6 is left and bit 7 right', () => {
    const peaks = (volume) => Object.values(play({ volume })).map(peak);
    expect([0x7f, 0xbf, 0x3f].map(peaks)).toEqual([
      [FULL, 0],
      [0, FULL],
      [0, 0],
    ]);
  });

  test('sixteen voices add up without clipping', () => {
    const rig = new SoundRig();
    for (let voice = 0; voice < 16; voice++) setVoice(rig, { voice });
    expect(peak(rig.listen(0.1).left)).toBe(16 * FULL);
  });

  test('turning both sides off restarts the wave', () => {
    const rig = new SoundRig();
    setVoice(rig, { wave: SAWTOOTH | 63 });
    const first = rig.listen(0.0103).left;
    rig.psg.write(2, 0x3f);
    rig.wait(500);
    rig.psg.write(2, 0xff);
    expect(rig.listen(0.02).left.subarray(0, first.length)).toEqual(first);
  });

  test('noise is evenly spread, and takes a new value once a cycle', () => {
    const { left } = play({ word: 8192, wave: NOISE }, 1);
    expect(rms(left) / (FULL / Math.sqrt(3))).toBeCloseTo(1, 1);
    const changes = [...left.keys()].filter((i) => i > 0 && left[i] !== left[i - 1]);
    expect(changes.every((i) => i % 16 === 0)).toBe(true);
    expect(changes.length / (RATE / 16)).toBeCloseTo(63 / 64, 1);
  });
});
