/** Drive 8 as `x16 play` or a static host serves it. The folder is read on demand and never written: changes lie over it. */

import {
  type FileChange,
  type FileEntry,
  type FileStore,
  joinPath,
  MAX_FILE_BYTES,
  StoreError,
} from '../../src/drive/file-store.ts';
import { MemoryStore } from '../../src/drive/memory-store.ts';

/** Gets the bytes at a path of the drive, or undefined if there are none. */
export type FetchNow = (path: string) => Uint8Array | undefined;

/** The drive is synchronous, and a worker may block. */
export function fetchNowFrom(driveUrl: string, { refusesPages = false } = {}): FetchNow {
  return (path) => {
    const request = new XMLHttpRequest();
    request.open('GET', driveUrl + path.split('/').map(encodeURIComponent).join('/'), false);
    request.responseType = 'arraybuffer';
    try {
      request.send();
    } catch {
      return undefined;
    }
    if (request.status !== 200 || request.response.byteLength > MAX_FILE_BYTES) return undefined;
    if (refusesPages && request.getResponseHeader('content-type')?.startsWith('text/html')) return undefined;
    return new Uint8Array(request.response);
  };
}

export class ServedStore implements FileStore {
  onChange?: (change: FileChange) => void;
  private readonly changes = new MemoryStore();
  protected readonly changedPaths = new Set<string>();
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

/** A static host lists nothing and minds letter case, so a file is asked for in the spellings that people use. */
export class StaticHostStore extends ServedStore {
  constructor(fetchNow: FetchNow) {
    super((path) => (path.split('/').every(isVisibleName) ? fetchNow(path) : undefined));
  }

  readUnlisted(path: string): Uint8Array | undefined {
    const upper = path.toUpperCase();
    if ([...this.changedPaths].some((changed) => changed.toUpperCase() === upper)) return undefined;
    for (const spelling of [path, upper, path.toLowerCase()]) {
      const data = this.read(spelling);
      if (data) return data;
    }
    return undefined;
  }
}

function isVisibleName(name: string): boolean {
  return name !== '' && !name.startsWith('.');
}
