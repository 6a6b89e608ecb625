import { closeSync, fchmodSync, fsyncSync, openSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Starts the name of a file that is still being written. */
export const PARTIAL_PREFIX = '.x16-partial-';

const PERMISSIONS = 0o777;

/** A file that is written under another name, so that the old one stays whole until the new one is on the disk. */
export class Replacement {
  readonly descriptor: number;
  private readonly partial: string;
  private isOpen = true;

  constructor(private readonly path: string) {
    this.partial = join(dirname(path), PARTIAL_PREFIX + crypto.randomUUID());
    const mode = statSync(path, { throwIfNoEntry: false })?.mode;
    this.descriptor = openSync(this.partial, 'wx', mode);
    try {
      // The umask has taken bits that the old file had.
      if (mode !== undefined) fchmodSync(this.descriptor, mode & PERMISSIONS);
    } catch {
      // Some disks, such as FAT ones, keep no permissions.
    }
  }

  finish(): void {
    fsyncSync(this.descriptor);
    this.close();
    renameSync(this.partial, this.path);
  }

  /** Leaves the old file as it was. After `finish`, it does nothing. */
  discard(): void {
    try {
      this.close();
    } finally {
      rmSync(this.partial, { force: true });
    }
  }

  private close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    closeSync(this.descriptor);
  }
}

export function replaceFile(path: string, data: Uint8Array): void {
  const replacement = new Replacement(path);
  try {
    writeFileSync(replacement.descriptor, data);
    replacement.finish();
  } finally {
    replacement.discard();
  }
}
