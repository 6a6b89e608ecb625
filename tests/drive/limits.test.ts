import { expect, test } from 'vitest';
import { Guest, storeOf } from './guest.ts';

const MB = 1 << 20;
const OK = '00, OK,00,00';
const FULL = '72,PARTITION FULL,00,00';

test('files that are open for writing share 64 MB, and one that outgrows it leaves the old one whole', () => {
  const store = storeOf({ BIG: new Uint8Array(64 * MB - 512), SAVE: 'old' });
  const guest = new Guest(store);
  guest.open(3, 'BIG,S,A');
  guest.open(4, 'BIG,S,M');
  expect(guest.status()).toBe(FULL);
  expect(guest.save('FITS', 'x'.repeat(512))).toBe(OK);
  expect(guest.save('@:SAVE', 'x'.repeat(513))).toBe(FULL);
  expect(guest.load('SAVE')).toBe('old');
});

test('a copy is refused as soon as its parts come to more than 64 MB', () => {
  const guest = new Guest(storeOf({ A: new Uint8Array(40 * MB) }));
  expect(guest.command('C:B=A,A,MISSING')).toBe(FULL);
});

test('open files share 256 MB, and no more than that is kept of those that were read', () => {
  const big = new Uint8Array(200 * MB);
  const store = storeOf({ A: big, B: big });
  const reads = [];
  store.read = (path) => reads.push(path) && big;
  const guest = new Guest(store);
  guest.open(2, 'A');
  guest.open(3, 'B');
  expect(guest.status()).toBe('70,NO CHANNEL,00,00');
  for (const name of ['A', 'B']) guest.open(2, name);
  expect([guest.status(), reads]).toEqual([OK, ['A', 'B', 'B']]);
});

test('a run changes at most 20,000 paths, which can still be rewritten and scratched', () => {
  const guest = new Guest(storeOf({ OLD: 'old' }));
  const statuses = Array.from({ length: 20_001 }, (_, number) => guest.save(`F${number}`, 'x'));
  expect(statuses.indexOf(FULL)).toBe(20_000);
  expect([guest.save('@:F7', 'new'), guest.command('S:OLD')]).toEqual([OK, '01, FILES SCRATCHED,01,00']);
});

test('folders go no deeper than a path of 1,024 characters', () => {
  const guest = new Guest(storeOf({}));
  let depth = 0;
  while (guest.command('MD:D') === OK && guest.command('CD:D') === OK) depth++;
  expect(depth).toBe(512);
});

test('the guest waits for what costs the host much: 8,192 cycles for 64 KB written, and 16,384 for 256 names', () => {
  const many = Object.fromEntries(Array.from({ length: 600 }, (_, number) => [`MANY/${number}`, '']));
  const guest = new Guest(storeOf({ BIG: new Uint8Array(MB), SMALL: new Uint8Array(65_535), ...many }));
  const waitFor = ([secondary, request]) => {
    const before = guest.scheduler.now;
    guest.send(secondary, request);
    return guest.scheduler.now - before - 1;
  };
  const free = [
    [0x6f, 'C:A=SMALL'],
    [0xf0, '$'],
    [0xf0, 'MANY/7'],
  ];
  const charged = [
    [0x6f, 'C:B=BIG'],
    [0xf0, '$/MANY/:'],
    [0xf0, 'MANY/7*'],
  ];
  expect([...free, ...charged].map(waitFor)).toEqual([0, 0, 0, 16 * 8192, 2 * 16_384, 2 * 16_384]);
});
