/** Makes a unit's icon of a picture, with the three key colours of Empire Deluxe's unit icons. */
import { FileError } from '../../core/file-error.ts';
import { range } from '../geometry/vector.ts';
import { ICON, ICON_COLOURS, ICON_KEYS } from '../icons.ts';

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** RGBA, row by row. */
  readonly data: ArrayLike<number>;
}

const KEY_COLOURS: Record<string, string | undefined> = {
  '255,255,255': ICON_KEYS.primary,
  '1,1,1': ICON_KEYS.secondary,
  '249,0,240': ICON_KEYS.clear,
};

const MAX_SIDE = 512;
const HALF_OPAQUE = 128;
const LEVEL_STEP = 17;
const PNG = { SIGNATURE: 0x89504e47, WIDTH: 16, HEIGHT: 20 };
const BMP = { SIGNATURE: 0x424d, HEADER_SIZE: 14, OLD_HEADER: 12, WIDTH: 18, HEIGHT: 22, OLD_HEIGHT: 20 };
const SHORTEST_HEADER = 26;

function sizeOf(header: DataView): number[] | undefined {
  if (header.byteLength < SHORTEST_HEADER) return undefined;
  if (header.getUint32(0) === PNG.SIGNATURE) return [header.getUint32(PNG.WIDTH), header.getUint32(PNG.HEIGHT)];
  if (header.getUint16(0) !== BMP.SIGNATURE) return undefined;
  return header.getUint32(BMP.HEADER_SIZE, true) === BMP.OLD_HEADER
    ? [header.getUint16(BMP.WIDTH, true), header.getUint16(BMP.OLD_HEIGHT, true)]
    : [header.getInt32(BMP.WIDTH, true), Math.abs(header.getInt32(BMP.HEIGHT, true))];
}

/** Throws a FileError unless the header is that of a PNG or a BMP small enough to decode. */
export function checkPicture(file: string, bytes: Uint8Array): void {
  const size = sizeOf(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  if (!size) throw new FileError(file, 'is not a PNG or a BMP');
  if (Math.max(...size) > MAX_SIDE)
    throw new FileError(file, `is ${size.join('x')}, and a side may be ${MAX_SIDE} pixels`);
}

const leastBy = (letters: readonly string[], cost: (letter: string) => number) =>
  letters.reduce((best, letter) => (cost(letter) < cost(best) ? letter : best));

function letterOf([red, green, blue, alpha]: number[]): string {
  const distance = (letter: string) => {
    const level = (shift: number) => ((ICON_COLOURS[letter] >> shift) & 15) * LEVEL_STEP;
    return (red - level(8)) ** 2 + (green - level(4)) ** 2 + (blue - level(0)) ** 2;
  };
  if (alpha < HALF_OPAQUE) return ICON_KEYS.clear;
  return KEY_COLOURS[`${red},${green},${blue}`] ?? leastBy(Object.keys(ICON_COLOURS), distance);
}

function commonest(letters: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  // A shape that is half there is kept, so that thin parts survive.
  if ((counts.get(ICON_KEYS.clear) ?? 0) <= letters.length / 2) counts.delete(ICON_KEYS.clear);
  return leastBy([...counts.keys()], (letter) => -(counts.get(letter) ?? 0));
}

function trimmed(grid: string[][]): string[][] {
  const span = (isDrawn: boolean[]) => [isDrawn.indexOf(true), isDrawn.lastIndexOf(true) + 1];
  const columns = span(grid[0].map((_, x) => grid.some((row) => row[x] !== ICON_KEYS.clear)));
  const rows = span(grid.map((row) => row.some((letter) => letter !== ICON_KEYS.clear)));
  return grid.slice(...rows).map((row) => row.slice(...columns));
}

/** A picture of the icon's size is taken as it is. Any other is trimmed, shrunk to fit, and stood on the ground. */
export function iconRows(file: string, { width, height, data }: Pixels): string[] {
  const whole = range(height).map((y) =>
    range(width).map((x) => letterOf(range(4).map((channel) => data[4 * (y * width + x) + channel]))),
  );
  const grid = width === ICON.WIDTH && height === ICON.HEIGHT ? whole : trimmed(whole);
  if (grid.flat().every((letter) => letter === ICON_KEYS.clear)) throw new FileError(file, 'is wholly transparent');

  const scale = Math.max(1, grid[0].length / ICON.WIDTH, grid.length / ICON.HEIGHT);
  const shrink = <Item>(items: Item[]): Item[][] => {
    const count = Math.max(1, Math.round(items.length / scale));
    const edge = (part: number) => Math.floor((part * items.length) / count);
    return range(count).map((part) => items.slice(edge(part), edge(part + 1)));
  };
  const columns = shrink(range(grid[0].length));
  const margin = ICON_KEYS.clear.repeat((ICON.WIDTH - columns.length) >> 1);
  const rows = shrink(grid).map((band) =>
    columns.map((xs) => commonest(band.flatMap((row) => xs.map((x) => row[x])))).join(''),
  );
  return [...range(ICON.HEIGHT - rows.length).map(() => ''), ...rows].map((row) =>
    (margin + row).padEnd(ICON.WIDTH, ICON_KEYS.clear),
  );
}
