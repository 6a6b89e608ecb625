/** An analysis that builds up over a run. It catches up by replay when it is asked, and sees each cycle at most once. */
import type { Probe } from '../../machine/probes.ts';
import type { History } from '../history/history.ts';
import { type Observer, replay, type Task } from '../history/replay.ts';

export abstract class Follower implements Observer {
  abstract readonly probes: readonly Probe[];
  seenUntil: number;

  constructor(protected readonly history: History) {
    this.seenUntil = history.earliest;
  }

  paused(): void {
    this.seenUntil = this.history.now;
  }

  /** Sees what has happened since it last looked. If that is over `mostCycles`, it sees only the last `elseCycles`. */
  *catchUp(mostCycles: number, elseCycles = mostCycles): Task<void> {
    const { history, seenUntil } = this;
    const { now, earliest } = history;
    if (now <= seenUntil) return;
    const missesSome = now - seenUntil > mostCycles || seenUntil < earliest;
    history.seek(missesSome ? now - elseCycles : seenUntil);
    if (missesSome) this.skipped();
    yield* replay(history, now, this);
    this.seenUntil = now;
  }

  /** What followed `cycle` will not happen after all. */
  fork(cycle: number): void {
    if (cycle >= this.seenUntil) return;
    this.seenUntil = cycle;
    this.forgetAfter(cycle);
  }

  /** It goes on from a later cycle than it had reached. */
  protected abstract skipped(): void;
  protected abstract forgetAfter(cycle: number): void;
}
