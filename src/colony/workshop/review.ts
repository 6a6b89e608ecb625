/** All that can be said of a rule set without building its asteroids: quick enough to follow each edit. */
import { compileDesign, type Design, DesignError } from '../designs.ts';
import { Palette } from '../palette.ts';
import { checkRules, type Rules } from '../rules/check.ts';
import { compileRules } from '../rules/compile.ts';
import type { RuleFiles } from '../rules/files.ts';
import { type Problem, RulesError } from '../rules/problems.ts';
import { compileRecords } from '../rules/records.ts';
import { recordName } from './drawing.ts';
import { entriesOf, isValues, type Values } from './entries.ts';

export interface Review {
  readonly problems: readonly Problem[];
  /** Present unless a field is wrong. */
  readonly rules?: Rules;
}

export const hasErrors = (problems: readonly Problem[]): boolean =>
  problems.some(({ severity }) => severity === 'error');

/** Such as `1 error, 2 warnings`. */
export function countProblems(problems: readonly Problem[]): string {
  const counted = (noun: Problem['severity']) => {
    const count = problems.filter(({ severity }) => severity === noun).length;
    return `${count} ${noun}${count === 1 ? '' : 's'}`;
  };
  return `${counted('error')}, ${counted('warning')}`;
}

function problemsOf(compile: () => unknown): readonly Problem[] {
  try {
    compile();
    return [];
  } catch (error) {
    if (error instanceof RulesError) return error.problems;
    throw error;
  }
}

/** An entry of designs.json with its defaults. Throws a DesignError if it is wrong in itself. */
export function asDesign({ name = 'Unnamed', type = 0, level = 1, colours, sectors }: Values): Design {
  const isText = (value: unknown) => typeof value === 'string';
  const isColour = (colour: unknown) =>
    isValues(colour) &&
    isText(colour.day) &&
    [colour.night, colour.dayWindows, colour.nightWindows].every((hue) => hue === undefined || isText(hue));
  if (
    !isValues(colours) ||
    !Object.values(colours).every(isColour) ||
    !Array.isArray(sectors) ||
    !sectors.every(isText)
  ) {
    throw new DesignError(String(name), 'it must have colours, each with a day value, and a list of sectors');
  }
  const design = { name: String(name), type: Number(type), level: Number(level), colours, sectors } as Design;
  compileDesign({ ...design, name: recordName(design.name) }, new Palette());
  return design;
}

function whyWrong(entry: Values): string | undefined {
  try {
    asDesign(entry);
    return undefined;
  } catch (error) {
    if (error instanceof DesignError) return error.reason;
    throw error;
  }
}

export function reviewRules(files: RuleFiles): Review {
  const { rules, problems } = checkRules(files);
  if (!rules) return { problems };
  const compiled = [
    ...problemsOf(() => compileRecords(rules, new Palette())),
    ...problemsOf(() => compileRules(rules, new Uint8Array())),
  ];
  // The compiler stops at the first wrong design, and never sees those that no building uses.
  const others = entriesOf(files, 'designs').flatMap((design): Problem[] => {
    const [message, entry] = [whyWrong(design), String(design.id)];
    const isKnown = compiled.some((problem) => problem.file === 'designs.json' && problem.entry === entry);
    return message && !isKnown ? [{ file: 'designs.json', entry, severity: 'warning', message }] : [];
  });
  return { rules, problems: [...compiled, ...problems, ...others] };
}

/**
 * The designs that share the game's palette, in its order and under its names, and where the design at `shown` is among
 * them. If no building uses that one, it comes last. Wrong designs are left out, so that the others can still be shown.
 */
export function sharingPalette(files: RuleFiles, shown: number): { designs: Design[]; index: number } {
  const all = entriesOf(files, 'designs');
  const users = [...entriesOf(files, 'buildings'), { id: 'construction', name: 'Construction' } as Values];
  const uses = users.map(({ id, design = id, name }) => ({ entry: all.find((other) => other.id === design), name }));
  if (!uses.some(({ entry }) => entry === all[shown])) uses.push({ entry: all[shown], name: all[shown]?.name });
  const sound = uses.flatMap(({ entry, name }) => (entry && !whyWrong(entry) ? [{ entry, name }] : []));
  return {
    designs: sound.map(({ entry, name }) => ({ ...asDesign(entry), name: recordName(String(name ?? '')) })),
    index: sound.findIndex(({ entry }) => entry === all[shown]),
  };
}

/** The palette entries that these designs leave, or the first design that does not fit and why. */
export function paletteRoom(designs: readonly Design[]): { free: Palette['free']; overflow?: DesignError } {
  const palette = new Palette();
  try {
    for (const design of designs) compileDesign(design, palette);
    return { free: palette.free };
  } catch (error) {
    if (error instanceof DesignError) return { free: palette.free, overflow: error };
    throw error;
  }
}
