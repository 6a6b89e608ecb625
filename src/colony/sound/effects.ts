/** Compiles sound effects to lists of tones for one voice of VERA's PSG. */
import { SAMPLE_RATE } from '../../devices/sound-track.ts';
import { hertzOf, inRange, parseNote, ScoreError } from './notation.ts';

export interface Tone {
  readonly wave: string;
  /** A note, or two to glide between. */
  readonly pitch: string;
  readonly frames: number;
  /** At the start and the end, from 0 to 63. */
  readonly volume: readonly number[];
}

/** Words have their low byte first, and volumes count quarters. A tone of no frames ends the list. */
export const TONE = { FRAMES: 0, WAVE: 1, PITCH: 2, GLIDE: 4, VOLUME: 6, FADE: 7, SIZE: 8 };

/** The waveform in bits 6 and 7, over the pulse width. */
const WAVES = new Map([
  ['square', 0x3f],
  ['pulse', 0x1f],
  ['sawtooth', 0x7f],
  ['triangle', 0xbf],
  ['noise', 0xff],
]);
const PHASE_STEPS = 2 ** 17;
const QUARTERS = 4;

const word = (value: number) => [value & 255, (value >> 8) & 255];
const frequencyWord = (name: string) => Math.round((hertzOf(parseNote(name)) * PHASE_STEPS) / SAMPLE_RATE);

function compileTone({ wave, pitch, frames, volume }: Tone): number[] {
  const waveBits = WAVES.get(wave);
  if (waveBits === undefined) throw new ScoreError(`"${wave}" is not a waveform`);
  const [from, to = from] = pitch.split(' ').map(frequencyWord);
  const [first, last] = [volume[0], volume[1]].map((level) => QUARTERS * inRange('a volume', level, 0, 63));
  // Rounded toward 0, so that neither can pass its end and wrap.
  const [glide, fade] = [to - from, last - first].map((change) => Math.trunc(change / frames));
  return [inRange('frames', frames, 1, 255), waveBits, ...word(from), ...word(glide), first, fade & 255];
}

export const compileEffect = (tones: readonly Tone[]): number[] => [...tones.flatMap(compileTone), 0];
