import { expect, test } from 'vitest';
import { compileDesign, type Design } from '../../src/colony/designs.ts';
import { range } from '../../src/colony/geometry/vector.ts';
import { Palette } from '../../src/colony/palette.ts';

const BEACON: Design = {
  name: 'Beacon',
  type: 9,
  level: 2,
  colours: { w: { day: 'EEF', night: '668', nightWindows: 'FD6' }, r: { day: 'F43 E32 A22 722', phase: 1 } },
  sectors: ['7r 2w 3w 2w 0. 1. 0.', '0. 0. 0. 0. 0. 0. 5w'],
};

test('a design becomes a 128-byte record, whose entries have its colours in every palette', () => {
  const palette = new Palette();
  const record = [...compileDesign(BEACON, palette)];
  const { palettes, shades } = palette.finish();
  const twoSectors = [0x72, 0x21, 0x31, 0x21, 0, 0x10, 0, 0, 0, 0, 0, 0, 0, 0x51];
  expect(record).toHaveLength(128);
  expect(record.slice(0, 42)).toEqual([...twoSectors, ...twoSectors, ...twoSectors]);
  expect([record[64], record[80]]).toEqual([9, 2]);
  expect(String.fromCharCode(...record.slice(116))).toBe('BEACON      ');

  const through = (entry: number) => palettes.map((colours) => colours[entry]);
  expect(new Set(through(record[65]))).toEqual(new Set([0xeef]));
  expect(new Set(through(record[81]))).toEqual(new Set([0x668]));
  expect(through(record[66])).toEqual(range(4).flatMap(() => [0x722, 0xf43, 0xe32, 0xa22]));
  expect(record[82]).toBe(record[66]);
  expect([shades.windows[record[65]], palettes[0][shades.windows[record[81]]]]).toEqual([0, 0xfd6]);

  const green = (entry: number) => (palettes[0][entry] >> 4) & 15;
  expect(shades.walls.map((table) => green(table[record[65]]))).toEqual([12, 10, 7]);
});

test('equal colours share their entries', () => {
  const palette = new Palette();
  compileDesign(BEACON, palette);
  compileDesign({ ...BEACON, name: 'Twin' }, palette);
  expect(palette.free).toEqual({ steady: 96 - 3, cycling: 64 - 1 });
});

test.each<[Partial<Design>, string]>([
  [{ colours: { ...BEACON.colours, r: { day: 'red' } } }, '"red" is not 1, 2, 4, 8 or 16 colours'],
  [{ colours: { ...BEACON.colours, r: { day: 'F00 0F0 00F' } } }, 'is not 1, 2, 4, 8 or 16 colours'],
  [{ sectors: ['8r 0. 0. 0. 0. 0. 0.'] }, 'cell "8r"'],
  [{ sectors: ['1x 0. 0. 0. 0. 0. 0.'] }, 'cell "1x"'],
  [{ sectors: ['1r'] }, 'must have 7 cells'],
  [{ sectors: [] }, 'there must be 1, 2, 3 or 6 sectors'],
  [{ name: 'Beacon of the north' }, 'a name is 1 to 12'],
])('a wrong design is refused by name: %j', (change, reason) => {
  const compile = () => compileDesign({ ...BEACON, ...change }, new Palette());
  expect(compile).toThrow(reason);
  expect(compile).toThrow(/^Beacon/);
});

test('the design that overfills the palette is named, and a full palette still shades every wall', () => {
  const palette = new Palette();
  const tower = (number: number): Design => ({
    ...BEACON,
    name: `Tower ${number}`,
    colours: { w: { day: (0x333 + 29 * number).toString(16) } },
    sectors: ['1w 1w 1w 1w 1w 1w 1w'],
  });
  const entries = range(96).map((number) => compileDesign(tower(number), palette)[65]);
  expect(() => compileDesign(tower(96), palette)).toThrow(
    'Tower 96: no palette entry is left for another steady colour',
  );
  const { walls } = palette.finish().shades;
  expect(walls.flatMap((table) => entries.map((entry) => table[entry]))).not.toContain(0);
});
