import { expect, it } from 'vitest';
import { underBothFirmwares } from '../support/guest.ts';
import { bytes, DATA, Guest, K, pattern, word } from './kernal-guest.ts';
import { encode, expand } from './lzsa2.ts';

const [DATA0, DATA1, CTRL] = [0x9f23, 0x9f24, 0x9f25];
const OUTPUT = 0x4000;

/** Both sides of each limit in the format. */
const COMMANDS = [
  [600, 1, 9000],
  [0, 2, 2],
  [1, 32, 8],
  [2, 33, 9],
  [3, 33, 23],
  [17, 256, 24],
  [18, 512, 255],
  [255, 513, 256],
  [256, 8704, 5],
  [4, 8705, 300],
  [5, 10000, 700],
].map(([count, distance, length], i) => ({ literals: pattern(count + i).slice(i), distance, length }));
const PLAIN = expand(COMMANDS);

underBothFirmwares((rom) => {
  it.for([0, 1, 256, 700])('fills %i bytes', (count, context) => {
    const guest = new Guest(rom(context));
    guest.poke(DATA, pattern(800));
    expect(guest.call(K.memory_fill, { a: 0xaa, r: [DATA + 3, count] }).a).toBe(0xaa);
    expect(guest.peek(DATA, 800)).toEqual(pattern(800).fill(0xaa, 3, 3 + count));
  });

  it.for([
    [0, 5, 700],
    [5, 0, 700],
    [0, 1, 512],
    [0, 9, 0],
  ])('copies from offset %i to %i, %i bytes', ([from, to, count], context) => {
    const guest = new Guest(rom(context));
    guest.poke(DATA, pattern(800));
    guest.call(K.memory_copy, { r: [DATA + from, DATA + to, count] });
    expect(guest.peek(DATA, 800)).toEqual(pattern(800).copyWithin(to, from, from + count));
    expect([guest.r(0), guest.r(1)]).toEqual([DATA + from, DATA + to]);
  });

  it("copies and fills through VERA's ports", (context) => {
    const guest = new Guest(rom(context));
    guest.poke(DATA, pattern(600));
    guest.seek(0);
    guest.call(K.memory_copy, { r: [DATA, DATA0, 600] });
    guest.call(K.memory_fill, { a: 9, r: [DATA0, 300] });
    guest.seek(0);
    guest.call(K.memory_copy, { r: [DATA0, OUTPUT, 900] });
    expect(guest.peek(OUTPUT, 900)).toEqual([...pattern(600), ...new Array(300).fill(9)]);
    guest.seek(0);
    guest.store([CTRL, 1]);
    guest.seek(0x1000);
    guest.call(K.memory_copy, { r: [DATA0, DATA1, 600] });
    expect(guest.vram(0x1000, 600)).toEqual(pattern(600));
  });

  it("gives CRC-16/IBM-3740's check value", (context) => {
    const guest = new Guest(rom(context));
    guest.poke(DATA, bytes('123456789'));
    guest.call(K.memory_crc, { r: [DATA, 9] });
    expect(guest.r(2)).toBe(0x29b1);
  });

  it('decompresses LZSA2 into memory', (context) => {
    const guest = new Guest(rom(context));
    guest.poke(DATA, encode(COMMANDS));
    guest.call(K.memory_decompress, { r: [DATA, OUTPUT] });
    expect(guest.r(1)).toBe(OUTPUT + PLAIN.length);
    expect(guest.peek(OUTPUT, PLAIN.length)).toEqual(PLAIN);
  });

  it("decompresses into video memory, across its two halves' border", (context) => {
    const guest = new Guest(rom(context));
    guest.poke(DATA, encode(COMMANDS));
    guest.seek(0xd900);
    guest.call(K.memory_decompress, { r: [DATA, DATA0] });
    expect(guest.vram(0xd900, PLAIN.length)).toEqual(PLAIN);
  });

  it('decompresses from a function that reads a file', (context) => {
    const guest = new Guest(rom(context), { files: { PACKED: encode(COMMANDS) } });
    guest.setFile('PACKED', 2);
    guest.call(K.OPEN);
    guest.call(K.CHKIN, { x: 1 });
    const next = guest.assemble('php\nphx\nphy\njsr CHRIN\nply\nplx\nplp\nrts');
    guest.call(K.extapi, { a: K.EXTAPI_DECOMPRESS_FROM_FUNC, r: [0, OUTPUT, 0, 0, next] });
    expect(guest.peek(OUTPUT, PLAIN.length)).toEqual(PLAIN);
  });

  it('stashes in and fetches from other banks', (context) => {
    const guest = new Guest(rom(context));
    guest.poke(0x22, [...word(0xa100), ...word(0xc000)]);
    guest.poke(0x03b2, [0x22]);
    guest.call(K.stash, { a: 0x77, x: 5, y: 3 });
    expect(guest.peek(0xa103, 1, 5)).toEqual([0x77]);
    expect(guest.call(K.fetch, { a: 0x22, x: 5, y: 3 })).toMatchObject({ a: 0x77, y: 3 });
    expect([guest.call(K.fetch, { a: 0x24, x: 6, y: 9 }).a]).toEqual(guest.peek(0xc009, 1, 6));
    expect(guest.peek(0, 2)).toEqual([1, 4]);
  });
});
