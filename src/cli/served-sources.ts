/**
 * Gathers what the page's debugger needs of a program on the host: its sources, and its symbols or its recipe.
 * A `.dbg` file or an `.include` can name any path, so sources are served only from folders that the user has named.
 */
import { realpathSync } from 'node:fs';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { formatDbg } from '../assembler/index.ts';
import { FileError } from '../core/file-error.ts';
import type { SourceBundle } from '../core/source-bundle.ts';
import { readSymbolFile } from '../debugger/symbols/symbol-file.ts';
import { sourcesNear, symbolFilesOf } from './debug-symbols.ts';
import { onHost, packagePath, readHostFile, statHostFile, warn, withSlashes } from './host-files.ts';
import { findIgnoringCase } from './host-sources.ts';
import type { OpenedProgram } from './open-program.ts';

const SOURCE_FILE = /\.(s|asm|a65|inc|mac|c|h)$/i;
const FOLDERS_IN_HINT = 3;

type Origin = Pick<OpenedProgram, 'name' | 'path' | 'isZip' | 'build' | 'folder'>;

const realPath = (path: string): string => onHost(path, () => realpathSync(path));

export class ServedSources {
  private readonly folders: string[];
  private readonly mentioned = new Set<string>();

  /** `folders` are served as well as the program's own. */
  constructor(folders: readonly (string | undefined)[]) {
    this.folders = [...folders, packagePath('asm', 'lib')].flatMap((folder) => {
      if (folder === undefined) return [];
      if (!statHostFile(folder).isDirectory()) throw new FileError(folder, 'is not a folder');
      return [realPath(folder)];
    });
  }

  /** Says in the terminal, once for each folder, where it has left sources out. */
  of(program: Origin): SourceBundle {
    const folders = [...this.folders, realPath(dirname(program.path))];
    const withheld = new Set<string>();
    const bundle = gather(program, (path) => {
      const real = realPath(findIgnoringCase(path) ?? path);
      const isServed = folders.some((folder) => isWithin(folder, real));
      if (!isServed && !this.mentioned.has(dirname(real))) withheld.add(dirname(real));
      return isServed;
    });
    for (const folder of withheld) this.mentioned.add(folder);
    const flags = [...withheld].slice(0, FOLDERS_IN_HINT).map((folder) => `--sources ${relative('.', folder) || '.'}`);
    if (flags.length > 0) {
      warn(new FileError(program.path, `has sources outside its folder: to debug with them, add ${flags.join(' ')}`));
    }
    return bundle;
  }
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

function gather({ name, path, isZip, build, folder }: Origin, admits: (path: string) => boolean): SourceBundle {
  if (build) {
    const files = Array.from(build.files, ([file, data]) => ({ path: file, data })).filter(({ path }) => admits(path));
    const recipe = { sources: [withSlashes(path)], includeDirs: [withSlashes(packagePath('asm', 'lib'))] };
    if (files.length === build.files.size) return { files, recipes: { [name]: recipe } };
    // The page cannot assemble it without the rest, so it gets the result.
    return {
      files: [...files, { path: `${name}.dbg`, data: new TextEncoder().encode(formatDbg(build)) }],
      recipes: {},
    };
  }
  if (isZip) return { files: [{ path, data: readHostFile(path) }], recipes: {} };

  const files = symbolFilesOf({ name, folder })
    .slice(0, 1)
    .map(({ name, data }) => ({ path: name, data }));
  const [symbols] = files;
  const read = sourcesNear(path, admits);
  const collect = (file: string): undefined => {
    const data = SOURCE_FILE.test(file) && read(file);
    if (data) files.push({ path: file, data });
  };
  try {
    if (symbols) readSymbolFile(symbols.path, symbols.data, collect);
  } catch {
    // The page reads the same file, and says what is wrong with it.
  }
  return { files, recipes: {} };
}
