/** Opens whatever a subcommand is given as its program. */
import { existsSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { FileError } from '../core/file-error.ts';
import type { FileStore } from '../drive/file-store.ts';
import { LayeredStore } from '../drive/layered-store.ts';
import { fileKind, kindOfName } from '../drive/loading/file-kind.ts';
import { loadProgram, readProgram } from '../drive/loading/load-program.ts';
import { findMainFile } from '../drive/loading/main-file.ts';
import { MemoryStore } from '../drive/memory-store.ts';
import type { Program } from '../drive/program.ts';
import { packagePath, readHostFile, statHostFile, warn } from './host-files.ts';
import { HostFolder } from './host-folder.ts';
import { openImage } from './host-image.ts';

const BUNDLED = ['asteroid', 'spacetag'];
/** The one that says more comes first. */
const SYMBOL_EXTENSIONS = ['.dbg', '.lbl', '.sym'];

export interface OpenedProgram extends Program {
  /** The file on the host that it came from: the PRG, source, zip, cartridge or image. */
  path: string;
  /** The symbol files beside it that share its name. */
  symbolFiles: { name: string; data: Uint8Array }[];
}

export interface OpenOptions {
  /**
   * The folder to use as drive 8. A bundled or zipped program keeps its own files, and this takes what it saves,
   * which otherwise lasts only for the run.
   */
  fsroot?: string;
}

/** `given` is a PRG, an assembly source, a folder, a zip, a cartridge, an SD image, or a bundled program's name. */
export function openProgram(given: string, { fsroot }: OpenOptions = {}): OpenedProgram {
  const chosenRoot = fsroot === undefined ? undefined : new HostFolder(fsroot, warn);
  const keptApart = (own: FileStore): FileStore => new LayeredStore(own, chosenRoot ?? new MemoryStore());
  const isBundled = BUNDLED.includes(given.toLowerCase()) && !existsSync(given);
  const path = mainFileOf(isBundled ? packagePath('roms', given.toLowerCase()) : given);
  const name = basename(path);
  const beside = new HostFolder(dirname(path), warn);
  const isInPackage = BUNDLED.some((bundled) => resolve(dirname(path)) === packagePath('roms', bundled));
  const files = isInPackage ? keptApart(beside) : (chosenRoot ?? beside);

  if (kindOfName(name) === 'sd-image') return { name, files, sdCard: openImage(path), path, symbolFiles: [] };
  const bytes = readHostFile(path);
  const kind = fileKind(name, bytes);
  if (kind === 'sd-image') return { name, files, sdCard: openImage(path), path, symbolFiles: [] };
  if (kind === 'zip') {
    const zipped = loadProgram([{ path: name, data: bytes }]);
    const own = zipped.files.read(zipped.name) ?? bytes;
    return {
      ...readProgram(zipped.name, own, keptApart(zipped.files)),
      path,
      symbolFiles: symbolsFor(zipped.name, zipped.files),
    };
  }
  return { ...readProgram(path, bytes, files), path, symbolFiles: symbolsFor(name, beside) };
}

function mainFileOf(path: string): string {
  if (!statHostFile(path).isDirectory()) return path;
  try {
    return join(path, findMainFile(resolve(path), new HostFolder(path)));
  } catch (error) {
    throw error instanceof FileError ? new FileError(path, error.reason) : error;
  }
}

function symbolsFor(name: string, folder: FileStore): OpenedProgram['symbolFiles'] {
  const stems = [basename(name, extname(name)), name];
  const entries = folder.list('');
  return SYMBOL_EXTENSIONS.flatMap((extension) => {
    const wanted = stems.map((stem) => (stem + extension).toLowerCase());
    const entry = entries.find((other) => wanted.includes(other.name.toLowerCase()));
    const data = entry && folder.read(entry.name);
    return data ? [{ name: entry.name, data }] : [];
  });
}
