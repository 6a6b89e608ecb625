import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.ts';
import { peak, rms, SoundRig } from '../support/sound.ts';

/** Random writes to all three chips, with random pauses. */
function performance(seed) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  return Array.from({ length: 1500 }, () => {
    const [kind, address, value] = [below(20), below(256), below(256)];
    const pause = below(4) === 0 ? below(below(20) === 0 ? 600_000 : 20_000) : below(200);
    return (rig) => {
      if (kind < 9) rig.fm(address, address >> 5 === 3 ? value & 31 : value);
      else if (kind < 11) rig.fm(0x08, value);
      else if (kind < 12) rig.fm([0x01, 0x0f, 0x10, 0x14, 0x18, 0x19, 0x19, 0x1b][address & 7], value);
      else if (kind < 16) rig.psg.write(address & 63, value);
      else if (kind < 17) rig.pcm.write(address & 1, value);
      else for (let i = 0; i < 2 * address; i++) rig.pcm.write(2, (value * i) & 0xff);
      rig.wait(pause);
    };
  });
}

function perform(rig, steps, afterEach = () => {}) {
  for (const step of steps) {
    step(rig);
    afterEach();
  }
  return rig;
}

const bytes = (sound) => Buffer.from(sound.buffer, sound.byteOffset, sound.byteLength);

describe.each([1, 2, 3, 4])('random performance %i', (seed) => {
  const steps = performance(seed);
  const whole = perform(new SoundRig(), steps);
  const sound = whole.mixer.drain();

  test('neither the sound nor the state depends on when the host drains', () => {
    const rig = new SoundRig();
    const blocks = [];
    const wait = rig.wait.bind(rig);
    rig.wait = (cycles) => {
      for (const part of [cycles >> 2, cycles - (cycles >> 2)]) {
        wait(part);
        blocks.push(bytes(rig.mixer.drain()));
      }
    };
    perform(rig, steps);
    expect(rms(sound)).toBeGreaterThan(1000);
    expect(Buffer.concat(blocks).equals(bytes(sound))).toBe(true);
    expect(rig.snapshot()).toEqual(whole.snapshot());
  });

  test('the state is the same when nobody listens', () => {
    const [deaf, listening] = [new SoundRig(false), new SoundRig()];
    for (let i = 0; i < steps.length; i += 50) {
      for (const rig of [deaf, listening]) perform(rig, steps.slice(i, i + 50));
      expect(deaf.snapshot()).toEqual(listening.snapshot());
    }
    expect(deaf.mixer.drain()).toHaveLength(0);
  });

  test('a snapshot taken in silence goes on with the same sound', () => {
    const rig = new SoundRig();
    rig.restore(perform(new SoundRig(false), steps.slice(0, 900)).snapshot());
    const rest = perform(rig, steps.slice(900)).mixer.drain();
    expect(rest.length).toBeGreaterThan(10_000);
    expect(bytes(rest).equals(bytes(sound.subarray(-rest.length)))).toBe(true);
  });
});

describe('the mixer', () => {
  test('gives 48,828.125 frames a second, hours after power-on too', () => {
    const rig = new SoundRig(false);
    rig.wait(8e6 * 3600 * 5);
    rig.mixer.enabled = true;
    const { left } = rig.listen(8);
    expect([left.length, peak(left)]).toEqual([390_625, 0]);
  });

  test('clips a sum that is too loud, and does not wrap it', () => {
    const rig = new SoundRig();
    rig.pcm.write(0, 15);
    for (let i = 0; i < 1000; i++) rig.pcm.write(2, 0x7f);
    rig.pcm.write(1, 128);
    rig.psg.write(2, 0xff);
    expect(new Set(rig.listen(0.01).left)).toEqual(new Set([32767]));
  });
});
