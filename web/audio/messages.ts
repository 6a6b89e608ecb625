/** What passes between the page, the machine's worker and the audio thread. */

export const PROCESSOR_NAME = 'x16-sound';

/** From the worker to the audio thread: a block of stereo samples, or word that no more is coming for now. */
export type SoundMessage = Int16Array | 'stopped';

/** From the page to the audio thread, once: where the worker's blocks arrive, and their rate. */
export interface SoundConnection {
  port: MessagePort;
  sampleRate: number;
}

/** From the audio thread to the page, twice a second. */
export interface SoundReport {
  underruns: number;
  delayMs: number;
}
