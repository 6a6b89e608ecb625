/** Compiles readable building designs to 128-byte records, giving their colours palette entries. */
import * as v from 'valibot';
import { SECTOR_SITE_CELLS } from './geometry/sites.ts';
import { range } from './geometry/vector.ts';
import { type Hue, type Palette, PaletteFullError } from './palette.ts';
import { dictionary, entry, wholeNumber } from './rules/fields.ts';
import { PALETTE } from './screen-plan.ts';

export const RECORD = { SIZE: 128, CELLS: 0, TYPE: 64, DAY: 64, LEVEL: 80, NIGHT: 80, NAME: 116, NAME_LENGTH: 12 };
/** The records fill one bank. */
export const MAX_DESIGNS = 64;
export const MAX_COLOURS = 15;

/** Each colour is three hexadecimal digits, or 2, 4, 8 or 16 of those, spaced, that repeat over the 16 palettes. */
export interface DesignColour {
  readonly day: string;
  /** The day colour, unless given. */
  readonly night?: string;
  readonly dayWindows?: string;
  readonly nightWindows?: string;
  /** How many palettes later a cycling colour runs. */
  readonly phase?: number;
}

export interface Design {
  readonly name: string;
  readonly type: number;
  readonly level: number;
  /** Up to 15, each named by one letter. */
  readonly colours: Readonly<Record<string, DesignColour | undefined>>;
  /**
   * 1, 2, 3 or 6 sectors, which repeat round the site. Each is seven cells, such as "5c 2w 3g 2w 0a 0. 0a":
   * a height of 0-7, then a colour's letter, or a dot for the ground.
   */
  readonly sectors: readonly string[];
}

const words = v.string('must be text');
const byte = wholeNumber(0, 255);

/** The fields of an entry of designs.json, but for its id. This is only their shape: compileDesign checks the content. */
export const DESIGN_FIELDS = {
  name: v.optional(words, 'Unnamed'),
  type: v.optional(byte, 0),
  level: v.optional(byte, 1),
  colours: dictionary(
    v.pipe(words, v.regex(/^[^\s.]$/, 'must be named by one letter')),
    entry({
      day: words,
      night: v.optional(words),
      dayWindows: v.optional(words),
      nightWindows: v.optional(words),
      phase: v.optional(wholeNumber(0, PALETTE.COUNT - 1)),
    }),
    'must give a colour for each letter',
  ),
  sectors: v.array(words, 'must be a list'),
};

/** A name that a record can hold. */
export const recordName = (name: string): string => name.replace(/[^ -Z]/gi, '?').slice(0, RECORD.NAME_LENGTH) || '?';

/** A design that cannot be compiled. The message names the design and the cause. */
export class DesignError extends Error {
  override readonly name = 'DesignError';

  constructor(
    readonly design: string,
    readonly reason: string,
  ) {
    super(`${design}: ${reason}`);
  }
}

function parseHue(design: Design, text: string, phase = 0): Hue {
  const steps = text.trim().split(/\s+/);
  if (PALETTE.COUNT % steps.length !== 0 || !steps.every((step) => /^[0-9a-f]{3}$/i.test(step))) {
    throw new DesignError(design.name, `"${text}" is not 1, 2, 4, 8 or 16 colours of three hexadecimal digits`);
  }
  return range(PALETTE.COUNT).map((palette) => Number.parseInt(steps[(palette - phase) & (steps.length - 1)], 16));
}

function parseCells(design: Design, letters: string[]): number[] {
  if (6 % design.sectors.length !== 0) throw new DesignError(design.name, 'there must be 1, 2, 3 or 6 sectors');
  return range(6).flatMap((sector) => {
    const text = design.sectors[sector % design.sectors.length];
    const cells = text.trim().split(/\s+/);
    if (cells.length !== SECTOR_SITE_CELLS) throw new DesignError(design.name, `sector "${text}" must have 7 cells`);
    return cells.map((cell) => {
      const colour = ['.', ...letters].indexOf(cell.slice(1));
      if (!/^[0-7]/.test(cell) || colour < 0) {
        throw new DesignError(design.name, `cell "${cell}" is not a height of 0-7 and one of the design's colours`);
      }
      return (Number(cell[0]) << 4) | colour;
    });
  });
}

export function compileDesign(design: Design, palette: Palette): Uint8Array {
  const name = design.name.toUpperCase();
  if (!/^[ -Z]{1,12}$/.test(name)) throw new DesignError(design.name, 'a name is 1 to 12 letters, digits or signs');
  const colours = Object.entries(design.colours).flatMap(([letter, colour]) => (colour ? [{ letter, ...colour }] : []));
  if (colours.length > MAX_COLOURS) throw new DesignError(design.name, `there are more than ${MAX_COLOURS} colours`);

  const record = new Uint8Array(RECORD.SIZE);
  record.set(
    parseCells(
      design,
      colours.map(({ letter }) => letter),
    ),
    RECORD.CELLS,
  );
  record[RECORD.TYPE] = design.type;
  record[RECORD.LEVEL] = design.level;
  record.set(
    [...name.padEnd(RECORD.NAME_LENGTH)].map((letter) => letter.charCodeAt(0)),
    RECORD.NAME,
  );
  colours.forEach(({ day, night = day, dayWindows, nightWindows, phase }, index) => {
    const allocate = (hue: string, windows?: string) =>
      palette.allocate({
        hue: parseHue(design, hue, phase),
        windows: windows ? parseHue(design, windows, phase) : undefined,
      });
    try {
      record[RECORD.DAY + 1 + index] = allocate(day, dayWindows);
      record[RECORD.NIGHT + 1 + index] = allocate(night, nightWindows);
    } catch (error) {
      throw error instanceof PaletteFullError ? new DesignError(design.name, error.message) : error;
    }
  });
  return record;
}
