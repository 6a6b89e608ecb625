/** The YM2151's low-frequency oscillator: 256 steps of sawtooth, square, triangle or noise, for tremolo and vibrato. */
import { NOISE_PERIOD, noiseByte } from './noise.ts';
import { AMD, CT_W, LFRQ, PMD, PMS_AMS, TEST } from './registers.ts';

const LFO_RESET = 0x02;

const SAWTOOTH = 0;
const SQUARE = 1;
const TRIANGLE = 2;

const STEPS = 256;
const COUNTS_PER_STEP = 2 ** 22;
/** The count after which all four waves repeat. */
const FULL_COUNT = COUNTS_PER_STEP * STEPS * NOISE_PERIOD;

const FULL_DEPTH = 0x7f;
/** By PMS, in 32nds: about 0, 5, 10, 20, 50, 100, 400 and 800 cents. */
const VIBRATO_SCALE = [0, 1, 2, 4, 8, 16, 64, 128];
/** By AMS: 0, 24, 48 and 96 dB. */
const TREMOLO_SCALE = [0, 1, 2, 4];

export interface LfoState {
  count: number;
}

/** Each `offset` is a number of samples ahead of the oscillator's present. */
export class Lfo {
  constructor(
    private readonly registers: Uint8Array,
    private readonly state: LfoState,
  ) {}

  affects(channel: number): boolean {
    const { registers } = this;
    const sensitivity = registers[PMS_AMS + channel];
    return (
      ((sensitivity & 0x70) !== 0 && (registers[PMD] & FULL_DEPTH) !== 0) ||
      ((sensitivity & 0x03) !== 0 && registers[AMD] !== 0)
    );
  }

  advance(samples: number): void {
    this.state.count = this.countAt(samples) % FULL_COUNT;
  }

  stepAt(offset: number): number {
    return Math.floor(this.countAt(offset) / COUNTS_PER_STEP);
  }

  /** The offset at which a step gives way to the next. */
  endOf(step: number): number {
    if (this.isHeld) return Number.POSITIVE_INFINITY;
    return Math.ceil(((step + 1) * COUNTS_PER_STEP - this.state.count) / this.speed);
  }

  /** A channel's added attenuation, in envelope steps. */
  tremolo(channel: number, step: number): number {
    const { registers } = this;
    return ((this.amplitudeWave(step) * registers[AMD]) >> 7) * TREMOLO_SCALE[registers[PMS_AMS + channel] & 3];
  }

  /** A channel's change of pitch, in key fractions. */
  vibrato(channel: number, step: number): number {
    const { registers } = this;
    const swing = (this.pitchWave(step) * (registers[PMD] & FULL_DEPTH)) >> 7;
    return (swing * VIBRATO_SCALE[(registers[PMS_AMS + channel] >> 4) & 7]) >> 5;
  }

  private get isHeld(): boolean {
    return (this.registers[TEST] & LFO_RESET) !== 0;
  }

  /** LFRQ is a floating-point number, with its exponent in the high nibble: from 0.0008 Hz to 52.9 Hz. */
  private get speed(): number {
    const setting = this.registers[LFRQ];
    return (16 + (setting & 0x0f)) << (setting >> 4);
  }

  private countAt(offset: number): number {
    return this.isHeld ? 0 : this.state.count + offset * this.speed;
  }

  /** 0 to 255. */
  private amplitudeWave(step: number): number {
    const angle = step % STEPS;
    const waveform = this.registers[CT_W] & 3;
    if (waveform === SAWTOOTH) return 255 - angle;
    if (waveform === SQUARE) return angle < 128 ? 255 : 0;
    if (waveform === TRIANGLE) return angle < 128 ? 255 - 2 * angle : 2 * angle - 256;
    return noiseByte(step);
  }

  /** -128 to 127. */
  private pitchWave(step: number): number {
    const angle = step % STEPS;
    const waveform = this.registers[CT_W] & 3;
    if (waveform === SAWTOOTH) return angle < 128 ? angle : angle - 256;
    if (waveform === SQUARE) return angle < 128 ? 127 : -128;
    if (waveform !== TRIANGLE) return noiseByte(step) - 128;
    if (angle < 64) return 2 * angle;
    return angle < 192 ? 255 - 2 * angle : 2 * angle - 512;
  }
}
