/**
 * The YM2151's eight channels of four operators. Each operator is run over a block of samples at a time, in stretches
 * during which its envelope and the LFO stand still.
 *
 * Not emulated: the chip's pipeline, which hands some modulators' output on a sample late.
 */
import { ENVELOPE_PERIOD, Envelopes, type EnvelopesState, SILENCE, silentEnvelopes } from './envelopes.ts';
import { Lfo, type LfoState } from './lfo.ts';
import { isNoiseEnabled, noiseSign } from './noise.ts';
import { PHASE_CYCLE, phaseStep } from './pitch.ts';
import { AMSEN_D1R, C1, C2, CHANNELS, M1, M2, RL_FB_CON, SLOTS, TL } from './registers.ts';
import { INAUDIBLE, sine } from './sine.ts';

/** The most samples that one call may ask for. */
export const BLOCK = 1024;

/** The order of the key-on bits, in which every modulator also comes before what it modulates. */
const OPERATORS = [M1, C1, M2, C2];
const FIRST_KEY_BIT = 0x08;

const LEFT = 0x40;
const RIGHT = 0x80;
const AMS_ENABLE = 0x80;
const NOISE_SLOT = C2 + 7;
const PHASE_MASK = PHASE_CYCLE - 1;

/** Blocks of samples that join a channel's operators, as offsets into `wires`. NONE stays zero. */
const [OUT, X, Y, Z, NONE] = [0, 1, 2, 3, 4].map((wire) => wire * BLOCK);

/** By CON: the wire that modulates each of OPERATORS, and the wire that it adds its output to. */
const ALGORITHMS = [
  { input: [NONE, X, Y, Z], output: [X, Y, Z, OUT] }, // M1 > C1 > M2 > C2
  { input: [NONE, NONE, Y, Z], output: [Y, Y, Z, OUT] }, // (M1 + C1) > M2 > C2
  { input: [NONE, NONE, Y, Z], output: [Z, Y, Z, OUT] }, // (M1 + (C1 > M2)) > C2
  { input: [NONE, X, NONE, Z], output: [X, Z, Z, OUT] }, // ((M1 > C1) + M2) > C2
  { input: [NONE, X, NONE, Z], output: [X, OUT, Z, OUT] }, // (M1 > C1) + (M2 > C2)
  { input: [NONE, X, X, X], output: [X, OUT, OUT, OUT] }, // M1 > each of the others
  { input: [NONE, X, NONE, NONE], output: [X, OUT, OUT, OUT] }, // (M1 > C1) + M2 + C2
  { input: [NONE, NONE, NONE, NONE], output: [OUT, OUT, OUT, OUT] }, // all four side by side
];

export interface SynthesizerState {
  /** Samples made since power-on. */
  sample: number;
  phase: Int32Array;
  /** The last two outputs of each channel's M1. */
  feedback: Int16Array;
  envelopes: EnvelopesState;
  lfo: LfoState;
}

export function silentSynthesizer(sample: number): SynthesizerState {
  const phase = new Int32Array(SLOTS);
  return { sample, phase, feedback: new Int16Array(2 * CHANNELS), envelopes: silentEnvelopes(), lfo: { count: 0 } };
}

export class Synthesizer {
  /** The block that `render` made. */
  readonly left = new Int32Array(BLOCK);
  readonly right = new Int32Array(BLOCK);
  private readonly wires = new Int32Array(NONE + BLOCK);
  private readonly envelopes: Envelopes;
  private readonly lfo: Lfo;

  /** What holds for the stretch being run. */
  private rendering = false;
  private envelopeClock = 0;
  private vibrato = 0;
  private tremolo = 0;

  constructor(
    private readonly registers: Uint8Array,
    private readonly state: SynthesizerState,
  ) {
    this.envelopes = new Envelopes(registers, state.envelopes);
    this.lfo = new Lfo(registers, state.lfo);
  }

  /** Whether every note has died away. */
  get isIdle(): boolean {
    for (let slot = 0; slot < SLOTS; slot++) if (!this.envelopes.hasEnded(slot)) return false;
    return true;
  }

  /** Acts on a write to KEY_ON. */
  setKeys(value: number): void {
    for (let i = 0; i < OPERATORS.length; i++) {
      const slot = OPERATORS[i] + (value % CHANNELS);
      if (!(value & (FIRST_KEY_BIT << i))) this.envelopes.keyOff(slot);
      else if (!this.envelopes.isKeyed(slot)) this.keyOn(slot);
    }
  }

  /** Presses and at once lets go every key that is not held. */
  strikeKeys(): void {
    for (let slot = 0; slot < SLOTS; slot++) {
      if (this.envelopes.isKeyed(slot)) continue;
      this.keyOn(slot);
      this.envelopes.keyOff(slot);
    }
  }

  /** Lets any number of samples pass while idle. */
  rest(samples: number): void {
    this.lfo.advance(samples);
    this.state.sample += samples;
  }

  /** Makes a block of sound in `left` and `right`. */
  render(samples: number): void {
    this.left.fill(0, 0, samples);
    this.right.fill(0, 0, samples);
    this.run(samples, true);
  }

