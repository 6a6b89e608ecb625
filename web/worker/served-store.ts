/** Drive 8 as `x16 play` serves it. The host's folder is read on demand and never written: changes lie over it. */

import { type FileChange, type FileEntry, type FileStore, joinPath, StoreError } from '../../src/drive/file-store.ts';
import { MemoryStore } from '../../src/drive/memory-store.ts';

/** Gets the bytes at a path of the drive, or undefined if there are none. */
export type FetchNow = (path: string) => Uint8Array | undefined;

/** The drive is synchronous, and a worker may block. */
export function fetchNowFrom(driveUrl: string): FetchNow {
  return (path) => {
    const request = new XMLHttpRequest();
    request.open('GET', driveUrl + path.split('/').map(encodeURIComponent).join('/'), false);
    request.responseType = 'arraybuffer';
    try {
      request.send();
    } catch {
      return undefined;
    }
    return request.status === 200 ? new Uint8Array(request.response) : undefined;
  };
}

export class ServedStore implements FileStore {
  onChange?: (change: FileChange) => void;
  private readonly changes = new MemoryStore();
  private readonly changedPaths = new Set<string>();
  /** Answers are kept, so that a replay reads what the first run read. */
  private readonly fetched = new Map<string, Uint8Array | undefined>();

  constructor(private readonly fetchNow: FetchNow) {}

  list(folder: string): FileEntry[] {
    const listing = this.fetchOnce(folder === '' ? '' : `${folder}/`);
    const served: FileEntry[] = listing ? JSON.parse(new TextDecoder().decode(listing)) : [];
    const untouched = served.filter(({ name }) => !this.changedPaths.has(joinPath(folder, name)));
    return [...new Map([...this.changes.list(folder), ...untouched].map((entry) => [entry.name, entry])).values()];
  }

  read(path: string): Uint8Array | undefined {
    return this.changedPaths.has(path) ? this.changes.read(path) : this.fetchOnce(path);
  }

  apply(change: FileChange): void {
    if (change.kind !== 'folder' && this.list(change.path).length > 0) {
      throw new StoreError('failed', `${change.path} is a folder that is not empty`);
    }
    this.changes.apply(change);
    this.changedPaths.add(change.path);
    this.onChange?.(change);
  }

  restore(changes: FileChange[]): void {
    this.changes.restore(changes);
    for (const { path } of changes) this.changedPaths.add(path);
  }

  private fetchOnce(path: string): Uint8Array | undefined {
    if (!this.fetched.has(path)) this.fetched.set(path, this.fetchNow(path));
    return this.fetched.get(path);
  }
}
