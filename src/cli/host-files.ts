/** Reading and writing the host's files, with failures put in plain words. */
import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FileError } from '../core/file-error.ts';
import { MAX_FILE_BYTES } from '../drive/file-store.ts';

/** Starts the name of a file that is still being written. */
export const PARTIAL_PREFIX = '.x16-partial-';

const REASONS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EISDIR: 'is a folder, not a file',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'is on a read-only disk',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  ENOTEMPTY: 'the folder is not empty',
};

export function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

export function hostError(path: string, error: unknown): FileError {
  if (error instanceof FileError) return error;
  return new FileError(path, REASONS[errorCode(error)] ?? (error as Error).message);
}

/** Reports a failure that does not end the run. */
export function warn(error: FileError): void {
  process.stderr.write(`x16: ${error.message}\n`);
}

/** Runs a file operation, and turns its failure into a `FileError`. */
export function onHost<Result>(path: string, operation: () => Result): Result {
  try {
    return operation();
  } catch (error) {
    throw hostError(path, error);
  }
}

export function statHostFile(path: string): Stats {
  return onHost(path, () => statSync(path));
}

/** `maxBytes` is a whole number of megabytes. */
export function readHostFile(path: string, maxBytes = MAX_FILE_BYTES): Uint8Array {
  const stats = statHostFile(path);
  if (!stats.isFile()) throw new FileError(path, stats.isDirectory() ? REASONS.EISDIR : 'is not an ordinary file');
  if (stats.size > maxBytes) throw new FileError(path, `is larger than ${maxBytes >> 20} MB`);
  // A Buffer's `slice` does not copy, so it must not pass for a plain array.
  const { buffer, byteOffset, length } = onHost(path, () => readFileSync(path));
  return new Uint8Array(buffer, byteOffset, length);
}

export function readNonEmptyFile(path: string, maxBytes?: number): Uint8Array {
  const bytes = readHostFile(path, maxBytes);
  if (bytes.length === 0) throw new FileError(path, 'is empty');
  return bytes;
}

/** The old file stays whole until the new one is wholly on the disk. */
export function writeAtomically(path: string, data: Uint8Array): void {
  const partial = join(dirname(path), PARTIAL_PREFIX + crypto.randomUUID());
  const descriptor = openSync(partial, 'wx', statSync(path, { throwIfNoEntry: false })?.mode);
  try {
    try {
      writeFileSync(descriptor, data);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(partial, path);
  } catch (error) {
    rmSync(partial, { force: true });
    throw error;
  }
}

/** A host path as the assembler and the page spell it. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** A path inside this package, whether it is run from its sources or from its build. */
export function packagePath(...names: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, ...names);
}
