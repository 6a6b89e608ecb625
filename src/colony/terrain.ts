/** Makes an asteroid from a seed: every cell's sunset, height and ground colour, and the cells sorted by sunset. */
import { seededRandom } from '../core/random.ts';
import { BANK_SIZE, BANK_WINDOW, highBytes, joinBytes, lowBytes } from './bank-file.ts';
import { cellNumber, cellTriangles, centroid, POLE, SITE_CELLS, SITES, type Site } from './geometry/sites.ts';
import {
  add,
  angleByte,
  arc,
  bearing,
  clamp,
  dot,
  frameToward,
  mix,
  randomDirection,
  range,
  scale,
  unit,
  type Vector,
  waveNoise,
} from './geometry/vector.ts';
import { RAMP_LENGTH } from './palette.ts';
import { PALETTE } from './screen-plan.ts';

/** A per-cell table fills a bank, at 64 * site + cell. The bytes after a site's 54 cells describe the whole site. */
export const SITE = {
  STRIDE: 64,
  /** In the sunset bank. */
  SUNSET: 54,
  /** In the height bank: the level that a building stands on. */
  BASE: 54,
  /** In the ground bank: a TERRAIN, and how many of the site's cells show ore and ice. */
  TERRAIN: 54,
  ORE: 55,
  ICE: 56,
  /** In the ground bank: degrees north, signed. */
  LATITUDE: 57,
};
export const TERRAIN = { PLAIN: 0, CRATER: 1, HIGHLAND: 2, ORE: 3, ICE: 4 };

export const WORLD = {
  /** In the sunset bank. */
  START_SITE: BANK_WINDOW + 0x1f00,
  START_ROTATION: BANK_WINDOW + 0x1f01,
  /** The two bucket banks hold the low and high bytes of cell addresses, and here of where each bucket starts. */
  BUCKET_STARTS: BANK_WINDOW + 0x1e00,
  /** In the first of them. */
  BUCKET_LENGTHS: BANK_WINDOW + 0x1f00,
  /** The height of level ground. Heights are in close-up pixels. */
  MEAN_HEIGHT: 128,
};

/** The sandbox's generator shares these. Play starts in the early morning, when the terminator is in view. */
export const LANDSCAPE = { CRATERS: 52, PIXELS_PER_RADIUS: 190, START_BEFORE_SUNSET: 106 };
const { CRATERS, PIXELS_PER_RADIUS, START_BEFORE_SUNSET } = LANDSCAPE;
/** Heights come in steps of this many pixels, because a wall one pixel high breaks up into dots. */
const TERRACE = 3;
const QUARTER_DAY = 64;
const [ROCK, ORE, ICE] = range(3);

/** The rotation at which the sun sets on ground that faces this way. */
export const sunsetFacing = (normal: Vector): number => (QUARTER_DAY + angleByte(-bearing(POLE, normal))) & 255;

/** In radians, for a random number from 0 to 1. Most craters are small. */
export const craterRadius = (chance: number): number => 0.11 + 0.25 * chance ** 2.2;

/** The distance and the `lift` are in the crater's radii; `inside` and `ridge` run from 0 to 1. */
export function craterProfile(distance: number): { inside: number; ridge: number; lift: number } {
  const inside = Math.max(0, 1 - distance ** 3);
  const ridge = Math.exp(-(((distance - 1.04) / 0.2) ** 2));
  return { inside, ridge, lift: 0.075 * ridge - 0.2 * inside };
}

function landscape(random: () => number) {
  const craters = range(CRATERS).map(() => ({
    centre: randomDirection(random),
    radius: craterRadius(random()),
  }));
  const [hills, rubble, veins, patches] = [3, 11, 6.5, 9].map((frequency) => waveNoise(random, frequency));

  /** Height in radii; `bowl` and `rim` run from 0 to 1. */
  function relief(at: Vector) {
    let [height, bowl, rim] = [0.022 * hills(at) + 0.005 * rubble(at), 0, 0];
    for (const { centre, radius } of craters) {
      if (dot(centre, at) < 0.8) continue;
      const { inside, ridge, lift } = craterProfile(arc(centre, at) / radius);
      height += radius * lift;
      bowl = Math.max(bowl, inside);
      rim = Math.max(rim * (1 - inside), ridge);
    }
    return { height, bowl, rim };
  }

  return (at: Vector) => {
    const { height, bowl, rim } = relief(at);
    const { x: north, y: west } = frameToward(at, POLE.z);
    const slope = (along: Vector) => (relief(unit(add(at, scale(along, 0.02)))).height - height) / 0.02;
    const [northSlope, westSlope] = [slope(north), slope(west)];
    const normal = unit(add(at, scale(north, -northSlope), scale(west, -westSlope)));
    const cold = Math.abs(dot(at, POLE.z)) + 0.2 * bowl + 0.08 * patches(at);
    const ramp = cold > 0.99 ? ICE : veins(at) + 0.3 * patches(at) > 0.74 ? ORE : ROCK;
    const light = 9.7 + 45 * height - 2.6 * bowl + 1.7 * rim - 4.5 * northSlope + 1.7 * (random() - 0.5);
    const shade = clamp(Math.round(light + (ramp === ICE ? 4 * bowl : 0)), 3, RAMP_LENGTH - 1);
    return { height, bowl, ramp, shade, sunset: sunsetFacing(mix(at, normal, 0.55)) };
  };
}