  /**
   * Passes over a block, working out no wave but those that feed back on themselves. The state is the one that
   * `render` leaves, once two more samples have been rendered.
   */
  skip(samples: number): void {
    this.run(samples, false);
  }

  private keyOn(slot: number): void {
    this.state.phase[slot] = 0;
    this.envelopes.keyOn(slot);
  }

  private run(samples: number, rendering: boolean): void {
    const { envelopes, wires } = this;
    this.rendering = rendering;
    this.envelopeClock = (this.state.sample % ENVELOPE_PERIOD) | 0;
    for (let channel = 0; channel < CHANNELS; channel++) {
      let slot = channel;
      while (slot < SLOTS && envelopes.hasEnded(slot)) slot += CHANNELS;
      if (slot >= SLOTS) continue;
      if (rendering) for (let wire = OUT; wire < NONE; wire += BLOCK) wires.fill(0, wire, wire + samples);
      this.runChannel(channel, samples);
      if (rendering) this.pan(channel, samples);
    }
    this.rest(samples);
  }

  private runChannel(channel: number, samples: number): void {
    const { lfo } = this;
    const { input, output } = ALGORITHMS[this.registers[RL_FB_CON + channel] & 7];
    const modulated = lfo.affects(channel);
    this.vibrato = this.tremolo = 0;
    for (let from = 0, to = samples; from < samples; from = to) {
      if (modulated) {
        const step = lfo.stepAt(from);
        to = Math.min(lfo.endOf(step), samples) | 0;
        this.vibrato = lfo.vibrato(channel, step);
        this.tremolo = lfo.tremolo(channel, step);
      }
      for (let i = 0; i < OPERATORS.length; i++) this.runSlot(OPERATORS[i] + channel, input[i], output[i], from, to);
    }
  }

  private runSlot(slot: number, input: number, output: number, start: number, end: number): void {
    const { registers, envelopes } = this;
    if (envelopes.hasEnded(slot)) return;
    const { phase } = this.state;
    const step = phaseStep(registers, slot, this.vibrato);
    const level = ((registers[TL + slot] & 0x7f) << 3) + (registers[AMSEN_D1R + slot] & AMS_ENABLE ? this.tremolo : 0);
    const isNoise = slot === NOISE_SLOT && isNoiseEnabled(registers);
    for (let from = start, to = start; from < end; from = to) {
      to = Math.min(from + envelopes.step(slot, this.envelopeClock + from), end);
      const attenuation = Math.min(envelopes.attenuation[slot] + level, SILENCE);
      if (slot < M2) {
        this.addFeedbackWave(slot, step, attenuation, output, from, to);
      } else if (this.rendering) {
        if (isNoise) this.addNoise(attenuation, from, to);
        else if (attenuation < INAUDIBLE) this.addWave(phase[slot], step, attenuation, input, output, from, to);
      }
      phase[slot] = (phase[slot] + Math.imul(step, to - from)) & PHASE_MASK;
    }
    // The next key-on clears the phase anyway. Clearing it now hides where the blocks happened to end.
    if (envelopes.hasEnded(slot)) phase[slot] = 0;
  }

  private addWave(
    start: number,
    step: number,
    attenuation: number,
    input: number,
    output: number,
    from: number,
    to: number,
  ): void {
    const { wires } = this;
    for (let i = from, phase = start; i < to; i++, phase = (phase + step) | 0) {
      wires[output + i] += sine((phase >> 10) + (wires[input + i] >> 1), attenuation);
    }
  }

  /** M1 is modulated by the sum of its own last two outputs: by up to π/16 at FB 1, and 4π at FB 7. */
  private addFeedbackWave(
    channel: number,
    step: number,
    attenuation: number,
    output: number,
    from: number,
    to: number,
  ): void {
    const { wires } = this;
    const { feedback } = this.state;
    const depth = (this.registers[RL_FB_CON + channel] >> 3) & 7;
    if (depth === 0 && !this.rendering && attenuation < INAUDIBLE) return;
    let older = feedback[2 * channel];
    let newer = feedback[2 * channel + 1];
    const end = attenuation < INAUDIBLE ? to : Math.min(to, from + 2);
    for (let i = from, phase = this.state.phase[channel]; i < end; i++, phase = (phase + step) | 0) {
      const modulation = depth === 0 ? 0 : (older + newer) >> (10 - depth);
      older = newer;
      newer = sine((phase >> 10) + modulation, attenuation);
      wires[output + i] += newer;
    }
    feedback[2 * channel] = older;
    feedback[2 * channel + 1] = newer;
  }

  /** Noise bypasses the logarithmic tables, so its amplitude falls in a straight line with the attenuation. */
  private addNoise(attenuation: number, from: number, to: number): void {
    const amplitude = 2 * (SILENCE - attenuation);
    for (let i = from; i < to; i++) this.wires[OUT + i] += amplitude * noiseSign(this.registers, this.state.sample + i);
  }

  private pan(channel: number, samples: number): void {
    const { left, right, wires } = this;
    const sides = this.registers[RL_FB_CON + channel];
    if (sides & LEFT) for (let i = 0; i < samples; i++) left[i] += wires[OUT + i];
    if (sides & RIGHT) for (let i = 0; i < samples; i++) right[i] += wires[OUT + i];
  }
}
