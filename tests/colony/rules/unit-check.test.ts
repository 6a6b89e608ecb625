import { expect, test } from 'vitest';
import { checkRules } from '../../../src/colony/rules/check.ts';
import { BUNDLED_RULES } from '../../../src/colony/rules/files.ts';
import { formatProblem } from '../../../src/colony/rules/problems.ts';

const at = (site: number, building: string, raiders = false) => ({ site, building, raiders });
const messages = (change: object) => checkRules({ ...BUNDLED_RULES, ...change }).problems.map(formatProblem);
const opening = (fields: object) =>
  messages({ scenarios: [{ id: 'x', name: 'X', about: 'X', seed: 1, people: 1, ...fields }] });

test.each([
  [{ buildings: [at(5, 'headquarters'), at(5, 'armory')] }, 'buildings: site 5 has two'],
  [{ buildings: [at(5, 'armory')] }, "buildings: the colony's need headquarters among them"],
  [{ buildings: [at(5, 'headquarters', true)] }, "buildings: may have only one headquarters, which is the colony's"],
  [
    { buildings: Array.from({ length: 16 }, (_, site) => at(site, 'battery', true)) },
    'buildings: may stand in at most 15 separate groups',
  ],
  [
    { units: [false, true].map((raiders) => ({ unit: 'tank', site: 9, raiders })) },
    'units: site 9 has units of both sides',
  ],
  [{ raids: [{ turn: 1, unit: 'dragon', site: 0 }] }, 'raids.1.unit: "dragon" is not in units.json, so it is dropped'],
])('an opening that cannot be set up is named (%#)', (fields, message) => {
  expect(opening(fields)).toEqual([`scenarios.json: x: ${message}`]);
});

test('there must be a difficulty', () => {
  expect(messages({ difficulties: [] })).toEqual(['difficulties.json: there must be at least one difficulty']);
});
