/** Compiles instruments to YM2151 patches. Each is two pairs of a modulator and a carrier: connection 4. */
import { inRange, ScoreError } from './notation.ts';

/** The chip's own units. */
export interface Operator {
  readonly multiple: number;
  /** In steps of 0.75 dB. */
  readonly attenuation: number;
  /** AR, D1R, D1L, D2R and RR. */
  readonly envelope: readonly number[];
  /** From -3 to 3. */
  readonly detune?: number;
}

export interface Instrument {
  /** Of the first modulator. */
  readonly feedback?: number;
  /** PMS. */
  readonly vibrato?: number;
  /** Modulator, carrier, modulator, carrier. */
  readonly operators: readonly Operator[];
}

/** Register $20, then $38 and every eighth after it. */
export const PATCH_SIZE = 26;

const TWO_PAIRS = 4;
const SILENT = 127;
const DECIBELS_A_STEP = 0.75;
const DETUNE_DOWN = 4;
const SIDES = new Map([
  ['left', 0x40],
  ['right', 0x80],
  ['both', 0xc0],
]);
/** The registers hold both modulators before both carriers. */
const REGISTER_ORDER = [0, 2, 1, 3];

function operatorRegisters({ multiple, attenuation, envelope, detune = 0 }: Operator, quieter: number): number[] {
  const [attack, decay, sustain, fade, release] = envelope;
  const detuneBits = Math.abs(inRange('detune', detune, -3, 3)) + (detune < 0 ? DETUNE_DOWN : 0);
  return [
    (detuneBits << 4) | inRange('multiple', multiple, 0, 15),
    Math.min(SILENT, inRange('attenuation', attenuation, 0, SILENT) + quieter),
    inRange('AR', attack, 0, 31),
    inRange('D1R', decay, 0, 31),
    inRange('D2R', fade, 0, 31),
    (inRange('D1L', sustain, 0, 15) << 4) | inRange('RR', release, 0, 15),
  ];
}

export function compilePatch({ feedback = 0, vibrato = 0, operators }: Instrument, decibels: number, side: string) {
  const sideBits = SIDES.get(side);
  if (sideBits === undefined) throw new ScoreError(`side "${side}" is not left, right or both`);
  if (operators.length !== REGISTER_ORDER.length) throw new ScoreError('an instrument has four operators');
  const quieter = Math.round(-inRange('decibels', decibels, -96, 0) / DECIBELS_A_STEP);
  const slots = REGISTER_ORDER.map((index) => operatorRegisters(operators[index], index % 2 ? quieter : 0));
  return [
    sideBits | (inRange('feedback', feedback, 0, 7) << 3) | TWO_PAIRS,
    inRange('vibrato', vibrato, 0, 7) << 4,
    ...slots[0].flatMap((_, register) => slots.map((slot) => slot[register])),
  ];
}
