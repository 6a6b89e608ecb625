import { expect, test } from 'vitest';
import { cellNumber, SITES } from '../../src/colony/geometry/sites.ts';
import { range } from '../../src/colony/geometry/vector.ts';
import { buildWorld, SITE, TERRAIN, WORLD } from '../../src/colony/terrain.ts';

const CELLS = SITES.flatMap(({ number, sectors }) =>
  range(sectors.length * 9).map((index) => 64 * number + cellNumber(Math.floor(index / 9), index % 9)),
);

test.each([1, 7, 99])('the asteroid of seed %i', (seed) => {
  const world = buildWorld(seed);
  const [sunsets, , ground, low, high] = range(5).map((bank) => world.subarray(bank * 0x2000));
  const offsetAt = (address: number) => low[address - 0xa000] + 256 * high[address - 0xa000] - 0xa000;

  const buckets = range(256).map((sunset) => {
    const start = offsetAt(WORLD.BUCKET_STARTS + sunset);
    return range(low[WORLD.BUCKET_LENGTHS - 0xa000 + sunset]).map((index) => offsetAt(0xa000 + start + index));
  });
  expect(buckets.flat().sort()).toEqual(CELLS.toSorted());
  expect(buckets.every((bucket, sunset) => bucket.every((cell) => sunsets[cell] === sunset))).toBe(true);

  expect(CELLS.every((cell) => ground[cell] >= 32 && ground[cell] < 80)).toBe(true);
  const kinds = new Set(SITES.map(({ number }) => ground[64 * number + SITE.TERRAIN]));
  expect(kinds).toEqual(new Set(Object.values(TERRAIN)));
});
