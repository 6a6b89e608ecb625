/** Finds the suites that `x16 test` is given, and reads how a source among them is to be built. */

import { closeSync, existsSync, openSync, readdirSync, readSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { BuildOptions } from '../assembler/index.ts';
import { LIMITS } from '../assembler/limits.ts';
import { FileError } from '../core/file-error.ts';
import { SOURCE_NAME } from '../core/source-bundle.ts';
import { decodeText } from '../core/text.ts';
import { looksLikeVectors } from '../suites/vectors.ts';
import { onHost, packagePath, readHostFile, statHostFile, withSlashes } from './host-files.ts';
import { findIgnoringCase, readSource } from './host-sources.ts';

export type SuiteKind = 'source' | 'prg' | 'vectors' | 'flat';

export interface SuiteFile {
  path: string;
  kind: SuiteKind;
}

const KINDS: [RegExp, SuiteKind][] = [
  [SOURCE_NAME, 'source'],
  [/\.prg$/i, 'prg'],
  [/\.json$/i, 'vectors'],
];
const OPENING_BYTES = 4096;

/** A comment such as `; test-link: ../src/maths.s`. */
const SETTING = /^[ \t]*;[ \t]*test-(link|include|config|define|drive):(.*)/gim;

const kindOf = (path: string): SuiteKind | undefined => KINDS.find(([name]) => name.test(path))?.[1];

/** The path from the current folder, if the file is below it, with `/` between its names. */
export function shortPath(path: string): string {
  const below = relative('.', path);
  return withSlashes(below.startsWith('..') ? resolve(path) : below || '.');
}

/** In order of their paths. Hidden folders, node_modules and links to folders are passed over. */
function filesBelow(folder: string): string[] {
  return onHost(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesBelow(path);
      return existsSync(path) && statHostFile(path).isFile() ? [path] : [];
    })
    .sort();
}

function openingOf(path: string): string {
  const descriptor = onHost(path, () => openSync(path, 'r'));
  const bytes = new Uint8Array(OPENING_BYTES);
  readSync(descriptor, bytes);
  closeSync(descriptor);
  return decodeText(bytes);
}

/** With `flat`, each file that is named is an image, and so is each `.bin` in a folder. */
export function findSuites(paths: readonly string[], flat: boolean): SuiteFile[] {
  const isSuite = (path: string): boolean => {
    if (flat) return /\.bin$/i.test(path);
    return kindOf(path) === 'vectors' ? looksLikeVectors(openingOf(path)) : kindOf(path) !== undefined;
  };
  const found = paths.flatMap((path) => (statHostFile(path).isDirectory() ? filesBelow(path).filter(isSuite) : [path]));
  return [...new Set(found.map(shortPath))].map((path) => {
    const kind = flat ? 'flat' : kindOf(path);
    if (!kind) throw new FileError(path, 'is not a .s, .prg or .json suite; for a 64 KB image, add --flat');
    return { path, kind };
  });
}

/** How to build a suite, and the folder that is its drive 8. */
export function describeSource(path: string): { options: BuildOptions; drive: string } {
  const beside = (written: string): string => {
    const given = written.replaceAll('\\', '/');
    const whole = isAbsolute(given) ? given : join(dirname(path), given);
    return onHost(whole, () => findIgnoringCase(whole)) ?? whole;
  };
  const settings = [...decodeText(readHostFile(path, LIMITS.bytes)).matchAll(SETTING)];
  const valuesOf = (name: string): string[] =>
    settings.flatMap(([, key, value]) => (key.toLowerCase() === name && value.trim()) || []);
  const pathsOf = (name: string): string[] => valuesOf(name).map(beside);

  const linked = pathsOf('link').flatMap((given) =>
    statHostFile(given).isDirectory() ? filesBelow(given).filter((file) => kindOf(file) === 'source') : [given],
  );
  const defines = valuesOf('define').map((text): [string, number] => {
    const [, name, digits = '1'] = /^([a-z_]\w*)(?:\s*=\s*(\S+))?$/i.exec(text) ?? [];
    const value = Number(digits.replace(/^\$/, '0x'));
    if (!name || !Number.isInteger(value)) throw new FileError(path, `test-define: ${text} is not NAME=number`);
    return [name, value];
  });
  const options = {
    sources: [...new Set([path, ...linked].map(shortPath))],
    config: pathsOf('config').map(shortPath)[0],
    includeDirs: [...pathsOf('include'), packagePath('asm', 'lib')].map(shortPath),
    defines: Object.fromEntries(defines),
    read: readSource,
  };
  return { options, drive: pathsOf('drive')[0] ?? dirname(path) };
}
