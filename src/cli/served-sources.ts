/** Gathers what the page's debugger needs of a program on the host: its sources, and its symbols or its recipe. */
import { extname, sep } from 'node:path';
import type { SourceBundle } from '../core/source-bundle.ts';
import { readSymbolFile } from '../debugger/symbols/symbol-file.ts';
import { sourcesNear } from './debug-symbols.ts';
import { packagePath, readHostFile } from './host-files.ts';
import type { OpenedProgram } from './open-program.ts';

/** A `.dbg` file can name any path, and only sources may leave the program's folder. */
const SOURCE_FILE = /\.(s|asm|a65|inc|mac|c|h)$/i;

const withSlashes = (path: string): string => path.replaceAll(sep, '/');

export function sourcesOf({ name, path, build, symbolFiles }: OpenedProgram): SourceBundle {
  if (build) {
    const recipe = { sources: [withSlashes(path)], includeDirs: [withSlashes(packagePath('asm', 'lib'))] };
    return { files: Array.from(build.files, ([file, data]) => ({ path: file, data })), recipes: { [name]: recipe } };
  }
  if (extname(path).toLowerCase() === '.zip') return { files: [{ path, data: readHostFile(path) }], recipes: {} };

  const files = symbolFiles.slice(0, 1).map(({ name, data }) => ({ path: name, data }));
  const [symbols] = files;
  const read = sourcesNear(path);
  const gather = (file: string): undefined => {
    const data = SOURCE_FILE.test(file) && read(file);
    if (data) files.push({ path: file, data });
  };
  try {
    if (symbols) readSymbolFile(symbols.path, symbols.data, gather);
  } catch {
    // The page reads the same file, and says what is wrong with it.
  }
  return { files, recipes: {} };
}
