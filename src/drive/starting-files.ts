import { type FileEntry, type FileStore, MAX_FILE_BYTES, nameOf, parentOf } from './file-store.ts';

/**
 * A store as it was when each folder and file was first looked at. Once `MAX_FILE_BYTES` have been kept, further
 * files are read from the store every time, so that a guest cannot fill the host's memory by reading.
 */
export class StartingFiles {
  private readonly folders = new Map<string, Map<string, FileEntry>>();
  private readonly files = new Map<string, Uint8Array | undefined>();
  private keptBytes = 0;

  constructor(private readonly store: FileStore) {}

  list(folder: string): ReadonlyMap<string, FileEntry> {
    const entries = this.folders.get(folder) ?? new Map(this.store.list(folder).map((entry) => [entry.name, entry]));
    this.folders.set(folder, entries);
    return entries;
  }

  read(path: string): Uint8Array | undefined {
    if (this.files.has(path)) return this.files.get(path);
    const isListed = this.list(parentOf(path)).get(nameOf(path))?.isFolder === false;
    const data = isListed ? this.store.read(path) : this.store.readUnlisted?.(path);
    const keptBytes = this.keptBytes + (data?.length ?? 0);
    if (keptBytes <= MAX_FILE_BYTES) {
      this.files.set(path, data);
      this.keptBytes = keptBytes;
    }
    return data;
  }

  /** Looks at all that a change to `path` will alter in the store. */
  keep(path: string): void {
    this.read(path);
    for (let folder = path; folder !== ''; folder = parentOf(folder)) this.list(folder);
    this.list('');
  }
}
