import { expect } from 'vitest';
import { guestPrg } from '../support/guest.ts';
import { atWitness, expectSaved, notes, onDisk, WHITE_SCREEN, WITNESS, witnessShows } from './guests.ts';
import { eventually, test } from './harness.ts';

/** Puts a record straight into IndexedDB. A `data` array, at the top or in `change`, becomes bytes. */
function store(tab, database, name, key, record) {
  return tab.page.evaluate(
    async ([database, name, key, record]) => {
      const holder = record.change ?? record;
      holder.data &&= Uint8Array.from(holder.data);
      const request = indexedDB.open(database);
      await new Promise((resolve) => request.addEventListener('success', resolve));
      const transaction = request.result.transaction(name, 'readwrite');
      transaction.objectStore(name).put(record, key);
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    },
    [database, name, key, record],
  );
}

test("saved files outlive a reload, are the program's own, and can be deleted", async ({ visit }) => {
  const tab = await atWitness(visit);
  await tab.page.keyboard.type('abc\n');
  await expectSaved(tab, 'ABC');
  await tab.page.reload();
  await witnessShows(tab, 'C');

  await tab.drop(onDisk({ 'OTHER.PRG': WITNESS })('OTHER.PRG'));
  await tab.started('OTHER.PRG');
  await witnessShows(tab, '\0');

  await tab.choose('Saved files');
  await tab.press('Delete NOTES');
  await tab.press('Delete it');
  await tab.page.getByText('Nothing yet').waitFor();
  await tab.page.reload();
  await tab.started('WITNESS.PRG');
  await witnessShows(tab, '\0');
});

test('reads what version 1 stored, and leaves alone what a later version did', async ({ visit }) => {
  const tab = await atWitness(visit);
  const change = { kind: 'file', path: 'NOTES', data: [0x00, 0x20, 0x56], modified: 1_700_000_000_000 };
  await store(tab, 'asteroid-x16-files', 'files', ['game/OLD.PRG', 'NOTES'], { version: 1, stamp: '1-0.5', change });
  await store(tab, 'asteroid-x16-files', 'files', ['NEW.PRG', 'NOTES'], { version: 1000 });
  const path = onDisk({ 'game/OLD.PRG': WITNESS, 'NEW.PRG': WITNESS });
  await tab.drop(path('game'));
  await witnessShows(tab, 'V');
  await tab.drop(path('NEW.PRG'));
  await tab.started('NEW.PRG');
  await tab.page.keyboard.type('n\n');
  await eventually(() => tab.alerts()).toMatch(/NOTES is kept only until this tab closes.*newer release/);
});

test('reads a ROM that version 1 stored', async ({ visit }) => {
  const tab = await atWitness(visit);
  const data = Array.from({ length: 0x4000 }, (_, i) => WHITE_SCREEN[i] ?? 0);
  // The reset vector is $C000.
  data[0x3ffd] = 0xc0;
  await store(tab, 'asteroid-x16-settings', 'settings', 'rom', { version: 1, path: 'white.rom', data });
  await tab.page.reload();
  await eventually(() => tab.colourAt(100, 100)).toBe(0xfff);
  await eventually(() => tab.alerts()).toBe('WITNESS.PRG has not started: white.rom has not come to a READY prompt.');
});

test('when two tabs save one file, both versions are kept', async ({ visit }) => {
  const first = await atWitness(visit);
  const second = await atWitness(visit);
  await second.page.keyboard.type('a\n');
  await expectSaved(second, 'A');
  await second.page.keyboard.type('b\n');
  await expectSaved(second, 'AB');
  expect(await second.alerts()).toBe('');

  await first.page.bringToFront();
  await first.page.keyboard.type('xyz\n');
  await eventually(() => first.alerts()).toBe('Another tab also saved NOTES. Its file is kept as NOTES.TAB1.');
  await expectSaved(first, 'XYZ');
  await expectSaved(first, 'AB', 'NOTES.TAB1');
});

test('full storage keeps the old file, offers the new one, and stores it when there is room', async ({ visit }) => {
  const tab = await atWitness(visit);
  await tab.page.keyboard.type('a\n');
  await expectSaved(tab, 'A');
  await tab.page.evaluate(() => {
    window.workingPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await tab.page.keyboard.type('b\n');
  await eventually(() => tab.alerts()).toMatch(
    /NOTES is kept only until this tab closes: the browser's storage is full/,
  );
  await expectSaved(tab, 'AB');
  const other = await atWitness(visit);
  await witnessShows(other, 'A');

  await tab.page.bringToFront();
  await tab.page.evaluate(() => {
    IDBObjectStore.prototype.put = window.workingPut;
  });
  await tab.page.keyboard.type('c\n');
  await tab.page.getByText('All saved files are now').waitFor();
  await other.page.reload();
  await witnessShows(other, 'C');
});

test('with storage blocked, the program runs, and its files last until the tab closes', async ({ visit }) => {
  const block = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access denied', 'SecurityError');
    };
  };
  const tab = await atWitness(visit, { prepare: (page) => page.addInitScript(block) });
  await tab.page.keyboard.type('a\nb');
  await eventually(() => tab.alerts()).toMatch(/storage is blocked/);
  await witnessShows(tab, 'B');
  await tab.press('Reset');
  await witnessShows(tab, 'A');
  await tab.press('Saved files…');
  await tab.page.getByText('Not stored').waitFor();
  expect((await tab.download(() => tab.press('Download NOTES'))).data).toEqual(notes('A'));

  const asked = tab.page.waitForEvent('dialog');
  await tab.page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).accept();
});

test("the clock's NVRAM is read as version 1 stored it, and kept for other programs", async ({ visit }) => {
  const counter = guestPrg(`
    ldx #$6F
    ldy #$20
    jsr i2c_read_byte
    inc
    jsr i2c_write_byte
    ldx #$6F
    ldy #$20
    jsr i2c_read_byte
    sta VERA_DC_BORDER
    lda #VERA_DCSEL_1
    sta VERA_CTRL
    stz VERA_DC_HSTOP
    stz VERA_CTRL
    bra *`);
  const [RED, CYAN] = [0x800, 0xafe];
  const tab = await atWitness(visit, { files: { 'WITNESS.PRG': WITNESS, 'A.PRG': counter, 'B.PRG': counter } });
  await store(tab, 'asteroid-x16-settings', 'settings', 'nvram', { version: 1, data: [1, ...Array(63).fill(0)] });
  const first = await visit({ address: '?prg=A.PRG' });
  await eventually(() => first.colourAt(9, 9)).toBe(RED);
  await eventually(() => storedNvram(first)).toBe(2);
  const second = await visit({ address: '?prg=B.PRG' });
  await eventually(() => second.colourAt(9, 9)).toBe(CYAN);
});

/** The first byte of the clock's NVRAM, as the browser has it. */
function storedNvram(tab) {
  return tab.page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('asteroid-x16-settings'));
    return (await result(database.transaction('settings').objectStore('settings').get('nvram'))).data[0];
  });
}
