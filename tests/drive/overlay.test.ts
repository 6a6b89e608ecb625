import { expect, test } from 'vitest';
import { StoreError } from '../../src/drive/file-store.ts';
import { contentsOf, Guest, storeOf, text } from './guest.ts';

function setUp(files) {
  const store = storeOf(files);
  const changes = [];
  store.onChange = (change) => changes.push(change);
  return { store, changes, guest: new Guest(store) };
}

test('a restored snapshot sees files that were since overwritten, scratched, moved or made', () => {
  const { guest, store } = setUp({ A: 'a', B: 'b', 'D/C': 'c' });
  const before = guest.snapshot();
  guest.save('@:A', 'new');
  guest.command('S:B');
  guest.command('R:E=D');
  guest.restore(before);
  expect(guest.names()).toEqual(['A', 'B', 'D']);
  expect(['A', 'B', 'D/C', 'E/C'].map(guest.load, guest)).toEqual(['a', 'b', 'c', undefined]);
  expect(contentsOf(store)).toEqual({ A: 'new', 'E/C': 'c' });
});

test('a replay flushes nothing, and a new course does', () => {
  const { guest, changes, store } = setUp({});
  const start = guest.snapshot();
  guest.save('F', 'one');
  guest.save('@:F', 'two');
  guest.restore(start);
  guest.save('F', 'one');
  expect([changes.length, guest.load('F'), contentsOf(store)]).toEqual([2, 'one', { F: 'two' }]);
  guest.restore(start);
  guest.save('F', 'uno');
  guest.save('@:F', 'two');
  expect([changes.length, contentsOf(store)]).toEqual([4, { F: 'two' }]);
});

test('a write that the store refused is reported, and fails again in a replay', () => {
  const { guest, store } = setUp({ F: 'old' });
  const start = guest.snapshot();
  store.apply = () => {
    throw new StoreError('full', 'no room');
  };
  expect(guest.save('@:F', 'new')).toBe('72,PARTITION FULL,00,00');
  delete store.apply;
  guest.restore(start);
  expect([guest.save('@:F', 'new'), guest.load('F')]).toEqual(['72,PARTITION FULL,00,00', 'old']);
});

test('open files go on from a snapshot, even in another drive', () => {
  const { guest } = setUp({ IN: 'abcdef' });
  guest.open(2, 'IN');
  guest.read(2, 2);
  guest.open(3, 'OUT,S,W');
  guest.write(3, 'xyz');
  const state = guest.snapshot();
  guest.command('P\x03\0');
  guest.write(3, '!!!');

  const other = setUp({});
  other.guest.restore(structuredClone(state));
  other.guest.write(3, other.guest.read(2));
  other.guest.close(3);
  expect(contentsOf(other.store)).toEqual({ OUT: 'xyzcdef' });
});

test('snapshots share the bytes of files', () => {
  const { guest, store } = setUp({ BIG: new Uint8Array(1 << 20) });
  guest.open(2, 'BIG');
  expect(guest.drive.snapshot().channels[2].data).toBe(store.read('BIG'));
});

test('a file that grows is not copied for each snapshot, and yet no snapshot changes', () => {
  const { guest } = setUp({});
  const contents = ({ drive }) => text(drive.channels[2].data);
  guest.open(2, 'LOG,S,W');
  guest.write(2, 'one');
  const first = guest.snapshot();
  guest.write(2, 'two');
  const second = guest.snapshot();
  expect(second.drive.channels[2].data.buffer).toBe(first.drive.channels[2].data.buffer);
  guest.command('P\x02\x05');
  guest.write(2, '!');
  guest.restore(first);
  guest.write(2, '2');
  expect([first, second, guest.snapshot()].map(contents)).toEqual(['one', 'onetwo', 'one2']);
});

test('the latest change to each path rebuilds a memory store, in any order', () => {
  const files = { A: 'a', 'D/B': 'b', 'D/E/C': 'c' };
  const { guest, changes, store } = setUp(files);
  for (const command of ['R:F=D', 'R:D=A', 'MD:A', 'C:A/X=D', 'MD:EMPTY']) guest.command(command);
  const kept = [...new Map(changes.map((change) => [change.path, change])).values()];
  for (const order of [kept, kept.toReversed()]) {
    const later = storeOf(files);
    later.restore(order);
    expect(contentsOf(later)).toEqual({ D: 'a', 'A/X': 'a', 'F/B': 'b', 'F/E/C': 'c' });
    expect(new Guest(later).names()).toEqual(new Guest(store).names());
  }
});
