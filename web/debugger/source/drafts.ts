/** The user's changes to a program's sources. Each is stored as it is typed. */

import { storageFault } from '../../storage/database.ts';
import { sourceEdits } from '../../storage/source-edits.ts';
import type { Edits } from '../../worker/messages.ts';

export class Drafts {
  private texts = new Map<string, string>();
  /** What storage held when this tab last read or wrote it. */
  private known = new Map<string, string>();
  private programId = '';
  private writes: Promise<void> = Promise.resolve();

  constructor(private readonly report: (problem: string) => void) {}

  get edits(): Edits {
    return Object.fromEntries(this.texts);
  }

  get paths(): string[] {
    return [...this.texts.keys()];
  }

  /** What closing the tab now would lose. */
  get unstoredPaths(): string[] {
    return this.paths.filter((path) => this.texts.get(path) !== this.known.get(path));
  }

  async load(programId: string): Promise<void> {
    await this.writes;
    const stored = await sourceEdits.list(programId).catch(() => []);
    this.programId = programId;
    this.texts = new Map(stored.map(({ path, text }) => [path, text]));
    this.known = new Map(this.texts);
  }

  get(path: string): string | undefined {
    return this.texts.get(path);
  }

  /** With no text, the file is as it came. */
  set(path: string, text: string | undefined): void {
    const { programId, known } = this;
    if (text === undefined) this.texts.delete(path);
    else this.texts.set(path, text);
    this.writes = this.writes
      .then(async () => {
        const edit = text === undefined ? undefined : { path, text };
        await sourceEdits.set([programId, path], edit, (stored) => stored.text === known.get(path));
        if (text === undefined) known.delete(path);
        else known.set(path, text);
      })
      .catch((error) =>
        this.report(`Your edits to ${path} will not survive a reload: ${storageFault(error)}. Download them.`),
      );
  }

  /** Whether they differ from the edits that the running program has. */
  areAhead(running: Edits): boolean {
    return (
      this.texts.size !== Object.keys(running).length || [...this.texts].some(([path, text]) => running[path] !== text)
    );
  }
}
