import { expect, test } from 'vitest';
import { classViews } from '../../src/colony/geometry/globe-maps.ts';
import { cellTriangles, centroid, locate, SITES } from '../../src/colony/geometry/sites.ts';
import { arc, bearing, cross, dot, range, TURN, unit } from '../../src/colony/geometry/vector.ts';

const degrees = (radians: number) => (radians * 360) / TURN;

test.each([
  [0, 20, '111222', [0, 60, 120, 180, 240, 300]],
  [1, 60, '011223', [0, 64, 125, 180, 235, 296]],
  [2, 30, '001111', [0, 59, 121, 180, 239, 301]],
  [3, 12, '11111', [0, 72, 144, 216, 288]],
])('class %i has %i sites, each with the same surroundings', (siteClass, count, classes, bearings) => {
  const sites = SITES.filter((site) => site.siteClass === siteClass);
  expect(sites).toHaveLength(count);
  for (const { neighbours, frame } of sites) {
    expect(
      neighbours
        .map((site) => SITES[site].siteClass)
        .sort()
        .join(''),
    ).toBe(classes);
    expect(neighbours.map((site) => Math.round(degrees(bearing(frame, SITES[site].frame.z)) + 360) % 360)).toEqual(
      bearings,
    );
  }
});

test('360 pairs of sites are neighbours of each other, 17.5 to 20.9 degrees apart', () => {
  const pairs = SITES.flatMap((site) => site.neighbours.map((other) => [site, SITES[other]]));
  expect(pairs).toHaveLength(720);
  expect(pairs.every(([a, b]) => b.neighbours.includes(a.number))).toBe(true);
  const apart = pairs.map(([a, b]) => degrees(arc(a.frame.z, b.frame.z)));
  expect([Math.min(...apart), Math.max(...apart)].map((value) => value.toFixed(1))).toEqual(['17.5', '20.9']);
});

const cells = SITES.flatMap(({ number, sectors }) =>
  sectors.flatMap((triangle, sector) =>
    cellTriangles(triangle).map((corners, place) => ({ corners, at: { site: number, sector, place } })),
  ),
);

test('6,480 cells cover the sphere exactly once', () => {
  const solidAngles = cells.map(({ corners }) => {
    const [a, b, c] = corners.map(unit);
    return 2 * Math.atan2(Math.abs(dot(a, cross(b, c))), 1 + dot(a, b) + dot(b, c) + dot(c, a));
  });
  expect(cells).toHaveLength(6480);
  expect(solidAngles.reduce((a, b) => a + b)).toBeCloseTo(2 * TURN, 9);
});

test('locate finds each cell from its middle and from just inside each corner', () => {
  const misplaced = cells.filter(({ corners, at }) =>
    [
      centroid(corners),
      ...corners.map((corner) => centroid([corner, corner, centroid([corner, corner, centroid(corners)])])),
    ].some((point) => JSON.stringify(locate(point)) !== JSON.stringify(at)),
  );
  expect(misplaced).toEqual([]);
});

test('a view has at most 53 slots, starting with the site and its neighbours', () => {
  for (const { slots, model } of classViews()) {
    expect(slots.length).toBeLessThanOrEqual(53);
    expect(range(model.neighbours.length + 1).map((slot) => slots[slot])).toEqual([model.number, ...model.neighbours]);
  }
});
