/** Arranges a score into a line of steps for each part, and codes its bars for the player. */
import { range } from '../geometry/vector.ts';
import { inRange, OCTAVE, parseChords, parseLine, parseNote, ScoreError, type Step, within } from './notation.ts';

export interface Part {
  readonly instrument: string;
  /** 0 or less. */
  readonly decibels: number;
  readonly side?: string;
  /** Its line in the sections that give it none. Without one, it rests there. */
  readonly line?: string;
  /** The lowest note that a line may take from a chord. */
  readonly lowest?: string;
  /** Ties repeated notes. */
  readonly legato?: boolean;
  /** Plays another part's notes, `delay` steps late. */
  readonly echoes?: string;
  readonly delay?: number;
}

export interface Score {
  readonly title: string;
  readonly stepFrames: number;
  readonly barSteps: number;
  /** The piece that follows. Without one, silence does. */
  readonly next?: string;
  /** Up to eight: a YM2151 channel each. */
  readonly parts: Readonly<Record<string, Part>>;
  /** Each has `chords`, and lines by the names of parts. */
  readonly sections: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** The names of sections, in playing order. */
  readonly form: string;
}

/** A bar is YM2151 key codes and these, which are none. LENGTH + n makes what follows last n steps. */
export const BAR = { REST: 0x03, HOLD: 0x07, LENGTH: 0x80 };

/** At 3.58 MHz, key code 0 is the C sharp of octave 0. */
const LOWEST_NOTE = parseNote('C#0');
const HIGHEST_NOTE = parseNote('C8');

/** Each octave has 16 codes, of which every fourth is unused. */
function keyCode(note: number): number {
  const semitones = inRange('a MIDI note', note, LOWEST_NOTE, HIGHEST_NOTE) - LOWEST_NOTE;
  const place = semitones % OCTAVE;
  return (Math.floor(semitones / OCTAVE) << 4) | (place + Math.floor(place / 3));
}

/** A rest in a silence changes nothing, and neither does a tied note. */
function tie(steps: Step[], legato: boolean): Step[] {
  let sounding: Step = 'hold';
  return steps.map((step) => {
    if (step === 'hold' || (step === sounding && (legato || step === 'rest'))) return 'hold';
    sounding = step;
    return step;
  });
}

/** What a part does on each step of the piece. */
export function arrange(score: Score, name: string): Step[] {
  const { barSteps, parts, sections, form } = score;
  const { echoes = name, delay = 0 } = parts[name];
  if (!Object.hasOwn(parts, echoes)) throw new ScoreError(`there is no part "${echoes}" to echo`);
  const { line = `r:${barSteps}`, lowest = 'C4', legato = false } = parts[echoes];
  const steps = form.split(' ').flatMap((label) =>
    within(`section ${label}`, () => {
      if (!sections[label]?.chords) throw new ScoreError('it is missing, or has no chords');
      const { chords, ...lines } = sections[label];
      const stranger = Object.keys(lines).find((part) => !Object.hasOwn(parts, part));
      if (stranger) throw new ScoreError(`there is no part "${stranger}"`);
      return parseLine(lines[echoes] ?? line, barSteps, parseChords(chords, barSteps), parseNote(lowest));
    }),
  );
  return tie([...range(delay).map((): Step => 'rest'), ...steps].slice(0, steps.length), legato);
}

/** The player counts steps, so a bar needs no end mark. */
export function codeBar(steps: readonly Step[]): number[] {
  const starts = range(steps.length).filter((index) => index === 0 || steps[index] !== 'hold');
  let lastLength = 0;
  return starts.flatMap((start, index) => {
    const step = steps[start];
    const code = step === 'hold' ? BAR.HOLD : step === 'rest' ? BAR.REST : keyCode(step);
    const length = (starts[index + 1] ?? steps.length) - start;
    const bytes = length === lastLength ? [code] : [BAR.LENGTH + length, code];
    lastLength = length;
    return bytes;
  });
}
