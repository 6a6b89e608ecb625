/**
 * A folder of the host as drive 8. It shows ordinary files and folders, and links to files that are inside it.
 * Any other link, and anything such as a pipe or a device, can be neither seen nor written through.
 */
import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  type Stats,
  unlinkSync,
} from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { FileError } from '../core/file-error.ts';
import {
  type FileChange,
  type FileEntry,
  type FileStore,
  nameOf,
  parentOf,
  StoreError,
  type StoreFault,
} from '../drive/file-store.ts';
import { errorCode, hostError, onHost, readHostFile, statHostFile } from './host-files.ts';
import { isHostName } from './host-names.ts';
import { replaceFile } from './replacement.ts';

const MILLISECONDS_PER_MINUTE = 60_000;

const FAULTS: Record<string, StoreFault> = {
  ENOSPC: 'full',
  EDQUOT: 'full',
  EFBIG: 'full',
  EACCES: 'protected',
  EPERM: 'protected',
  EROFS: 'protected',
};

export class HostFolder implements FileStore {
  readonly root: string;
  /** A guest may try the same thing in a loop. */
  private lastFailure = '';

  constructor(
    folder: string,
    /** Told why a change failed, since the guest gets only a status code, and may not look at it. */
    private readonly onFailure?: (error: FileError) => void,
  ) {
    if (!statHostFile(folder).isDirectory()) throw new FileError(folder, 'is not a folder');
    this.root = onHost(folder, () => realpathSync(folder));
  }

  list(folder: string): FileEntry[] {
    const hostFolder = this.findFolder(folder);
    if (hostFolder === undefined) return [];
    const names = orUndefined(() => readdirSync(hostFolder)) ?? [];
    return names.flatMap((name) => {
      const stats = this.findEntry(hostFolder, name)?.stats;
      if (!stats) return [];
      const modified = stats.mtime.getTime() - stats.mtime.getTimezoneOffset() * MILLISECONDS_PER_MINUTE;
      return [{ name, isFolder: stats.isDirectory(), size: stats.isFile() ? stats.size : 0, modified }];
    });
  }

  read(path: string): Uint8Array | undefined {
    const hostFolder = this.findFolder(parentOf(path));
    const entry = hostFolder === undefined ? undefined : this.findEntry(hostFolder, nameOf(path));
    return entry && orUndefined(() => readHostFile(entry.target));
  }

  apply(change: FileChange): void {
    try {
      if (change.kind === 'removed') this.remove(change.path);
      else if (change.kind === 'folder') this.makeFolder(change.path);
      else this.write(change.path, change.data);
    } catch (error) {
      const failure = hostError(join(this.root, change.path), error);
      if (failure.message !== this.lastFailure) this.onFailure?.(failure);
      this.lastFailure = failure.message;
      throw new StoreError(FAULTS[errorCode(error)] ?? 'failed', failure.message);
    }
  }

  private write(path: string, data: Uint8Array): void {
    const hostFolder = this.makeFolder(parentOf(path));
    const existing = this.findEntry(hostFolder, nameOf(path));
    // Renaming over a file takes no leave to write it, so that has to be asked for.
    if (existing) accessSync(existing.target, constants.W_OK);
    replaceFile(existing?.target ?? freePath(hostFolder, nameOf(path)), data);
  }

  private makeFolder(path: string): string {
    const found = this.findFolder(path);
    if (found !== undefined) return found;
    const made = freePath(this.makeFolder(parentOf(path)), nameOf(path));
    mkdirSync(made);
    return made;
  }

  private remove(path: string): void {
    const hostFolder = this.findFolder(parentOf(path));
    if (hostFolder === undefined) return;
    const stats = this.findEntry(hostFolder, nameOf(path))?.stats;
    if (stats) (stats.isDirectory() ? rmdirSync : unlinkSync)(join(hostFolder, nameOf(path)));
  }

  private findFolder(path: string): string | undefined {
    let hostFolder = this.root;
    for (const name of path === '' ? [] : path.split('/')) {
      if (!this.findEntry(hostFolder, name)?.stats.isDirectory()) return undefined;
      hostFolder = join(hostFolder, name);
    }
    return hostFolder;
  }

  /** Every path that is used passes through here, a name at a time. */
  private findEntry(hostFolder: string, name: string): { target: string; stats: Stats } | undefined {
    if (!isHostName(name)) return undefined;
    return orUndefined(() => {
      const path = join(hostFolder, name);
      const own = lstatSync(path);
      if (!own.isSymbolicLink()) return own.isFile() || own.isDirectory() ? { target: path, stats: own } : undefined;
      const target = realpathSync(path);
      const fromRoot = relative(this.root, target);
      const stats = lstatSync(target);
      return stats.isFile() && !isAbsolute(fromRoot) && fromRoot.split(sep)[0] !== '..' ? { target, stats } : undefined;
    });
  }
}

/** The path for a new entry. The name must not be taken, even by something that the drive does not show. */
function freePath(hostFolder: string, name: string): string {
  const path = join(hostFolder, name);
  if (isHostName(name) && !lstatSync(path, { throwIfNoEntry: false })) return path;
  throw new FileError(path, 'is something that drive 8 may not replace');
}

/** What the host will not show, such as a folder without permission, is simply not there for the guest. */
function orUndefined<Result>(look: () => Result): Result | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
