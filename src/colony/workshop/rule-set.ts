/** A named rule set, to and from the files of a folder or a zip. */
import { zipSync } from 'fflate';
import { FileError } from '../../core/file-error.ts';
import { decodeText } from '../../core/text.ts';
import { unpackZip } from '../../drive/loading/zip.ts';
import type { NamedFile } from '../../drive/memory-store.ts';
import { BUNDLED_RULES, type RuleFiles, readRuleFiles } from '../rules/files.ts';
import { rulesError } from '../rules/problems.ts';
import { FILE_NAMES, type FileName, isList, isValues } from './entries.ts';

export interface RuleSet {
  readonly name: string;
  readonly files: RuleFiles;
}

export interface OpenedSet extends RuleSet {
  /** The files that the set lacks, and has from the bundled one. */
  readonly borrowed: readonly FileName[];
}

export const BUNDLED_SET: RuleSet = { name: 'Asteroid Commander', files: BUNDLED_RULES };
export const MAX_SET_NAME = 40;

const MANIFEST = 'rule-set.json';
const VERSION = 1;
const MAX_NESTING = 16;
const MAX_ITEMS = 1000;

/** The files that belong to a set, in lower case. */
export const SET_FILES = [MANIFEST, ...FILE_NAMES.map((file) => `${file}.json`)];

/** Zips are the same from one day to the next. */
const ZIP_DATE = new Date(2000, 0, 1);

const encodeJson = (value: unknown) => new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);
const baseName = (path: string) => path.split(/[\\/]/).at(-1) ?? path;

export const zipFiles = (files: ReadonlyMap<string, Uint8Array>): Uint8Array =>
  zipSync(Object.fromEntries(files), { mtime: ZIP_DATE });

export function packRuleSet({ name, files }: RuleSet): Uint8Array {
  const texts = FILE_NAMES.map((file) => [`${file}.json`, encodeJson(files[file])] as const);
  return zipFiles(new Map([[MANIFEST, encodeJson({ version: VERSION, name })], ...texts]));
}

function whyUnwieldy(value: unknown, room = MAX_NESTING): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (room === 0) return `nests more than ${MAX_NESTING} deep`;
  // Such an object cannot be put into words, not even to say that it is wrong.
  if (Object.hasOwn(value, 'toString')) return 'has a field called toString';
  const inner = Object.values(value);
  if (inner.length > MAX_ITEMS) return `has a list of more than ${MAX_ITEMS} items`;
  return inner.map((each) => whyUnwieldy(each, room - 1)).find(Boolean);
}

/** Throws a RulesError unless the files can be edited as entries. Their fields may still be wrong. */
export function checkOutline(files: RuleFiles): void {
  for (const name of FILE_NAMES) {
    const [file, content] = [`${name}.json`, files[name]];
    const reason = whyUnwieldy(content);
    if (reason) throw rulesError({ file }, reason);
    if (isList(name) ? !Array.isArray(content) : !isValues(content)) {
      throw rulesError({ file }, isList(name) ? 'must be a list' : 'must be an object');
    }
    const odd = Array.isArray(content) ? content.findIndex((entry) => !isValues(entry)) : -1;
    if (odd >= 0) throw rulesError({ file, entry: `entry ${odd + 1}` }, 'must be an object');
  }
}

function readManifest(bytes: Uint8Array): string | undefined {
  let manifest: unknown;
  try {
    manifest = JSON.parse(decodeText(bytes));
  } catch {
    throw new FileError(MANIFEST, 'is not JSON');
  }
  if (!isValues(manifest) || typeof manifest.version !== 'number') throw new FileError(MANIFEST, 'gives no version');
  if (manifest.version > VERSION) throw new FileError(MANIFEST, `version ${manifest.version} needs a later release`);
  return typeof manifest.name === 'string' ? manifest.name : undefined;
}

/** Reads rule files, loose or in zips. `source` names them all in a message. Throws a FileError. */
export function openRuleSet(source: string, given: readonly NamedFile[]): OpenedSet {
  const unpacked = given.flatMap((file) => (/\.json$/i.test(file.path) ? [file] : unpackZip(file.path, file.data)));
  const found = new Map<string, Uint8Array>();
  for (const { path, data } of unpacked) {
    const name = baseName(path).toLowerCase();
    if (found.has(name)) throw new FileError(source, `holds more than one ${name}`);
    if (SET_FILES.includes(name)) found.set(name, data);
  }
  const borrowed = FILE_NAMES.filter((file) => !found.has(`${file}.json`));
  if (borrowed.length === FILE_NAMES.length) throw new FileError(source, 'holds no rule files, such as buildings.json');
  const manifest = found.get(MANIFEST);
  const name = (manifest && readManifest(manifest)?.trim()) || baseName(source).replace(/\.(zip|json)$/i, '');
  for (const file of borrowed) found.set(`${file}.json`, encodeJson(BUNDLED_RULES[file]));
  const files = readRuleFiles(found);
  checkOutline(files);
  return { name: name.slice(0, MAX_SET_NAME), files, borrowed };
}
