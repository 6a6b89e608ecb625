/** The audio thread. It plays the blocks that the machine's worker posts, without the page in between. */

import { PROCESSOR_NAME, type SoundConnection, type SoundMessage, type SoundReport } from './messages.ts';
import { SoundQueue } from './sound-queue.ts';

// TypeScript has no library for an AudioWorklet's globals.
declare const sampleRate: number;
declare const currentTime: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;

const REPORT_SECONDS = 0.5;

class SoundProcessor extends AudioWorkletProcessor {
  private queue?: SoundQueue;
  private nextReport = 0;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<SoundConnection>) => {
      const queue = new SoundQueue(data.sampleRate, sampleRate);
      this.queue = queue;
      data.port.onmessage = ({ data }: MessageEvent<SoundMessage>) =>
        data === 'stopped' ? queue.clear() : queue.push(data);
    };
  }

  process(_inputs: Float32Array[][], [[left, right]]: Float32Array[][]): boolean {
    const { queue } = this;
    if (!queue) return true;
    queue.pull(left, right);
    if (currentTime >= this.nextReport) {
      this.nextReport = currentTime + REPORT_SECONDS;
      this.port.postMessage({ underruns: queue.underruns, delayMs: queue.delay * 1000 } satisfies SoundReport);
    }
    return true;
  }
}

registerProcessor(PROCESSOR_NAME, SoundProcessor);