type Ground = ReturnType<ReturnType<typeof landscape>>;
const mean = (cells: Ground[], of: (cell: Ground) => number) =>
  cells.reduce((sum, cell) => sum + of(cell), 0) / cells.length;
export const terraced = (pixels: number): number => WORLD.MEAN_HEIGHT + TERRACE * Math.round(pixels / TERRACE);
const pixelHeight = (height: number) => terraced(height * PIXELS_PER_RADIUS);

function terrainOf(cells: Ground[], ore: number, ice: number): number {
  if (Math.max(ore, ice) >= cells.length / 4) return ore > ice ? TERRAIN.ORE : TERRAIN.ICE;
  if (mean(cells, ({ bowl }) => bowl) > 0.35) return TERRAIN.CRATER;
  return mean(cells, ({ height }) => height) > 0.012 ? TERRAIN.HIGHLAND : TERRAIN.PLAIN;
}

function bucketBanks(addresses: number[], sunsets: Uint8Array): Uint8Array[] {
  const buckets = range(256).map((): number[] => []);
  for (const offset of addresses) buckets[sunsets[offset]].push(BANK_WINDOW + offset);
  const words = new Array<number>(BANK_SIZE).fill(0);
  let next = 0;
  buckets.forEach((bucket, sunset) => {
    words[WORLD.BUCKET_STARTS - BANK_WINDOW + sunset] = BANK_WINDOW + next;
    for (const address of bucket) words[next++] = address;
    words[WORLD.BUCKET_LENGTHS - BANK_WINDOW + sunset] = bucket.length;
  });
  return [Uint8Array.from(lowBytes(words)), Uint8Array.from(highBytes(words))];
}

/** Of where a site is, for starting on: a hexagon a little north of the equator is best. */
export const appealOf = ({ sectors, frame }: Site): number => sectors.length - Math.abs(dot(frame.z, POLE.z) - 0.3);
export const latitudeOf = ({ frame }: Site): number => Math.round(90 - (arc(frame.z, POLE.z) * 180) / Math.PI);

/** Five banks: sunset, height, ground colour, and the two of the buckets. */
export function buildWorld(seed: number): Uint8Array {
  const groundAt = landscape(seededRandom(seed));
  const [sunsets, heights, colours] = range(3).map(() => new Uint8Array(BANK_SIZE));
  const offsets: number[] = [];
  for (const { number, sectors, frame } of SITES) {
    const base = number * SITE.STRIDE;
    const plot: Ground[] = [];
    sectors.forEach((sector, index) => {
      cellTriangles(sector).forEach((triangle, place) => {
        const cell = cellNumber(index, place);
        const ground = groundAt(unit(centroid(triangle)));
        sunsets[base + cell] = ground.sunset;
        heights[base + cell] = pixelHeight(ground.height);
        colours[base + cell] = PALETTE.GROUND + ground.ramp * RAMP_LENGTH + ground.shade;
        offsets.push(base + cell);
        if (cell < SITE_CELLS) plot.push(ground);
      });
    });
    const [ore, ice] = [ORE, ICE].map((kind) => plot.filter(({ ramp }) => ramp === kind).length);
    sunsets[base + SITE.SUNSET] = sunsetFacing(frame.z);
    heights[base + SITE.BASE] = pixelHeight(mean(plot, ({ height }) => height));
    colours.set([terrainOf(plot, ore, ice), ore, ice, latitudeOf(SITES[number])], base + SITE.TERRAIN);
  }

  const isPlain = ({ number }: Site) => colours[number * SITE.STRIDE + SITE.TERRAIN] === TERRAIN.PLAIN;
  const appeal = (site: Site) => Number(isPlain(site)) + appealOf(site);
  const start = SITES.reduce((best, site) => (appeal(site) > appeal(best) ? site : best));
  sunsets[WORLD.START_SITE - BANK_WINDOW] = start.number;
  sunsets[WORLD.START_ROTATION - BANK_WINDOW] = sunsetFacing(start.frame.z) - START_BEFORE_SUNSET;
  return joinBytes([sunsets, heights, colours, ...bucketBanks(offsets, sunsets)]);
}
