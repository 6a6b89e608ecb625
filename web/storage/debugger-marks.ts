/** The breakpoints and watches that were set in the debugger, under `[program, 'marks']`. */

import type { BreakpointSpec } from '../../src/debugger/types.ts';
import { VersionedStore } from './versioned-store.ts';

export interface Watch {
  text: string;
  showsBits: boolean;
}

export interface Marks {
  /** Lines are those of the sources before any edits, as that is the program that runs after a reload. */
  breakpoints: BreakpointSpec[];
  watches: Watch[];
}

const store = new VersionedStore<Marks>('asteroid-x16-marks', 'marks', 1);

/** One program's marks, which are stored whenever they change. */
export class KeptMarks {
  private programId?: string;
  private lastKept = '';
  private writes: Promise<void> = Promise.resolve();

  constructor(private readonly report: (problem: string) => void) {}

  /** Nothing is stored from now until `follow`. */
  async recall(programId: string): Promise<Marks | undefined> {
    this.programId = undefined;
    await this.writes;
    return (await store.list(programId).catch(() => [])).at(0);
  }

  /** What differs from `marks` will be stored. So a breakpoint that could not be set is not lost by a mere visit. */
  follow(programId: string, marks: Marks): void {
    this.programId = programId;
    this.lastKept = JSON.stringify(marks);
  }

  keep(programId: string, marks: Marks): void {
    const text = JSON.stringify(marks);
    if (programId !== this.programId || text === this.lastKept) return;
    this.lastKept = text;
    this.writes = this.writes
      .then(() => store.put(programId, 'marks', marks))
      .catch((error) => this.report(`Breakpoints and watches will not survive a reload: ${error.message}`));
  }
}
