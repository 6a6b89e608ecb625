import {
  entryOf,
  type FileChange,
  type FileEntry,
  type FileStore,
  NO_DATE,
  nameOf,
  parentOf,
  StoreError,
} from './file-store.ts';

/** A file and its path, as a zip or a dropped folder gives it. */
export interface NamedFile {
  path: string;
  data: Uint8Array;
}

type Item = Exclude<FileChange, { kind: 'removed' }>;

/**
 * Files held in memory. To make them last, keep the latest change that `onChange` reports for each path, and pass
 * those to `restore` when the same files are next opened.
 */
export class MemoryStore implements FileStore {
  /** Called after each change. */
  onChange?: (change: FileChange) => void;
  private readonly folders = new Map<string, Map<string, Item>>([['', new Map()]]);

  constructor(files: Iterable<NamedFile> = []) {
    for (const { path, data } of files) this.put({ kind: 'file', path, data, modified: NO_DATE });
  }

  list(folder: string): FileEntry[] {
    return Array.from(this.folders.get(folder)?.values() ?? [], entryOf);
  }

  read(path: string): Uint8Array | undefined {
    const item = this.folders.get(parentOf(path))?.get(nameOf(path));
    return item?.kind === 'file' ? item.data : undefined;
  }

  apply(change: FileChange): void {
    if (change.kind !== 'folder' && this.folders.get(change.path)?.size) {
      throw new StoreError('failed', `${change.path} is a folder that is not empty`);
    }
    this.put(change);
    this.onChange?.(change);
  }

  /** Takes back changes that were kept from an earlier run, in any order, without reporting them again. */
  restore(changes: Iterable<FileChange>): void {
    const deepestFirst = [...changes].sort((a, b) => b.path.length - a.path.length);
    for (const change of deepestFirst) {
      if (change.kind === 'folder' || !this.folders.get(change.path)?.size) this.put(change);
    }
  }

  /** Every file, for download. */
  files(): NamedFile[] {
    return [...this.folders.values()].flatMap((items) => [...items.values()].filter((item) => item.kind === 'file'));
  }

  private put(change: FileChange): void {
    const { path } = change;
    if (change.kind !== 'folder') this.folders.delete(path);
    else if (!this.folders.has(path)) this.folders.set(path, new Map());

    const parent = parentOf(path);
    if (change.kind === 'removed') {
      this.folders.get(parent)?.delete(nameOf(path));
      return;
    }
    if (!this.folders.has(parent)) this.put({ kind: 'folder', path: parent, modified: change.modified });
    this.folders.get(parent)?.set(nameOf(path), change);
  }
}
