/**
 * The YM2151's noise, from a 17-bit shift register, as a function of time.
 *
 * Not emulated: the chip's own place in the sequence. The rate and the spectrum are right; the bits differ.
 */
import { NE_NFRQ } from './registers.ts';

export const NOISE_PERIOD = 2 ** 17 - 1;

/** The register's low byte after each shift. */
const SEQUENCE = new Uint8Array(NOISE_PERIOD);
for (let shift = 0, bits = 0x1ace1; shift < NOISE_PERIOD; shift++) {
  SEQUENCE[shift] = bits;
  bits = (bits >> 1) | (((bits ^ (bits >> 3)) & 1) << 16);
}

const NOISE_ENABLE = 0x80;

export function isNoiseEnabled(registers: Uint8Array): boolean {
  return (registers[NE_NFRQ] & NOISE_ENABLE) !== 0;
}

/** The noise's sign at a sample. It takes a new value every 32 * (32 - NFRQ) clocks. */
export function noiseSign(registers: Uint8Array, sample: number): number {
  const halfSamples = 32 - (registers[NE_NFRQ] & 0x1f);
  return SEQUENCE[Math.floor((2 * sample) / halfSamples) % NOISE_PERIOD] & 1 ? 1 : -1;
}

/** The sequence taken eight bits at a time. */
export function noiseByte(index: number): number {
  return SEQUENCE[(8 * index) % NOISE_PERIOD];
}
