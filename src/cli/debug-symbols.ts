/** Finds the symbols and sources for a program and for the firmware. */
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { build } from '../assembler/index.ts';
import { FileError } from '../core/file-error.ts';
import type { ReadSource } from '../debugger/symbols/dbg-file.ts';
import { type DebugInfo, infoFromBuild } from '../debugger/symbols/debug-info.ts';
import { readSymbolFile } from '../debugger/symbols/symbol-file.ts';
import { isOwnFirmware } from '../machine/firmware.ts';
import { findAsmPrograms } from './asm-programs.ts';
import { onHost, packagePath, readHostFile, warn } from './host-files.ts';
import { findIgnoringCase } from './host-sources.ts';
import type { OpenedProgram } from './open-program.ts';

/** A `.dbg` file names sources from where the tools ran, which is often a folder or two above it. */
const FOLDERS_SEARCHED = ['.', '..', '../..'];

export function firmwareSymbols(rom: Uint8Array): DebugInfo | undefined {
  return isOwnFirmware(rom) ? bundledSymbols('firmware', rom) : undefined;
}

/** A symbol file that only happens to lie beside the program is warned of if it is bad, and left out. */
export function programSymbols({ build, path, prg, symbolFiles }: OpenedProgram): DebugInfo | undefined {
  if (build) return infoFromBuild(build);
  const bundled = findAsmPrograms().find(({ name }) => packagePath('roms', name) === resolve(dirname(path)));
  const info = bundled && prg && bundledSymbols(bundled.name, prg);
  if (info) return info;
  const [first, ...others] = symbolFiles.flatMap(({ name, data }) => {
    try {
      return [readSymbolFile(name, data, sourcesNear(path))];
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      warn(error);
      return [];
    }
  });
  if (!first) return undefined;
  // Only the label file names the routines of a library that was built with no debug information.
  const named = new Set(first.symbols.filter(({ kind }) => kind === 'label').map(({ value }) => value));
  const extra = others.flatMap(({ symbols }) => symbols).filter(({ value }) => !named.has(value));
  return { ...first, symbols: [...first.symbols, ...extra] };
}

export function openSymbolFile(path: string): DebugInfo {
  return readSymbolFile(path, readHostFile(path), sourcesNear(path));
}

/** Assembles a folder of asm/. If that no longer gives the bytes that are running, its lines would mislead. */
function bundledSymbols(name: string, running: Uint8Array): DebugInfo | undefined {
  const program = findAsmPrograms().find((other) => other.name === name);
  const result = program && build(program.options);
  const bytes = result?.outputs.at(0)?.bytes;
  if (result && bytes?.every((byte, i) => byte === running[i])) return infoFromBuild(result);
  warn(new FileError(`asm/${name}`, 'does not build to what is running, so its sources are left out'));
  return undefined;
}

/** Reads the sources that the symbol file at `path` names. `admits` is asked about each file that is found. */
export function sourcesNear(path: string, admits = (_found: string) => true): ReadSource {
  return (source) => {
    const beside = FOLDERS_SEARCHED.map((folder) => join(dirname(path), folder, source));
    const moved = join(dirname(path), source.slice(source.lastIndexOf('/') + 1));
    for (const candidate of isAbsolute(source) ? [source, moved] : [...beside, source]) {
      const bytes = readIfPossible(candidate, admits);
      if (bytes) return bytes;
    }
    return undefined;
  };
}

/** A source that cannot be read is only a source that cannot be shown. */
function readIfPossible(path: string, admits: (found: string) => boolean): Uint8Array | undefined {
  try {
    const found = onHost(path, () => findIgnoringCase(path));
    return found !== undefined && admits(found) ? readHostFile(found) : undefined;
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}
