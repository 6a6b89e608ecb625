import { describe, expect, test } from 'vitest';
import { cellNumber, cellTriangles, centroid, POLE, SITES } from '../../src/colony/geometry/sites.ts';
import { angleByte, bearing, range, toLocal, unit } from '../../src/colony/geometry/vector.ts';
import { BANK } from '../../src/colony/index.ts';
import { buildWorld, SITE, TERRAIN, WORLD } from '../../src/colony/terrain.ts';
import { farCall, GENERATOR_BANK } from './far.ts';
import { FRAME_CYCLES, Game } from './game.ts';

const CELLS = SITES.flatMap(({ number, sectors }) =>
  sectors.flatMap((sector, index) =>
    cellTriangles(sector).map((triangle, place) => {
      const at = unit(centroid(triangle));
      const levelSunset = 64 + angleByte(-bearing(POLE, at));
      return { site: number, offset: 64 * number + cellNumber(index, place), north: toLocal(POLE, at)[2], levelSunset };
    }),
  ),
);
const split = (world) => range(5).map((bank) => world.subarray(bank * 0x2000, (bank + 1) * 0x2000));
const signed = (byte) => (byte << 24) >> 24;
const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;
const spread = (values) => Math.sqrt(mean(values.map((value) => value ** 2)) - mean(values) ** 2);

const game = Game.start();
game.freeze();

function generate(seed) {
  const { cpu, bus } = game.machine;
  farCall(game, GENERATOR_BANK, 'generate_begin', { a: seed & 255, x: seed >> 8 });
  const steps = [];
  do steps.push({ cycles: farCall(game, GENERATOR_BANK, 'generate_step'), progress: cpu.a });
  while (!(cpu.p & 1) && steps.length < 1000);
  const world = new Uint8Array(5 * 0x2000).map((_, at) => bus.peek(0xa000 + (at & 0x1fff), BANK.SUNSET + (at >> 13)));
  return { steps, world };
}

/** Figures that say how an asteroid looks, whatever its seed. */
function character(world) {
  const [sunsets, heights, ground] = split(world);
  const share = (ramp) => mean(CELLS.map(({ offset }) => Number(ground[offset] >> 4 === 2 + ramp)));
  const shades = CELLS.map(({ offset }) => ground[offset] & 15);
  const tilt = ({ offset, levelSunset }) => signed(sunsets[offset] - levelSunset);
  const temperate = CELLS.filter(({ north }) => Math.abs(north) < 0.7);

  // Within a site: ground that rises toward later sunsets faces away from them, and ground that rises northward is dark.
  const [tilts, lights] = [[], []];
  for (const number of new Set(temperate.map(({ site }) => site))) {
    const cells = temperate.filter(({ site }) => site === number);
    const slope = (of) => {
      const middle = mean(cells.map(of));
      return mean(cells.map((cell) => (of(cell) - middle) * heights[cell.offset]));
    };
    tilts.push(
      Math.sign(slope(({ levelSunset }) => signed(levelSunset - cells[0].levelSunset))) * mean(cells.map(tilt)),
    );
    lights.push(Math.sign(slope(({ north }) => north)) * mean(cells.map(({ offset }) => (ground[offset] & 15) - 9)));
  }
  return {
    ore: share(1),
    ice: share(2),
    shade: mean(shades),
    contrast: spread(shades),
    relief: spread(CELLS.map(({ offset }) => heights[offset])),
    raggedness: spread(temperate.map(tilt)),
    facing: mean(tilts),
    northLight: mean(lights),
  };
}

const SEEDS = [0, 1, 4242, 65535];
const made = SEEDS.map(generate);
const hosts = [2, 3, 5, 7].map(buildWorld);

