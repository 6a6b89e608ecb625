/** Compiles the music and effects in scores/ to SCORES.BIN, which shares a RAM bank with its player. */
import { BANK_SIZE, BANK_WINDOW } from '../bank-file.ts';
import { range } from '../geometry/vector.ts';
import { compileEffect, TONE, type Tone } from './effects.ts';
import { compilePatch, type Instrument, PATCH_SIZE } from './instruments.ts';
import { arrange, BAR, codeBar, type Score } from './music.ts';
import { inRange, ScoreError, within } from './notation.ts';
import band from './scores/band.json' with { type: 'json' };
import effects from './scores/effects.json' with { type: 'json' };
import harvest from './scores/first-harvest.json' with { type: 'json' };
import instruments from './scores/instruments.json' with { type: 'json' };
import lose from './scores/lose.json' with { type: 'json' };
import night from './scores/night-side.json' with { type: 'json' };
import colony from './scores/slow-orbit.json' with { type: 'json' };
import title from './scores/title.json' with { type: 'json' };
import win from './scores/win.json' with { type: 'json' };

export interface SoundSet {
  readonly instruments: Readonly<Record<string, Instrument>>;
  readonly pieces: Readonly<Record<string, Score>>;
  /** Up to 16: a PSG voice each. */
  readonly effects: Readonly<Record<string, readonly Tone[]>>;
}

/** The calm pieces must stay between `colony` and `band`: the band may interrupt only those. */
export const BUNDLED_SOUND: SoundSet = {
  instruments,
  pieces: { title, colony, night, harvest, band, win, lose },
  effects,
};

const [FM_CHANNELS, PSG_VOICES, MAX_PIECES] = [8, 16, 16];

/** The file begins with the address of each effect, and of each piece. Piece 0 is silence. */
const ADDRESS = BANK_WINDOW + 0x480;
const SCORES = { ADDRESS, EFFECTS: ADDRESS, PIECES: ADDRESS + 2 * PSG_VOICES, PATCH_SIZE };
const DIRECTORY_SIZE = 2 * (PSG_VOICES + MAX_PIECES);

/** PATCHES is an address for each part. ROWS is the address of a row for each bar: the address of each part's notes. */
const PIECE = {
  STEP_FRAMES: 0,
  BAR_STEPS: 1,
  BARS: 2,
  PARTS: 3,
  NEXT: 4,
  ROWS: 5,
  PATCHES: 7,
  SIZE: 7 + 2 * FM_CHANNELS,
};

const numbered = (names: string[]) => Object.fromEntries(names.map((name, index) => [name.toUpperCase(), index]));
const pieceNames = ({ pieces }: SoundSet) => ['none', ...Object.keys(pieces)];
const words = (values: number[]) => values.flatMap((value) => [value & 255, value >> 8]);

/** For generated.inc. */
export const SOUND_CONSTANTS = {
  SOUND: { ...numbered(Object.keys(effects)), COUNT: Object.keys(effects).length },
  MUSIC: numbered(pieceNames(BUNDLED_SOUND)),
  AUDIBLE: { MUSIC: 1, EFFECTS: 2 },
  SCORES,
  PIECE,
  BAR,
  TONE,
};

/** Stores some bytes, once however often they come, and gives their address. */
type Store = (bytes: number[]) => number;

function compilePiece(score: Score, set: SoundSet, store: Store): number[] {
  const { stepFrames, next = 'none' } = score;
  const barSteps = inRange('barSteps', score.barSteps, 1, 99);
  if (!pieceNames(set).includes(next)) throw new ScoreError(`there is no piece "${next}" to follow it`);
  const parts = Object.entries(score.parts).map(([name, { instrument, decibels, side = 'both' }]) =>
    within(`part ${name}`, () => {
      if (!Object.hasOwn(set.instruments, instrument)) throw new ScoreError(`there is no instrument "${instrument}"`);
      const steps = arrange(score, name);
      const barAt = (bar: number) => store(codeBar(steps.slice(bar * barSteps, (bar + 1) * barSteps)));
      const patch = store(compilePatch(set.instruments[instrument], decibels, side));
      return { patch, bars: range(steps.length / barSteps).map(barAt) };
    }),
  );
  inRange('the number of parts', parts.length, 1, FM_CHANNELS);
  const barCount = inRange('the number of bars', parts[0].bars.length, 1, 255);
  const rows = range(barCount).map((bar) => store(words(parts.map(({ bars }) => bars[bar]))));
  return [
    ...[inRange('stepFrames', stepFrames, 1, 255), barSteps, barCount, parts.length, pieceNames(set).indexOf(next)],
    ...words([store(words(rows)), ...parts.map(({ patch }) => patch)]),
  ];
}

/** Throws a ScoreError that says which score is wrong, and where. */
export function compileSound(set: SoundSet = BUNDLED_SOUND): Uint8Array {
  const file = new Array<number>(DIRECTORY_SIZE).fill(0);
  const stored = new Map<string, number>();
  const store: Store = (bytes) => {
    const address = stored.get(bytes.join()) ?? ADDRESS + file.push(...bytes) - bytes.length;
    stored.set(bytes.join(), address);
    return address;
  };
  const list = (at: number, addresses: number[]) =>
    file.splice(at - ADDRESS, 2 * addresses.length, ...words(addresses));

  const sounds = Object.entries(set.effects).map(([name, tones]) => within(name, () => store(compileEffect(tones))));
  const pieces = Object.entries(set.pieces).map(([name, score]) =>
    within(name, () => store(compilePiece(score, set, store))),
  );
  inRange('the number of effects', sounds.length, 0, PSG_VOICES);
  inRange('the number of pieces', pieces.length, 0, MAX_PIECES - 1);
  inRange('the size of the scores', file.length, 0, BANK_WINDOW + BANK_SIZE - ADDRESS);
  list(SCORES.EFFECTS, sounds);
  list(SCORES.PIECES, [0, ...pieces]);
  return Uint8Array.from(file);
}
