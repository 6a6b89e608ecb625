/** The tables that the engine keeps in low RAM, because it reads them while some other bank is selected. */
import { fontTable } from './art/font.ts';
import { spriteAttributes, vehicleImages } from './art/sprites.ts';
import { highBytes, joinBytes, lowBytes } from './bank-file.ts';
import { discTop, SOURCE_SIZE, sourceAddress } from './geometry/globe-maps.ts';
import { range, TURN } from './geometry/vector.ts';
import { iconColourTable } from './icons.ts';
import { DUSK_LEVELS, dimGround, GROUND_COLOURS, nightGround, type Shades } from './palette.ts';
import { GLOBE, PALETTE } from './screen-plan.ts';

const HALF_DAY = 128;
const groundColours = range(GROUND_COLOURS).map((index) => PALETTE.GROUND + index);

/** For d = sunset - rotation: -1 at night, 0 in full day, or 1-5 in dusk and dawn. */
function lightLevel(d: number): number {
  if (d >= HALF_DAY) return -1;
  return DUSK_LEVELS.filter(({ within }) => Math.min(d, HALF_DAY - 1 - d) < within).length;
}

/** The values of d at which a cell's colour can differ from what it was one rotation step before. */
export const CHANGE_POINTS = range(256).filter((d) => lightLevel(d) !== lightLevel((d + 1) & 255));

/** What changes as d takes a value. Buildings heed only the first. */
export const CHANGE = { DAY_OR_NIGHT: 1, DUSK: 2 };
const changeAt = (d: number) => (d % HALF_DAY === HALF_DAY - 1 ? CHANGE.DAY_OR_NIGHT : CHANGE.DUSK);

/** For each row of the globe, the pixels at each end that are outside the circle, in whole groups of four. */
function rowInsets(): number[] {
  const radius = GLOBE.SIZE / 2;
  return range(GLOBE.SIZE).map((row) => {
    const halfWidth = Math.sqrt(radius ** 2 - (row + 0.5 - radius) ** 2);
    return (radius - Math.round(halfWidth)) & ~3;
  });
}

/** The source address of the disc's top pixel in each column, then of its bottom pixel. */
const DISC_EDGES = [
  ...range(SOURCE_SIZE).map((x) => sourceAddress(x, discTop(x))),
  ...range(SOURCE_SIZE).map((x) => sourceAddress(x, SOURCE_SIZE - 1 - discTop(x))),
];

/** The bytes, which load on a page boundary, and each table's offset. */
export function lowTables(shades: Shades, art: Record<string, number>) {
  const tables: Record<string, number[]> = {
    WALL_SHADES: shades.walls.flat(),
    NEIGHBOUR_SHADES: shades.neighbour,
    WINDOWS: shades.windows,
    DISC_EDGES_LOW: lowBytes(DISC_EDGES),
    DISC_EDGES_HIGH: highBytes(DISC_EDGES),
    CHANGES: range(256).map((d) => (CHANGE_POINTS.includes(d) ? changeAt(d) : 0)),
    // Added to a ground colour, a row gives its index in DUSK_SHADES. No row is 0, which stands for full day.
    DUSK_ROWS: range(HALF_DAY).map((d) => lightLevel(d) && (lightLevel(d) - 1) * GROUND_COLOURS - PALETTE.GROUND),
    SINES: range(65).map((angle) => Math.min(255, Math.round(256 * Math.sin((angle * TURN) / 256)))),
    NIGHT_GROUND: groundColours.map(nightGround),
    CHANGE_POINTS,
    DUSK_SHADES: DUSK_LEVELS.flatMap(({ share }) => groundColours.map((colour) => dimGround(colour, share))),
    ROW_INSETS: rowInsets(),
    FONT: fontTable(),
    VEHICLE_IMAGES: vehicleImages(),
    ICON_COLOURS: iconColourTable(),
    SPRITES: spriteAttributes(art),
  };
  const offsets: Record<string, number> = {};
  let size = 0;
  for (const [name, table] of Object.entries(tables)) {
    offsets[name] = size;
    size += table.length;
  }
  return { bytes: joinBytes(Object.values(tables)), offsets: { ...offsets, SIZE: size } };
}
