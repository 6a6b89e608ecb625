import { describe, expect, test } from 'vitest';
import { SoundRig } from '../../support/sound.ts';

const CYCLES_PER_CLOCK = 8e6 / 3_579_545;
const SAMPLE = 64 * CYCLES_PER_CLOCK;
const status = (rig) => rig.ym.read(1);

/** The cycles from one interrupt to the tenth after it, each acknowledged with `control`. */
function tenPeriods(rig, control) {
  const times = [];
  rig.fm(0x14, control);
  while (times.length <= 10) {
    while (!rig.irq.active) rig.wait(500);
    times.push(rig.irq.activeSince);
    rig.fm(0x14, control);
  }
  return times[10] - times[0];
}

describe('YM2151 timers and status', () => {
  test.each([0, 513, 1000])('timer A at %i takes 64 * (1024 - CLKA) clocks', (count) => {
    const rig = new SoundRig(false);
    rig.fm(0x10, count >> 2);
    rig.fm(0x11, count & 3);
    expect(Math.abs(tenPeriods(rig, 0x15) - 10 * 64 * (1024 - count) * CYCLES_PER_CLOCK)).toBeLessThan(2);
  });

  test.each([0, 200, 255])('timer B at %i takes 1024 * (256 - CLKB) clocks', (count) => {
    const rig = new SoundRig(false);
    rig.fm(0x12, count);
    expect(Math.abs(tenPeriods(rig, 0x2a) - 10 * 1024 * (256 - count) * CYCLES_PER_CLOCK)).toBeLessThan(2);
  });

  test('each flag holds IRQ until it is reset', () => {
    const rig = new SoundRig(false);
    rig.fm(0x14, 0x0f);
    rig.wait(4100 * SAMPLE);
    const after = (control) => {
      rig.fm(0x14, control);
      return [status(rig) & 3, rig.irq.active];
    };
    expect([0x00, 0x10, 0x20].map(after)).toEqual([
      [3, true],
      [2, true],
      [0, false],
    ]);
  });

  test('a timer whose flag is disabled runs on unseen', () => {
    const rig = new SoundRig(false);
    rig.fm(0x14, 0x01);
    const started = rig.scheduler.now;
    rig.wait(2500 * SAMPLE);
    expect([status(rig), rig.irq.active]).toEqual([0, false]);
    rig.fm(0x14, 0x05);
    rig.wait(1000 * SAMPLE);
    expect(Math.abs(rig.irq.activeSince - started - 3072 * SAMPLE)).toBeLessThan(SAMPLE);
  });

  test('the chip is busy for 64 clocks, and data written then is lost', () => {
    const rig = new SoundRig(false);
    rig.fm(0x28, 0x11);
    rig.wait(142);
    expect(status(rig)).toBe(0x80);
    rig.ym.write(1, 0x22);
    expect(rig.ym.peekRegister(0x28)).toBe(0x11);
    rig.wait(1);
    expect(status(rig)).toBe(0);
    rig.ym.write(1, 0x33);
    expect(rig.ym.peekRegister(0x28)).toBe(0x33);
  });

  test('a reset stops the timers and lets IRQ go', () => {
    const rig = new SoundRig(false);
    rig.fm(0x14, 0x05);
    rig.wait(1100 * SAMPLE);
    expect(rig.irq.active).toBe(true);
    rig.ym.reset();
    rig.wait(1100 * SAMPLE);
    expect([status(rig), rig.irq.active]).toEqual([0, false]);
  });
});
