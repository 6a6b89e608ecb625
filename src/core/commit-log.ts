import { checksum } from './checksum.ts';

/** A change to the host's storage, as far as it takes to tell it from any other. */
export interface Commit {
  /** How many changes came before it. The owner counts these in its snapshots. */
  serial: number;
  cycle: number;
  target: string;
  data?: Uint8Array;
}

/** More changes than any rewind goes back over. */
const REMEMBERED = 1 << 16;

/**
 * What has been written to the host. It stays outside snapshots, so that a replay, which makes the same changes at
 * the same cycles, writes none of them again and meets the same successes and failures.
 */
export class CommitLog<Outcome> {
  private firstSerial = 0;
  private readonly entries: { key: string; outcome: Outcome }[] = [];

  once({ serial, cycle, target, data }: Commit, write: () => Outcome): Outcome {
    const key = `${cycle} ${data ? checksum(data) : ''} ${target}`;
    const index = serial - this.firstSerial;
    const known = this.entries[index];
    if (known?.key === key) return known.outcome;

    // The run has left the path that it took before, so the rest of that path will not be replayed.
    this.entries.length = known || index === this.entries.length ? index : 0;
    if (this.entries.length === 2 * REMEMBERED) this.entries.splice(0, REMEMBERED);
    this.firstSerial = serial - this.entries.length;
    const outcome = write();
    this.entries.push({ key, outcome });
    return outcome;
  }
}
