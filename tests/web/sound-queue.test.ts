import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { SoundQueue } from '../../web/audio/sound-queue.ts';

const INPUT_RATE = 48828.125;
const FRAME = 0.0168;
const BLOCK = 128;
const TONE = 440;
const LEVEL = 0.5;

/** Plays a tone through a queue. `lateness(frame)` delays a frame's block; `drift` is the host clock's error. */
function play({ seconds, outputRate = 48000, drift = 0, lateness = (_frame) => 0 }) {
  const queue = new SoundQueue(INPUT_RATE, outputRate);
  const left = new Float32Array(Math.floor((seconds * outputRate) / BLOCK) * BLOCK);
  const right = new Float32Array(left.length);
  let frame = 0;
  let sample = 0;
  let arrival = 0;
  for (let at = 0; at < left.length; at += BLOCK) {
    while (arrival <= (at / outputRate) * (1 + drift)) {
      const block = new Int16Array(2 * (Math.floor(++frame * FRAME * INPUT_RATE) - sample));
      for (let i = 0; i < block.length; i += 2) {
        block[i] = LEVEL * 32768 * Math.sin((2 * Math.PI * TONE * sample++) / INPUT_RATE);
      }
      queue.push(block);
      arrival = frame * FRAME + lateness(frame);
    }
    queue.pull(left.subarray(at, at + BLOCK), right.subarray(at, at + BLOCK));
  }
  return { queue, left, right };
}

/** The largest step between samples, as a multiple of the pure tone's. A click is a step well above 1. */
function roughness(samples, rate = 48000) {
  let largest = 0;
  for (let i = 1; i < samples.length; i++) largest = Math.max(largest, Math.abs(samples[i] - samples[i - 1]));
  return largest / ((LEVEL * 2 * Math.PI * TONE) / rate);
}

test.each([44100, 48000, 96000])('keeps pitch, level and sides at %i Hz', (outputRate) => {
  const { left, right } = play({ seconds: 4, outputRate });
  const steady = left.subarray(outputRate, 3 * outputRate);
  const cycles = steady.filter((value, i) => value >= 0 && steady[i - 1] < 0).length;
  expect(Math.abs(cycles / 2 - TONE)).toBeLessThan(1.5);
  expect(steady.reduce((a, b) => Math.max(a, b))).toBeCloseTo(LEVEL, 2);
  expect(right.every((value) => value === 0)).toBe(true);
});

test.each([-0.003, 0, 0.003])('absorbs jitter and a clock error of %f without a click', (drift) => {
  const random = seededRandom(1);
  const { queue, left } = play({ seconds: 40, drift, lateness: () => 0.02 * random() });
  expect(queue.underruns).toBe(0);
  expect(roughness(left)).toBeLessThan(1.1);
  expect(queue.delay).toBeLessThan(0.11);
});

test('fades across a stall, counts it, and learns to ride out the next', () => {
  const { queue, left } = play({ seconds: 8, lateness: (frame) => (frame % 100 === 0 ? 0.075 : 0) });
  expect(queue.underruns).toBe(1);
  expect(roughness(left)).toBeLessThan(1.1);
});

test('takes a pause for no underrun', () => {
  const { queue } = play({ seconds: 1 });
  queue.clear();
  const left = new Float32Array(4800);
  queue.pull(left, new Float32Array(4800));
  expect(left.at(-1)).toBeCloseTo(0);
  expect(queue.underruns).toBe(0);
});

test('does not let a backlog become a lasting delay', () => {
  const queue = new SoundQueue(INPUT_RATE, 48000);
  for (let i = 0; i < 600; i++) queue.push(new Int16Array(1640));
  expect(queue.delay).toBeLessThan(0.3);
});
