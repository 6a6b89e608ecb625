/** The user's changes to a program's sources. Each is stored as it is typed. */

import { sourceEdits } from '../../storage/source-edits.ts';
import type { Edits } from '../../worker/messages.ts';

export class Drafts {
  private texts = new Map<string, string>();
  private programId = '';
  private writes: Promise<void> = Promise.resolve();

  constructor(private readonly report: (problem: string) => void) {}

  get edits(): Edits {
    return Object.fromEntries(this.texts);
  }

  get paths(): string[] {
    return [...this.texts.keys()];
  }

  async load(programId: string): Promise<void> {
    await this.writes;
    const stored = await sourceEdits.list(programId).catch(() => []);
    this.programId = programId;
    this.texts = new Map(stored.map(({ path, text }) => [path, text]));
  }

  get(path: string): string | undefined {
    return this.texts.get(path);
  }

  /** With no text, the file is as it came. */
  set(path: string, text: string | undefined): void {
    const { programId } = this;
    if (text === undefined) this.texts.delete(path);
    else this.texts.set(path, text);
    this.writes = this.writes
      .then(() =>
        text === undefined ? sourceEdits.remove(programId, path) : sourceEdits.put(programId, path, { path, text }),
      )
      .catch((error) => this.report(`Your edits will not survive a reload, so download them: ${error.message}`));
  }

  /** Whether they differ from the edits that the running program has. */
  areAhead(running: Edits): boolean {
    return (
      this.texts.size !== Object.keys(running).length || [...this.texts].some(([path, text]) => running[path] !== text)
    );
  }
}
