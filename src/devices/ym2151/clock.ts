/** The YM2151's time. It runs from a 3.579545 MHz crystal (315/88 MHz) and takes 64 clocks to make a sample. */
import { CPU_HZ } from '../../core/scheduler.ts';

const SAMPLES = 315;
const CYCLES = 45_056;

export const CHIP_SAMPLE_RATE = (CPU_HZ * SAMPLES) / CYCLES;

/** How many samples the chip has made by a CPU cycle. */
export function samplesBy(cycle: number): number {
  return Math.floor((cycle * SAMPLES) / CYCLES);
}

/** The first CPU cycle by which the chip has made so many samples. */
export function cycleOfSample(samples: number): number {
  return Math.ceil((samples * CYCLES) / SAMPLES);
}
