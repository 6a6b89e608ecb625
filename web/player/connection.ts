/** The page's link to the machine's worker. A worker that has failed is thrown away with its link. */

import { type Remote, wrap } from 'comlink';
import type { Emulator } from '../worker/emulator.ts';
import type { WorkerEvent } from '../worker/messages.ts';

/** How often a running worker is asked for a sign of life, and how many it may miss. */
const PULSE_MS = 1000;
const MISSED_PULSES = 15;

export class Connection {
  readonly emulator: Remote<Emulator>;

  private readonly worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
  private readonly unanswered = new Set<(failure: Error) => void>();
  private failure?: Error;
  private pulse?: number;

  constructor(private readonly listener: (event: WorkerEvent) => void) {
    this.emulator = wrap<Emulator>(this.worker);
    this.worker.addEventListener('message', ({ data }: MessageEvent<WorkerEvent>) => {
      if (data.event === 'failed') this.fail(data.message);
      else if (data.event) listener(data);
    });
    this.worker.addEventListener('error', (event) => this.fail(event.message ?? 'its script could not be loaded'));
  }

  get hasFailed(): boolean {
    return this.failure !== undefined;
  }

  /** Awaits a call, which a dead worker would never answer. A race with a lasting promise would keep every result. */
  answer<Result>(call: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.failure) reject(this.failure);
      this.unanswered.add(reject);
      void call.then(resolve, reject).finally(() => this.unanswered.delete(reject));
    });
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

  private fail(message: string): void {
    if (this.failure) return;
    this.failure = new Error(message);
    this.worker.terminate();
    this.watch(false);
    for (const reject of this.unanswered) reject(this.failure);
    this.listener({ event: 'failed', message });
  }
}
