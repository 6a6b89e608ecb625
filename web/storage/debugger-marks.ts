/** The breakpoints and watches that were set in the debugger, under `[program, 'marks']`. */

import type { BreakpointSpec } from '../../src/debugger/types.ts';
import { storageFault } from './database.ts';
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

const store = new VersionedStore<Marks>('marks', 'breakpoints and watches', 1);

/** One program's marks, which are stored whenever they change. */
export class KeptMarks {
  private programId?: string;
  private lastKept = '';
  /** What storage held when this tab last read or wrote it. */
  private known?: string;
  private writes: Promise<void> = Promise.resolve();

  constructor(private readonly report: (problem: string) => void) {}

  /** Nothing is stored from now until `follow`. */
  async recall(programId: string): Promise<Marks | undefined> {
    this.programId = undefined;
    await this.writes;
    const marks = await store.get([programId, 'marks']).catch(() => undefined);
    this.known = marks && textOf(marks);
    return marks;
  }

  /** What differs from `marks` will be stored. So a breakpoint that could not be set is not lost by a mere visit. */
  follow(programId: string, marks: Marks): void {
    this.programId = programId;
    this.lastKept = textOf(marks);
  }

  keep(programId: string, marks: Marks): void {
    const text = textOf(marks);
    if (programId !== this.programId || text === this.lastKept) return;
    this.lastKept = text;
    this.writes = this.writes
      .then(async () => {
        await store.set([programId, 'marks'], marks, (stored) => textOf(stored) === this.known);
        this.known = text;
      })
      .catch((error) =>
        this.report(`These breakpoints and watches will not survive a reload: ${storageFault(error)}.`),
      );
  }
}

function textOf({ breakpoints, watches }: Marks): string {
  return JSON.stringify([breakpoints, watches]);
}