describe.each(SEEDS.map((seed, index) => ({ seed, ...made[index] })))('seed $seed', ({ steps, world }) => {
  const [sunsets, heights, ground, low, high] = split(world);

  test('takes under 10 s at a step to a frame, with steady progress', () => {
    const progress = steps.map((step) => step.progress);
    const seconds = steps.reduce((sum, { cycles }) => sum + Math.max(FRAME_CYCLES, cycles + 15_000), 0) / 8e6;
    if (process.env.SHOW_CYCLES) console.log({ seconds, steps: steps.length });
    expect(seconds).toBeLessThan(10);
    expect(Math.max(...steps.map(({ cycles }) => cycles))).toBeLessThan(2 * FRAME_CYCLES);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect([progress[0], progress.at(-1)]).toEqual([0, 255]);
  });

  test('has every cell once, in the bucket of its sunset', () => {
    const offsetAt = (index) => low[index] + 256 * high[index] - 0xa000;
    const buckets = range(256).map((sunset) =>
      range(low[WORLD.BUCKET_LENGTHS - 0xa000 + sunset]).map((index) =>
        offsetAt(offsetAt(WORLD.BUCKET_STARTS - 0xa000 + sunset) + index),
      ),
    );
    expect(buckets.flat().sort()).toEqual(CELLS.map(({ offset }) => offset).sort());
    expect(buckets.every((bucket, sunset) => bucket.every((cell) => sunsets[cell] === sunset))).toBe(true);
  });

  test('describes each site by its cells', () => {
    const [hostSunsets, , hostGround] = split(hosts[0]);
    for (const { number, sectors } of SITES) {
      const base = 64 * number;
      const plot = range(7 * sectors.length).map((cell) => base + cell);
      const [ore, ice] = [3, 4].map((ramp) => plot.filter((cell) => ground[cell] >> 4 === ramp).length);
      expect([ground[base + SITE.ORE], ground[base + SITE.ICE]]).toEqual([ore, ice]);
      expect(ground[base + SITE.TERRAIN] >= TERRAIN.ORE).toBe(4 * Math.max(ore, ice) >= plot.length);
      expect(Math.abs(heights[base + SITE.BASE] - mean(plot.map((cell) => heights[cell])))).toBeLessThan(3);
      expect(sunsets[base + SITE.SUNSET]).toBe(hostSunsets[base + SITE.SUNSET]);
      expect(ground[base + SITE.LATITUDE]).toBe(hostGround[base + SITE.LATITUDE]);
    }
    expect(CELLS.every(({ offset }) => ground[offset] >= 32 && ground[offset] < 80)).toBe(true);
    expect(CELLS.every(({ offset }) => (heights[offset] - 128) % 3 === 0)).toBe(true);
  });

  test('has all five terrains, and starts on a plain in the morning', () => {
    const terrain = (site) => ground[64 * site + SITE.TERRAIN];
    const [site, rotation] = sunsets.subarray(WORLD.START_SITE - 0xa000);
    expect(new Set(range(SITES.length).map(terrain))).toEqual(new Set(Object.values(TERRAIN)));
    expect([terrain(site), SITES[site].sectors.length]).toEqual([TERRAIN.PLAIN, 6]);
    expect((sunsets[64 * site + SITE.SUNSET] - rotation) & 255).toBe(106);
  });
});

test('a seed always makes the same asteroid, and its neighbour another', () => {
  const alike = (a, b) => mean(CELLS.map(({ offset }) => Number(a[0x4000 + offset] === b[0x4000 + offset])));
  expect(Buffer.compare(generate(SEEDS[1]).world, made[1].world)).toBe(0);
  expect(alike(made[0].world, made[1].world)).toBeLessThan(0.3);
});

test("its asteroids have the character of the host's floating-point ones", () => {
  const [ours, host] = [made.map(({ world }) => world), hosts].map((all) => all.map(character));
  for (const figure of Object.keys(host[0])) {
    const ratio = mean(ours.map((one) => one[figure])) / mean(host.map((one) => one[figure]));
    if (process.env.SHOW_CYCLES) console.log(figure, ratio);
    expect(ratio, figure).toBeGreaterThan(2 / 3);
    expect(ratio, figure).toBeLessThan(3 / 2);
  }
});
