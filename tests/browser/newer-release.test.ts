import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { DebuggerPage } from './debugging.ts';
import { atWitness, onDisk, witnessShows } from './guests.ts';
import { eventually, test } from './harness.ts';
import { ROOT } from './site.ts';
import { store, stored } from './stored.ts';

const NEWER = { version: 2, anything: 'at all' };

test("a newer release's ROM, settings, edits, marks and note are told of, and left alone", async ({ visit }) => {
  const tab = await atWitness(visit);
  const program = `${new URL(tab.page.url()).host}/some/where/WITNESS.PRG`;
  const places = [
    ['settings', 'rom'],
    ['settings', 'nvram'],
    ['edits', [program, 'a.s']],
    ['marks', [program, 'marks']],
  ] as const;
  for (const [name, key] of places) await store(tab, name, key, NEWER);
  await tab.page.evaluate((note) => localStorage.setItem('asteroid-x16/interrupted', note), JSON.stringify(NEWER));

  const debug = await DebuggerPage.open(visit, { address: '?debug&prg=WITNESS.PRG' });
  expect(await debug.tab.alerts()).toContain(
    "A newer release of this page has stored a note of unfinished saves, a ROM, the X16's settings, breakpoints and watches and edited sources here.",
  );
  await debug.enter('Add a watch', '$22');
  await eventually(() => debug.tab.alerts()).toMatch(/watches will not survive a reload: a newer release/);
  await debug.tab.drop(onDisk({ 'rom.bin': readFileSync(join(ROOT, 'roms', 'firmware', 'firmware.bin')) })('rom.bin'));
  await eventually(() => debug.tab.alerts()).toMatch(/rom\.bin is in use, but is not remembered: a newer release/);
  await debug.tab.choose('Forget the ROM rom.bin');
  await eventually(() => debug.tab.alerts()).toMatch(/no stored ROM was removed: a newer release/);
  for (const [name, key] of places) expect(await stored(tab, name, key)).toEqual(NEWER);
  expect(await tab.page.evaluate(() => localStorage.getItem('asteroid-x16/interrupted'))).toBe(JSON.stringify(NEWER));
});

test('an open tab lets a newer release change a database, and then writes to it no more', async ({ visit }) => {
  const tab = await atWitness(visit);
  const outcome = await tab.page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('asteroid-x16-files', 2);
        opening.onblocked = opening.onsuccess = ({ type }) => resolve(type);
      }),
  );
  expect(outcome).toBe('success');
  await tab.paste('a\n');
  await witnessShows(tab, 'A');
  await eventually(() => tab.alerts()).toMatch(/NOTES is kept only until this tab closes: a newer release/);
  const program = `${new URL(tab.page.url()).host}/some/where/WITNESS.PRG`;
  expect(await stored(tab, 'files', [program, 'NOTES'])).toBeUndefined();
});
