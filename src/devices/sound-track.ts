/** What the sound devices share: the output's sample clock, and the track that each one records on. */

/** Stereo frames in a second: VERA's 25 MHz over 512. */
export const SAMPLE_RATE = 48_828.125;

/** A frame lasts 163.84 CPU cycles. */
const CYCLES = 4096;
const FRAMES = 25;

/** How many frames have been played by a CPU cycle. */
export function framesBy(cycle: number): number {
  return Math.floor((cycle * FRAMES) / CYCLES);
}

/** The first CPU cycle by which so many frames have been played. */
export function cycleOfFrame(frames: number): number {
  return Math.ceil((frames * CYCLES) / FRAMES);
}

/** A device that makes sound. Its state is the same whether or not its track is recording. */
export interface SoundSource {
  readonly track: SoundTrack;
  /** Plays up to the present cycle. */
  catchUp(): void;
}

/** Frames that a device has played and the mixer has not taken. They belong to the host, and are in no snapshot. */
export class SoundTrack {
  recording = false;
  /** Left and right in turn; zero from `length` on. */
  samples = new Int16Array(4096);
  length = 0;

  /** Adds silent frames for the device to fill, and returns the index of the first. This may replace `samples`. */
  extend(frames: number): number {
    const start = this.length;
    this.length += 2 * frames;
    if (this.length > this.samples.length) {
      const grown = new Int16Array(2 * this.length);
      grown.set(this.samples);
      this.samples = grown;
    }
    return start;
  }

  clear(): void {
    this.samples.fill(0, 0, this.length);
    this.length = 0;
  }
}
