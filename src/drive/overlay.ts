/**
 * The drive's files as the guest sees them: its own changes, over the store as it was when first looked at. Changes
 * also go through to the store, but what they replace is kept, so a snapshot need hold only the changes.
 */
import { CommitLog } from '../core/commit-log.ts';
import type { Scheduler } from '../core/scheduler.ts';
import type { Stateful } from '../core/state.ts';
import {
  entryOf,
  type FileChange,
  type FileEntry,
  type FileStore,
  MAX_FILE_BYTES,
  nameOf,
  parentOf,
  StoreError,
  type StoreFault,
} from './file-store.ts';

/** Never changed, only replaced, so snapshots share it. */
export interface OverlayState {
  /** The latest change to each path. */
  readonly changes: readonly FileChange[];
  readonly commits: number;
}

export class Overlay implements Stateful<OverlayState> {
  private state: OverlayState = { changes: [], commits: 0 };
  private readonly startingFolders = new Map<string, FileEntry[]>();
  private readonly startingFiles = new Map<string, Uint8Array | undefined>();
  private readonly log = new CommitLog<StoreFault | undefined>();

  constructor(
    private readonly scheduler: Scheduler,
    private readonly store: FileStore,
  ) {}

  /** Whether `read` may find files that `list` does not show. */
  get hasUnlisted(): boolean {
    return this.store.readUnlisted !== undefined;
  }

  /** In order of name, so that it is the same on every host. */
  list(folder: string): FileEntry[] {
    const entries = new Map(this.startingFolder(folder).map((entry) => [entry.name, entry]));
    for (const change of this.state.changes) {
      if (parentOf(change.path) !== folder) continue;
      if (change.kind === 'removed') entries.delete(nameOf(change.path));
      else entries.set(nameOf(change.path), entryOf(change));
    }
    return [...entries.values()].sort(byName);
  }

  read(path: string): Uint8Array | undefined {
    const change = this.state.changes.find((other) => other.path === path);
    if (!change) return this.startingFile(path);
    return change.kind === 'file' ? change.data : undefined;
  }

  /** Makes a change, or says why it cannot. */
  apply(change: FileChange): StoreFault | undefined {
    const changes = [...this.state.changes.filter(({ path }) => path !== change.path), change];
    const heldBytes = changes.reduce((sum, other) => sum + (other.kind === 'file' ? other.data.length : 0), 0);
    if (heldBytes > MAX_FILE_BYTES) return 'full';

    const { commits } = this.state;
    const data = change.kind === 'file' ? change.data : undefined;
    const commit = { serial: commits, cycle: this.scheduler.now, target: `${change.kind} ${change.path}`, data };
    const fault = this.log.once(commit, () => this.flush(change));
    this.state = { changes: fault ? this.state.changes : changes, commits: commits + 1 };
    return fault;
  }

  snapshot(): OverlayState {
    return this.state;
  }

  restore(state: OverlayState): void {
    this.state = state;
  }

  private flush(change: FileChange): StoreFault | undefined {
    this.keepStartingState(change.path);
    try {
      this.store.apply(change);
      return undefined;
    } catch (error) {
      if (error instanceof StoreError) return error.fault;
      throw error;
    }
  }

  private keepStartingState(path: string): void {
    this.startingFile(path);
    for (let folder = path; folder !== ''; folder = parentOf(folder)) this.startingFolder(folder);
    this.startingFolder('');
  }

  private startingFolder(folder: string): FileEntry[] {
    const entries = this.startingFolders.get(folder) ?? this.store.list(folder);
    this.startingFolders.set(folder, entries);
    return entries;
  }

  private startingFile(path: string): Uint8Array | undefined {
    if (!this.startingFiles.has(path)) {
      const exists = this.startingFolder(parentOf(path)).some(
        (entry) => !entry.isFolder && entry.name === nameOf(path),
      );
      this.startingFiles.set(path, exists ? this.store.read(path) : this.store.readUnlisted?.(path));
    }
    return this.startingFiles.get(path);
  }
}

function byName(a: FileEntry, b: FileEntry): number {
  const [first, second] = [a, b].map(({ name }) => `${name.toUpperCase()}\0${name}`);
  return first < second ? -1 : 1;
}
