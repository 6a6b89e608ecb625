/** The units' icons: their form in icons.json, and the outlined stamps that the globe and the close-up show. */
import * as v from 'valibot';
import { Canvas, LETTERS } from './art/canvas.ts';
import { BANK_WINDOW, joinBytes } from './bank-file.ts';
import { RECORD } from './designs.ts';
import { range } from './geometry/vector.ts';
import { PANEL_COLOURS, SIDE_COLOURS } from './palette.ts';
import { MAX } from './rules/layout.ts';
import { INK, PALETTE, VEHICLE } from './screen-plan.ts';

/** A side view, facing right. */
export interface Icon {
  readonly id: string;
  readonly rows: readonly string[];
}

/** The icons go in the designs' bank, so that a save holds them: after the building site's record and an empty one. */
const FIRST_RECORD = MAX.BUILDINGS + 2;

export const ICON = {
  WIDTH: VEHICLE.WIDTH - 2,
  HEIGHT: VEHICLE.HEIGHT - 2,
  ADDRESS: BANK_WINDOW + FIRST_RECORD * RECORD.SIZE,
};

/** The letters that stand for no fixed colour. */
export const ICON_KEYS = { clear: '.', primary: '1', secondary: '2' };

/** A pixel is packed as its letter's place here. */
export const ICON_LETTERS = [...Object.values(ICON_KEYS), ...'kneslwaorgcmv'];
const OUTLINE = ICON_LETTERS.indexOf('k');

/** The other letters' colours, as $RGB. */
export const ICON_COLOURS: Readonly<Record<string, number>> = Object.fromEntries(
  ICON_LETTERS.filter((letter) => letter in LETTERS).map((letter) => [letter, PANEL_COLOURS[LETTERS[letter]]]),
);

export type Side = keyof typeof SIDE_COLOURS;
const SIDES = Object.keys(SIDE_COLOURS) as Side[];

const ROW_RULE = `must be ${ICON.WIDTH} of the letters ${ICON_LETTERS.join('')}`;
export const ICON_ROWS = v.pipe(
  v.array(
    v.pipe(v.string(ROW_RULE), v.regex(new RegExp(`^[${ICON_LETTERS.join('')}]{${ICON.WIDTH}}$`), ROW_RULE)),
    'must be a list',
  ),
  v.length(ICON.HEIGHT, `must be ${ICON.HEIGHT} rows`),
);

/** For a unit that has none. */
export const PLAIN_ICON: Icon = {
  id: 'plain',
  rows: range(ICON.HEIGHT).map((row) => `..${(row < ICON.HEIGHT - 2 ? '1' : '2').repeat(ICON.WIDTH - 4)}..`),
};

/** Each pixel is its letter's place. The outline keeps an icon clear on any ground. */
function outlined({ rows }: Icon): Canvas {
  const bare = new Canvas(ICON.WIDTH, ICON.HEIGHT).shade((x, y) => ICON_LETTERS.indexOf(rows[y][x]));
  const isBeside = (x: number, y: number) => [-1, 1].some((step) => bare.get(x + step, y) || bare.get(x, y + step));
  return new Canvas(VEHICLE.WIDTH, VEHICLE.HEIGHT)
    .shade((x, y) => (isBeside(x - 1, y - 1) ? OUTLINE : 0))
    .draw(bare, 1, 1);
}

function paletteEntries(side: Side): number[] {
  const primary = PALETTE.SIDES + 2 * SIDES.indexOf(side);
  return [INK.CLEAR, primary, primary + 1, ...Object.keys(ICON_COLOURS).map((letter) => LETTERS[letter])];
}

/** For each side, the palette entry of each packed pixel. */
export const iconColourTable = (): number[] => SIDES.flatMap(paletteEntries);

/** As the game shows it, outline and all, in palette entries. `iconPalette` gives their colours. */
export function iconPicture(icon: Icon, side: Side): Canvas {
  const [picture, entries] = [outlined(icon), paletteEntries(side)];
  return picture.shade((x, y) => entries[picture.get(x, y)]);
}

/** $RGB for each palette entry that an icon can use. */
export const iconPalette: readonly number[] = [
  ...range(PALETTE.SIDES).map((entry) => PANEL_COLOURS[entry] ?? 0),
  ...Object.values(SIDE_COLOURS).flat(),
];

/** For ICON.ADDRESS: each unit's outlined icon, two pixels to a byte, column by column from the bottom. */
export function compileIcons(unitIds: readonly string[], icons: readonly Icon[]): Uint8Array {
  return joinBytes(
    unitIds.map((id) => {
      const picture = outlined(icons.find((icon) => icon.id === id) ?? PLAIN_ICON);
      return new Canvas(picture.height, picture.width)
        .shade((up, column) => picture.get(column, picture.height - 1 - up))
        .packed();
    }),
  );
}
