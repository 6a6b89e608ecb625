/** The page's link to the machine's worker. A worker that has failed is thrown away with its link. */

import { type Remote, wrap } from 'comlink';
import type { Emulator } from '../worker/emulator.ts';
import type { WorkerEvent } from '../worker/messages.ts';

/** How often a running worker is asked for a sign of life, and how many it may miss. */
const PULSE_MS = 1000;
const MISSED_PULSES = 15;

export class Connection {
  readonly emulator: Remote<Emulator>;
  hasFailed = false;

  private readonly worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
  private readonly failure: Promise<never>;
  private pulse?: number;
  private fail: (message: string) => void = () => {};

  constructor(listener: (event: WorkerEvent) => void) {
    this.emulator = wrap<Emulator>(this.worker);
    this.failure = new Promise((_, reject) => {
      this.fail = (message) => {
        if (this.hasFailed) return;
        this.hasFailed = true;
        this.worker.terminate();
        this.watch(false);
        reject(new Error(message));
        listener({ event: 'failed', message });
      };
    });
    this.failure.catch(() => {});
    this.worker.addEventListener('message', ({ data }: MessageEvent<WorkerEvent>) => {
      if (data.event === 'failed') this.fail(data.message);
      else if (data.event) listener(data);
    });
    this.worker.addEventListener('error', (event) => this.fail(event.message ?? 'its script could not be loaded'));
  }

  /** Awaits a call, which a dead worker would never answer. */
  answer<Result>(call: Promise<Result>): Promise<Result> {
    return Promise.race([call, this.failure]);
  }

  /** For a call that has no answer, and so can only throw if the worker is at fault. */
  tell(call: Promise<void>): void {
    call.catch((error) => this.fail(String(error)));
  }

  /** A worker that hangs, or is killed for lack of memory, raises no event. So it is watched while it should be running. */
  watch(running: boolean): void {
    clearInterval(this.pulse);
    if (!running || this.hasFailed) return;
    let missed = 0;
    this.pulse = window.setInterval(async () => {
      if (++missed > MISSED_PULSES) this.fail('it has stopped answering');
      await this.emulator.readings();
      missed = 0;
    }, PULSE_MS);
  }
}
