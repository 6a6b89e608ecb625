/** A rule set as files: the bundled one, and reading others. Nothing here checks what the files say. */
import buildings from '../../../rules/buildings.json' with { type: 'json' };
import designs from '../../../rules/designs.json' with { type: 'json' };
import difficulties from '../../../rules/difficulties.json' with { type: 'json' };
import goods from '../../../rules/goods.json' with { type: 'json' };
import icons from '../../../rules/icons.json' with { type: 'json' };
import recipes from '../../../rules/recipes.json' with { type: 'json' };
import scenarios from '../../../rules/scenarios.json' with { type: 'json' };
import settings from '../../../rules/settings.json' with { type: 'json' };
import technologies from '../../../rules/technologies.json' with { type: 'json' };
import terrain from '../../../rules/terrain.json' with { type: 'json' };
import units from '../../../rules/units.json' with { type: 'json' };
import { decodeText } from '../../core/text.ts';
import { rulesError } from './problems.ts';

const bundled = {
  goods,
  recipes,
  buildings,
  terrain,
  technologies,
  units,
  difficulties,
  scenarios,
  settings,
  designs,
  icons,
};

/** Each file's JSON, by its name without `.json`. */
export type RuleFiles = Readonly<Record<keyof typeof bundled, unknown>>;

export const BUNDLED_RULES: RuleFiles = bundled;

const MAX_FILE_BYTES = 1 << 20;

function parse(file: string, bytes: Uint8Array | undefined): unknown {
  if (!bytes) throw rulesError({ file }, 'the file is missing');
  if (bytes.length > MAX_FILE_BYTES) throw rulesError({ file }, 'the file is larger than 1 MB');
  try {
    return JSON.parse(decodeText(bytes));
  } catch (error) {
    throw rulesError({ file }, `not JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}

/** Finds the files by name, in any letter case and any folder. Throws a RulesError. */
export function readRuleFiles(files: ReadonlyMap<string, Uint8Array>): RuleFiles {
  const byName = new Map([...files].map(([path, bytes]) => [path.toLowerCase().split(/[\\/]/).at(-1), bytes]));
  const read = (name: string) => [name, parse(`${name}.json`, byName.get(`${name}.json`))];
  return Object.fromEntries(Object.keys(bundled).map(read));
}
