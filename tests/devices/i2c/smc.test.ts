import { expect, test } from 'vitest';
import { bench } from '../../support/peripherals.ts';

const SMC = 0x42;

function connected(keys = [], reports = []) {
  const rig = bench();
  const commands = [];
  const command = (...bytes) => commands.push(bytes) && bytes[0] >= 0xed;
  rig.chips.smc.connect({ nextKeyCode: () => keys.shift() ?? 0, command }, { nextReport: () => reports.shift() });
  return { ...rig, commands };
}

test('only the SMC and the clock answer', () => {
  const { write } = bench();
  expect(Array.from({ length: 128 }, (_, address) => address).filter((address) => write(address))).toEqual([
    0x42, 0x6f,
  ]);
});

test('power, reset and NMI need their own argument', () => {
  const { write, signals } = bench();
  for (const command of [1, 2, 3]) write(SMC, command, 9);
  expect(signals).toEqual([]);
  for (const command of [1, 2, 3]) write(SMC, command, 0);
  write(SMC, 1, 1);
  expect(signals).toEqual(['power off', 'reset', 'nmi', 'reset']);
});

test('LED, echo, version and fuses', () => {
  const { write, read, chips } = bench();
  write(SMC, 0x05, 0xff);
  write(SMC, 0x08, 0x5a);
  expect(chips.smc.activityLed).toBe(0xff);
  const replies = [0x08, 0x30, 0x31, 0x32, 0x0a, 0x0d, 0x1b, 0x8e].flatMap((command) => read(SMC, command));
  expect(replies).toEqual([0x5a, 48, 0, 0, 0xf1, 0xd4, 1, 0xff]);
});

test.each([
  [0, [0x39, 0x01, 0xfb, 0xff]],
  [3, [0x39, 0x01, 0xfb, 0xfe]],
  [4, [0x39, 0x01, 0xfb, 0x2e]],
])('a packet of mouse %i', (id, packet) => {
  const { write, read } = connected([], [{ x: -255, y: 5, wheel: -2, buttons: 0b10001 }]);
  write(SMC, 0x20, id);
  expect([read(SMC, 0x22), read(SMC, 0x21, 4), read(SMC, 0x21)]).toEqual([[id], packet, [0]]);
});

test('a read with no command does the default operation, and the fast ones refuse when empty', () => {
  const { write, read } = connected([31, 32, 33], [undefined, { x: 1, y: -2, wheel: 0, buttons: 0 }]);
  expect(read(SMC, undefined)).toEqual([31]);
  write(SMC, 0x40, 0x43);
  expect(read(SMC, 0x30)).toEqual([48]);
  expect(read(SMC, undefined, 2)).toEqual([32, 0]);
  expect(read(SMC, undefined, 5)).toEqual([33, 0x08, 1, 2, 0]);
  expect([undefined, 0x41, 0x42, 0x07].map((command) => read(SMC, command))).toEqual([
    undefined,
    undefined,
    undefined,
    [0],
  ]);
});

test('keyboard commands are passed on, and leave a status', () => {
  const { write, read, commands } = connected();
  expect(read(SMC, 0x18)).toEqual([0]);
  write(SMC, 0x1a, 0xf3, 0x20);
  expect(read(SMC, 0x18)).toEqual([0xfa]);
  write(SMC, 0x19, 0x01);
  expect(read(SMC, 0x18)).toEqual([0xfe]);
  expect(commands).toEqual([
    [0xf3, 0x20],
    [0x01, undefined],
  ]);
});
