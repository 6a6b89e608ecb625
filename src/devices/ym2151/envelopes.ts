/** The YM2151's envelope generator. An envelope is a 10-bit attenuation, in steps of 3/32 dB. */
import { AMSEN_D1R, D1L_RR, DT2_D2R, KS_AR, keyScale, SLOTS } from './registers.ts';

export const SILENCE = 1023;

const ATTACK = 0;
const FIRST_DECAY = 1;
const SECOND_DECAY = 2;
const RELEASE = 3;

const SAMPLES_PER_TICK = 3;
/** Rates 0-3 move once in 2^11 ticks, and each four rates halve that. */
const SLOWEST_SHIFT = 11;
const PATTERN_LENGTH = 8;
/** The samples after which the timing of every rate repeats. */
export const ENVELOPE_PERIOD = (SAMPLES_PER_TICK * PATTERN_LENGTH) << SLOWEST_SHIFT;

const FASTEST_RATE = 63;
const INSTANT_ATTACK = 62;
/** From this rate on an envelope moves in every tick, and goes faster by moving further. */
const EVERY_TICK = 48;
const LARGEST_MOVE = 8;

/** For each rate, the sizes of eight moves in a row. The rate's low two bits choose 4, 5, 6 or 7 parts in eight. */
const MOVES = Uint8Array.from({ length: (FASTEST_RATE + 1) * PATTERN_LENGTH }, (_, index) => {
  const rate = Math.floor(index / PATTERN_LENGTH);
  const turn = index % PATTERN_LENGTH;
  const parts = (4 + (rate & 3)) * (rate < EVERY_TICK ? 1 : 2);
  const move = Math.floor(((turn + 1) * parts) / PATTERN_LENGTH) - Math.floor((turn * parts) / PATTERN_LENGTH);
  return Math.min(move << (Math.max(rate - EVERY_TICK, 0) >> 2), LARGEST_MOVE);
});

export interface EnvelopesState {
  stage: Uint8Array;
  attenuation: Int16Array;
}

export function silentEnvelopes(): EnvelopesState {
  return { stage: new Uint8Array(SLOTS).fill(RELEASE), attenuation: new Int16Array(SLOTS).fill(SILENCE) };
}

export class Envelopes {
  private readonly stage: Uint8Array;
  readonly attenuation: Int16Array;

  constructor(
    private readonly registers: Uint8Array,
    state: EnvelopesState,
  ) {
    this.stage = state.stage;
    this.attenuation = state.attenuation;
  }

  isKeyed(slot: number): boolean {
    return this.stage[slot] !== RELEASE;
  }

  /** Whether nothing but a new key-on can make the slot sound. */
  hasEnded(slot: number): boolean {
    return this.attenuation[slot] === SILENCE && this.stage[slot] !== ATTACK;
  }

  /** The attack starts from whatever level the last note has reached. */
  keyOn(slot: number): void {
    this.stage[slot] = ATTACK;
    if (this.rate(slot) >= INSTANT_ATTACK) this.attenuation[slot] = 0;
  }

  keyOff(slot: number): void {
    this.stage[slot] = RELEASE;
  }

  /** Makes the move, if any, that is due at sample `clock`. Returns how many samples the level then holds for. */
  step(slot: number, clock: number): number {
    this.changeStage(slot);
    let interval = this.interval(slot);
    if (interval !== 0 && clock % interval === 0) {
      this.move(slot, (clock / interval) % PATTERN_LENGTH);
      this.changeStage(slot);
      interval = this.interval(slot);
    }
    return interval === 0 || this.hasEnded(slot) ? ENVELOPE_PERIOD : interval - (clock % interval);
  }

  private move(slot: number, turn: number): void {
    const size = MOVES[this.rate(slot) * PATTERN_LENGTH + turn];
    const level = this.attenuation[slot];
    // Decays are straight lines in decibels. The attack closes a share of the distance that is left.
    this.attenuation[slot] =
      this.stage[slot] === ATTACK ? level - (((level + 1) * size + 15) >> 4) : Math.min(level + size, SILENCE);
  }

  private changeStage(slot: number): void {
    const { stage, attenuation } = this;
    if (stage[slot] === ATTACK && attenuation[slot] === 0) stage[slot] = FIRST_DECAY;
    if (stage[slot] !== FIRST_DECAY) return;
    // D1L counts 3 dB steps, but 15 stands for 93 dB.
    const steps = this.registers[D1L_RR + slot] >> 4;
    if (attenuation[slot] >= (steps === 15 ? 31 : steps) << 5) stage[slot] = SECOND_DECAY;
  }

  /** Samples between moves, or 0 for an envelope that stands still. */
  private interval(slot: number): number {
    const rate = this.rate(slot);
    return rate === 0 ? 0 : SAMPLES_PER_TICK << Math.max(SLOWEST_SHIFT - (rate >> 2), 0);
  }

  /** The present stage's rate with key scaling, 0-63. */
  private rate(slot: number): number {
    const { registers } = this;
    const stage = this.stage[slot];
    let setting = ((registers[D1L_RR + slot] & 0x0f) << 1) | 1;
    if (stage === ATTACK) setting = registers[KS_AR + slot] & 0x1f;
    else if (stage === FIRST_DECAY) setting = registers[AMSEN_D1R + slot] & 0x1f;
    else if (stage === SECOND_DECAY) setting = registers[DT2_D2R + slot] & 0x1f;
    if (setting === 0) return 0;
    return Math.min(2 * setting + (keyScale(registers, slot) >> (3 - (registers[KS_AR + slot] >> 6))), FASTEST_RATE);
  }
}
