/** Reads the scores' notation: note names, chord symbols, and lines of notes between bar lines. */

/** A score that cannot be compiled. The message names the place and the cause. */
export class ScoreError extends Error {
  override readonly name = 'ScoreError';
}

export const OCTAVE = 12;
const LETTERS = 'C.D.EF.G.A.B';
const CONCERT_A = { note: 69, hertz: 440 };

/** Semitones above the root. The second is the chord's third, or what stands for it, and the next is its fifth. */
const QUALITIES = new Map([
  ['', [0, 4, 7]],
  ['m', [0, 3, 7]],
  ['sus4', [0, 5, 7]],
  ['6', [0, 4, 7, 9]],
  ['7', [0, 4, 7, 10]],
  ['m7', [0, 3, 7, 10]],
  ['maj7', [0, 4, 7, 11]],
  ['dim7', [0, 3, 6, 9]],
]);

export interface Chord {
  readonly root: number;
  readonly intervals: readonly number[];
}

/** What a part does on one step: it strikes a note, by its MIDI number, lets go, or carries on. */
export type Step = number | 'rest' | 'hold';

const pitchClass = (letter: string, accidental: string) =>
  LETTERS.indexOf(letter) + Number(accidental === '#') - Number(accidental === 'b');
const withinOctave = (semitones: number) => ((semitones % OCTAVE) + OCTAVE) % OCTAVE;
const words = (text: string) => text.trim().split(/\s+/);

/** "C4" is middle C, MIDI note 60. */
export function parseNote(name: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(name);
  if (!match) throw new ScoreError(`"${name}" is not a note`);
  return OCTAVE * (Number(match[3]) + 1) + pitchClass(match[1], match[2]);
}

export const hertzOf = (note: number): number => CONCERT_A.hertz * 2 ** ((note - CONCERT_A.note) / OCTAVE);

function parseChord(symbol: string): Chord {
  const match = /^([A-G])([#b]?)(.*)$/.exec(symbol);
  const intervals = match && QUALITIES.get(match[3]);
  if (!intervals) throw new ScoreError(`"${symbol}" is not a chord`);
  return { root: pitchClass(match[1], match[2]), intervals };
}

/** The chord on each step. The chords of one bar share it equally. */
export function parseChords(text: string, barSteps: number): Chord[] {
  return text.split('|').flatMap((bar) => {
    const chords = words(bar).map(parseChord);
    return Array.from({ length: barSteps }, (_, step) => chords[Math.floor((step * chords.length) / barSteps)]);
  });
}

/** A digit counts the chord's notes upward from `lowest`. R, T, F and O are its root, third, fifth and octave. */
function resolve(name: string, { root, intervals }: Chord, lowest: number): Step {
  if (name === 'r') return 'rest';
  const heightOf = (interval: number) => withinOctave(root + interval - lowest);
  if (/^[1-9]$/.test(name)) {
    const heights = intervals.map(heightOf).sort((a, b) => a - b);
    const count = Number(name) - 1;
    return lowest + heights[count % heights.length] + OCTAVE * Math.floor(count / heights.length);
  }
  if (/^[RTF]$/.test(name)) return lowest + heightOf(0) + intervals['RTF'.indexOf(name)];
  return name === 'O' ? lowest + heightOf(0) + OCTAVE : parseNote(name);
}

/** A step for each of `chords`. A line of fewer bars repeats. */
export function parseLine(text: string, barSteps: number, chords: readonly Chord[], lowest: number): Step[] {
  const names = text.split('|').flatMap((bar, index) => {
    const steps = words(bar).flatMap((word) => {
      const match = /^([^:]+)(?::([1-9]\d?))?$/.exec(word);
      if (!match) throw new ScoreError(`"${word}" is not a note and a length`);
      return [match[1], ...new Array<undefined>(Number(match[2] ?? 1) - 1).fill(undefined)];
    });
    if (steps.length !== barSteps) throw new ScoreError(`bar ${index + 1} has ${steps.length} steps, not ${barSteps}`);
    return steps;
  });
  if (chords.length % names.length !== 0) throw new ScoreError('its bars do not fit the chords');
  return chords.map((chord, step) => {
    const name = names[step % names.length];
    return name === undefined ? 'hold' : resolve(name, chord, lowest);
  });
}

/** Names the place in any ScoreError that `work` throws. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof ScoreError ? new ScoreError(`${place}: ${error.message}`) : error;
  }
}

export function inRange(name: string, value: number, least: number, most: number): number {
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new ScoreError(`${name} is ${value}, not a whole number from ${least} to ${most}`);
  }
  return value;
}
