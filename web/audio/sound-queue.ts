/** The queue between the X16's sound and the host's, whose clocks never quite agree. */

const CHANNELS = 2;
const FULL_SCALE = 32768;
/** In stereo samples, a power of two. */
const CAPACITY = 1 << 15;

/** The depth to hold, in seconds. Each underrun deepens it, trading delay for safety on a busy host. */
const FIRST_TARGET = 0.06;
const TARGET_STEP = 0.03;
const LARGEST_TARGET = 0.21;
/** Sound that piles up this far past the target is skipped: bending the pitch would take too long to clear it. */
const LARGEST_EXCESS = 0.2;

/** The playback rate bends by at most this much, 9 cents. */
const LARGEST_BEND = 0.005;
/** Blocks arrive a frame at a time, so the depth is a sawtooth. Averaging over this many seconds keeps it out of the pitch. */
const DEPTH_AVERAGING = 0.5;
/** Seconds over which sound fades in and out, so that starting and stopping do not click. */
const FADE = 0.004;

export class SoundQueue {
  /** How often the queue ran dry while more sound was expected. */
  underruns = 0;

  private readonly ring = new Int16Array(CAPACITY * CHANNELS);
  private written = 0;
  /** The read position, between samples. */
  private position = 0;
  private target: number;
  private averageDepth = 0;
  private playing = false;
  private gain = 0;
  private readonly held = new Float32Array(CHANNELS);

  constructor(
    private readonly inputRate: number,
    private readonly outputRate: number,
  ) {
    this.target = FIRST_TARGET * inputRate;
  }

  /** Seconds of sound waiting. */
  get delay(): number {
    return this.depth / this.inputRate;
  }

  /** Adds interleaved stereo samples. */
  push(samples: Int16Array): void {
    const mask = this.ring.length - 1;
    const start = (this.written % CAPACITY) * CHANNELS;
    for (let i = 0; i < samples.length; i++) this.ring[(start + i) & mask] = samples[i];
    this.written += samples.length / CHANNELS;
    if (this.depth > this.target + LARGEST_EXCESS * this.inputRate) {
      this.position = this.written - this.target;
      this.playing = false;
    }
  }

  /** Drops what is waiting, because the machine has stopped. The silence that follows is no underrun. */
  clear(): void {
    this.position = this.written;
    this.playing = false;
  }

  /** Fills one block of output. */
  pull(left: Float32Array, right: Float32Array): void {
    if (!this.playing && this.gain === 0 && this.depth >= this.target) {
      this.playing = true;
      this.averageDepth = this.target;
    }
    const step = this.stepFor(left.length);
    const fadeStep = 1 / (FADE * this.outputRate);
    for (let i = 0; i < left.length; i++) {
      // The interpolation looks two samples ahead.
      if (this.playing && this.depth <= 2) this.ranDry();
      if (this.playing) {
        for (let channel = 0; channel < CHANNELS; channel++) this.held[channel] = this.interpolate(channel);
        this.position += step;
      }
      this.gain = this.playing ? Math.min(this.gain + fadeStep, 1) : Math.max(this.gain - fadeStep, 0);
      left[i] = this.held[0] * this.gain;
      right[i] = this.held[1] * this.gain;
    }
  }

  private get depth(): number {
    return this.written - this.position;
  }

  /** Input samples to an output sample: a little more when the queue is deep, a little less when it is shallow. */
  private stepFor(blockLength: number): number {
    this.averageDepth += ((this.depth - this.averageDepth) * blockLength) / (DEPTH_AVERAGING * this.outputRate);
    const error = (2 * (this.averageDepth - this.target)) / this.target;
    return (this.inputRate / this.outputRate) * (1 + LARGEST_BEND * Math.max(-1, Math.min(error, 1)));
  }

  private ranDry(): void {
    this.underruns++;
    this.playing = false;
    this.target = Math.min(this.target + TARGET_STEP * this.inputRate, LARGEST_TARGET * this.inputRate);
  }

  /** A Catmull-Rom spline through the four nearest samples. */
  private interpolate(channel: number): number {
    const whole = Math.floor(this.position);
    const t = this.position - whole;
    const mask = this.ring.length - 1;
    const at = (whole % CAPACITY) * CHANNELS + channel;
    const a = this.ring[(at - CHANNELS) & mask];
    const b = this.ring[at];
    const c = this.ring[(at + CHANNELS) & mask];
    const d = this.ring[(at + 2 * CHANNELS) & mask];
    return (b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / FULL_SCALE;
  }
}
