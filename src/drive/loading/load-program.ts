/** Makes a `Program` of what a user hands over: one file, a zip, or the files of a folder. */
import { FileError } from '../../core/file-error.ts';
import { MemoryImage } from '../../devices/sd/block-store.ts';
import { type FileStore, isPlainName, NO_DATE, nameOf, parentOf } from '../file-store.ts';
import { MemoryStore, type NamedFile } from '../memory-store.ts';
import type { Program } from '../program.ts';
import { loadNvram, nvramName, readCartridge } from './cartridge-file.ts';
import { checkPrg, fileKind } from './file-kind.ts';
import { findMainFile } from './main-file.ts';
import { mountImage } from './sd-image.ts';
import { unpackZip } from './zip.ts';

const MAX_PATH_DEPTH = 32;
/** What file managers leave in folders and zips. */
const LITTER = /^(__MACOSX|\.DS_Store|\._.*|Thumbs\.db)$/i;

export interface LoadOptions {
  /** The path of the file to start, as a `SeveralProgramsError` offers it. */
  main?: string;
  /** Called with drive 8's files before the program is read, to put back what an earlier run saved. */
  prepare?: (files: MemoryStore, name: string) => void;
}

/** Drive 8 is the folder that the main file is in. */
export function loadProgram(given: NamedFile[], { main, prepare }: LoadOptions = {}): Program<MemoryStore> {
  const [only] = given.length === 1 ? given : [];
  const isZip = only !== undefined && fileKind(only.path, only.data) === 'zip';
  const source = only?.path ?? commonFolder(given) ?? 'the files';
  if (only?.data.length === 0) throw new FileError(source, 'is empty');

  const all = tidy(source, isZip ? unpackZip(source, only.data) : given);
  const path = main ?? (only && !isZip && all.length === 1 ? all[0].path : findMainFile(source, storeOf(all, '')));
  const bytes = all.find((file) => file.path === path)?.data;
  if (!bytes) throw new FileError(source, `holds no ${path}`);
  const files = storeOf(all, parentOf(path));
  prepare?.(files, nameOf(path));
  return readProgram(isZip ? `${source}: ${path}` : path, bytes, files);
}

/** The program in one file, with `files` as drive 8. */
export function readProgram<Files extends FileStore>(path: string, bytes: Uint8Array, files: Files): Program<Files> {
  const name = path.replace(/^.*([/\\]|: )/, '');
  switch (fileKind(name, bytes)) {
    case 'prg':
      return { name, files, prg: checkPrg(path, bytes) };
    case 'sd-image':
      return { name, files, sdCard: mountImage(path, new MemoryImage(bytes)) };
    case 'cartridge': {
      const cartridge = readCartridge(path, bytes);
      const saved = files.read(nvramName(name));
      if (saved) loadNvram(cartridge, nvramName(name), saved);
      return { name, files, cartridge };
    }
    case 'rom':
      throw new FileError(path, 'is a system ROM image, not a program');
    default:
      throw new FileError(
        path,
        bytes.length === 0 ? 'is empty' : 'is not a PRG, a zip, a cartridge or an SD card image',
      );
  }
}

function commonFolder(files: NamedFile[]): string | undefined {
  const tops = new Set(files.map(({ path }) => path.split('/').find((name) => name !== '')));
  return tops.size === 1 ? [...tops][0] : undefined;
}

/** The files with plain relative paths, less the litter. A folder keeps its closing `/`. */
function tidy(source: string, files: NamedFile[]): NamedFile[] {
  return files.flatMap(({ path, data }) => {
    const names = path.split(/[/\\]/).filter((name) => name !== '' && name !== '.');
    if (names.length > MAX_PATH_DEPTH) throw new FileError(source, `has folders more than ${MAX_PATH_DEPTH} deep`);
    if (!names.every(isPlainName)) throw new FileError(source, `has a path that leads outside it: ${path}`);
    if (names.length === 0 || names.some((name) => LITTER.test(name))) return [];
    return [{ path: names.join('/') + (/[/\\]$/.test(path) ? '/' : ''), data }];
  });
}

function storeOf(files: NamedFile[], root: string): MemoryStore {
  const prefix = root === '' ? '' : `${root}/`;
  const inside = files
    .filter(({ path }) => path.startsWith(prefix) && path !== prefix)
    .map(({ path, data }) => ({ path: path.slice(prefix.length), data }));
  const store = new MemoryStore(inside.filter(({ path }) => !path.endsWith('/')));
  const folders = inside.filter(({ path }) => path.endsWith('/'));
  store.restore(folders.map(({ path }) => ({ kind: 'folder', path: parentOf(path), modified: NO_DATE })));
  return store;
}
