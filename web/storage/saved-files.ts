/**
 * What programs have saved, kept in IndexedDB. Each change is one transaction, so a tab that closes during a save
 * leaves the old file whole. What cannot be stored stays in memory, to be downloaded or stored later.
 *
 * Database `asteroid-x16-files`, store `files`. The key is `[program, path]` and the value a `StoredChange`.
 */

import { createStore, promisifyRequest, type UseStore } from 'idb-keyval';
import type { FileChange } from '../../src/drive/file-store.ts';

const VERSION = 1;

interface StoredChange {
  version: typeof VERSION;
  /** Differs for every write, so that a tab can tell when another has written since it last looked. */
  stamp: string;
  change: FileChange;
}

type Key = [program: string, path: string];

export interface SavedFile {
  program: string;
  change: FileChange;
  /** False while it is only in this tab's memory. */
  isStored: boolean;
}

export interface StorageListener {
  /** A change is only in memory, because storage refused it. */
  refused(path: string, cause: unknown): void;
  /** All that had been refused is now stored. */
  recovered(): void;
  /** Another tab had saved `path` too. Its file is now `copy`. */
  clashed(path: string, copy: string): void;
}

export class SavedFiles {
  private readonly database: UseStore = createStore('asteroid-x16-files', 'files');
  /** The stamps that this tab's running program is based on, by key. */
  private readonly stamps = new Map<string, string>();
  private readonly unstored = new Map<string, SavedFile>();
  private writing = Promise.resolve();
  private isRefusing = false;

  constructor(private readonly listener: StorageListener) {}

  /** Whether closing the tab now would lose something. */
  get hasUnstored(): boolean {
    return this.unstored.size > 0;
  }

  /**
   * A program's changes, for a new run of it. Call `adopt` once that run has replaced the last one: until then, the
   * last one's saves are checked against what it knew.
   */
  async load(program: string): Promise<{ changes: FileChange[]; adopt(): void }> {
    // An array sorts after every string, so this range holds all of the program's paths.
    const records = await this.read(IDBKeyRange.bound([program], [program, []]));
    const stamps = records.filter(([key]) => !this.unstored.has(idOf(key)));
    return {
      changes: this.withUnstored(records).flatMap((file) => (file.program === program ? [file.change] : [])),
      adopt: () => {
        for (const [key, { stamp }] of stamps) this.stamps.set(idOf(key), stamp);
      },
    };
  }

  /** Every program's changes. */
  async list(): Promise<SavedFile[]> {
    return this.withUnstored(await this.read());
  }

  save(program: string, change: FileChange): void {
    this.unstored.set(idOf([program, change.path]), { program, change, isStored: false });
    this.flush();
  }

  /** Forgets a change, so that the program's next run finds the file as it came, or not at all. */
  async discard(program: string, path: string): Promise<void> {
    await this.writing;
    if (this.unstored.delete(idOf([program, path]))) return;
    await this.database('readwrite', (store) => {
      store.delete([program, path]);
      return promisifyRequest(store.transaction);
    });
    // That may have made the room that was lacking.
    this.flush();
    await this.writing;
  }

  /** Storage that is blocked reads as empty: the user hears of it when there is something to store. */
  private async read(range?: IDBKeyRange): Promise<[Key, StoredChange][]> {
    await this.writing;
    try {
      const [keys, values] = await this.database('readonly', (store) =>
        Promise.all([promisifyRequest(store.getAllKeys(range)), promisifyRequest(store.getAll(range))]),
      );
      return keys.flatMap((key, i): [Key, StoredChange][] => (isReadable(values[i]) ? [[key as Key, values[i]]] : []));
    } catch {
      return [];
    }
  }

  private withUnstored(records: [Key, StoredChange][]): SavedFile[] {
    const stored = records.map(
      ([key, { change }]) => [idOf(key), { program: key[0], change, isStored: true }] as const,
    );
    return [...new Map<string, SavedFile>([...stored, ...this.unstored]).values()];
  }

  private flush(): void {
    this.writing = this.writing.then(async () => {
      const batch = [...this.unstored];
      if (batch.length === 0) return;
      try {
        await this.write(batch.map(([, file]) => file));
      } catch (cause) {
        this.isRefusing = true;
        const files = batch.map(([, { change }]) => change);
        this.listener.refused((files.findLast(({ kind }) => kind === 'file') ?? files[0]).path, cause);
        return;
      }
      for (const [id, file] of batch) if (this.unstored.get(id) === file) this.unstored.delete(id);
      if (this.isRefusing) this.listener.recovered();
      this.isRefusing = false;
    });
  }

  /** All or nothing: a program that renames a new file over an old one must not be left with neither. */
  private async write(files: SavedFile[]): Promise<void> {
    const stamp = `${Date.now()}-${Math.random()}`;
    const clashes: [path: string, copy: string][] = [];
    await this.database('readwrite', async (store) => {
      const committed = promisifyRequest(store.transaction);
      try {
        for (const { program, change } of files) {
          const copy = await this.makeWay(store, program, change);
          if (copy) clashes.push([change.path, copy]);
          store.put({ version: VERSION, stamp, change } satisfies StoredChange, [program, change.path]);
        }
      } catch (cause) {
        committed.catch(() => {});
        if (!store.transaction.error) store.transaction.abort();
        throw cause;
      }
      await committed;
    });
    for (const { program, change } of files) this.stamps.set(idOf([program, change.path]), stamp);
    for (const [path, copy] of clashes) this.listener.clashed(path, copy);
  }

  /** If `change` would replace a file that this tab has never seen, copies that aside and gives the copy's path. */
  private async makeWay(store: IDBObjectStore, program: string, change: FileChange): Promise<string | undefined> {
    const stored: unknown = await promisifyRequest(store.get([program, change.path]));
    if (stored === undefined) return undefined;
    if (!isReadable(stored)) throw new Error('a newer release of this page has stored a file of that name');
    const theirs = stored.change;
    if (stored.stamp === this.stamps.get(idOf([program, change.path])) || theirs.kind !== 'file') return undefined;
    if (change.kind === 'file' && indexedDB.cmp(change.data, theirs.data) === 0) return undefined;

    for (let number = 1; ; number++) {
      const path = `${change.path}.TAB${number}`;
      if (await promisifyRequest(store.count([program, path]))) continue;
      store.put({ ...stored, change: { ...theirs, path } } satisfies StoredChange, [program, path]);
      return path;
    }
  }
}

function idOf(key: Key): string {
  return JSON.stringify(key);
}

function isReadable(value: unknown): value is StoredChange {
  return (value as Partial<StoredChange> | null)?.version === VERSION;
}
