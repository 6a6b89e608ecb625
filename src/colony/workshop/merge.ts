/** Merges two rule sets. Entries that share an id and differ are clashes, each of which needs an answer. */
import type { RuleFiles } from '../rules/files.ts';
import { asSecond } from './edits.ts';
import {
  entriesOf,
  FILE_NAMES,
  type FileName,
  fieldsOfFile,
  fixedIds,
  freshId,
  idsInUse,
  isList,
  isValues,
  type Values,
  withEntries,
} from './entries.ts';
import { renameId } from './references.ts';

/** With `both`, theirs comes in under a new id. */
export type Answer = 'both' | 'ours' | 'theirs';

export interface Clash {
  readonly file: FileName;
  /** The settings have none. */
  readonly id?: string;
  /** The fields that differ. */
  readonly fields: readonly string[];
  /** The first loses least. */
  readonly answers: readonly Answer[];
}

/** The same for equal values, whatever the order of their keys. */
const canonical = (value: unknown) =>
  JSON.stringify(value, (_, inner) =>
    isValues(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );

function differences(file: FileName, ours: Values, theirs: Values): string[] {
  const usual = (name: string) => fieldsOfFile(file).find((field) => field.name === name)?.default;
  return Object.keys({ ...ours, ...theirs }).filter(
    (name) => canonical(ours[name] ?? usual(name)) !== canonical(theirs[name] ?? usual(name)),
  );
}

/** The entry of `entries` that `entry` would stand in place of. */
const twinOf = (file: FileName, entry: Values, entries: readonly Values[]) =>
  isList(file) ? entries.find(({ id }) => typeof id === 'string' && id === entry.id) : entries[0];

export function findClashes(ours: RuleFiles, theirs: RuleFiles): Clash[] {
  return FILE_NAMES.flatMap((file) =>
    entriesOf(theirs, file).flatMap((entry): Clash[] => {
      const twin = twinOf(file, entry, entriesOf(ours, file));
      const fields = twin ? differences(file, twin, entry) : [];
      const answers: Answer[] = isList(file) && !fixedIds(file) ? ['both', 'ours', 'theirs'] : ['ours', 'theirs'];
      return fields.length > 0 ? [{ file, id: isList(file) ? String(entry.id) : undefined, fields, answers }] : [];
    }),
  );
}

/** `answers` go with the clashes of `findClashes`, in order. */
export function mergeRules(ours: RuleFiles, theirs: RuleFiles, answers: readonly Answer[]): RuleFiles {
  const clashes = findClashes(ours, theirs).map((clash, index) => ({ ...clash, answer: answers[index] }));
  const incoming = clashes.reduce((files, { file, id, answer }) => {
    if (answer !== 'both' || id === undefined) return files;
    return renameId(files, file, id, freshId(id, [...idsInUse(ours, file), ...idsInUse(files, file)]));
  }, theirs);

  return FILE_NAMES.reduce((merged, file) => {
    const [own, other] = [entriesOf(ours, file), entriesOf(incoming, file)];
    const yields = (entry: Values) =>
      clashes.some(
        (clash) => clash.file === file && clash.answer === 'theirs' && (!isList(file) || clash.id === entry.id),
      );
    const kept = own.map((entry) => (yields(entry) ? (twinOf(file, entry, other) ?? entry) : entry));
    const added = other.filter((entry) => !twinOf(file, entry, own));
    const hasHeadquarters = kept.some(({ role }) => role === 'headquarters');
    return withEntries(merged, file, [...kept, ...(hasHeadquarters ? added.map(asSecond) : added)]);
  }, ours);
}
