/** A save of version 1 must open whole in every later release. Never change the samples: add new ones. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUNDLED_RULES } from '../../../src/colony/rules/files.ts';
import { readConstants } from '../constants.ts';
import { LABELS } from '../game.ts';
import { COLONY, Field, JOB, ORDER, RAIDERS, RELATION } from '../units/field.ts';
import { checked } from './colony.ts';
import { MODE, OUTCOME, STATUS } from './orders.ts';
import { SECTION, sampleSave } from './save-file.ts';

test('every offset and number that a save depends on is as it was', () => {
  const pinned: Record<string, number> = JSON.parse(
    readFileSync(new URL('samples/version-1-layout.json', import.meta.url), 'utf8'),
  );
  const groups = Object.entries({ ORDER, JOB, RELATION, MODE, STATUS, OUTCOME });
  const now: Record<string, number> = {
    ...readConstants(),
    ...Object.fromEntries([...LABELS].map(([name, address]) => [name, address - (LABELS.get('state_start') ?? 0)])),
    ...Object.fromEntries(groups.flatMap(([group, all]) => Object.entries(all).map(([k, n]) => [`${group}_${k}`, n]))),
  };
  expect(Object.fromEntries(Object.keys(pinned).map((name) => [name, now[name]]))).toEqual(pinned);
});

/** Other prices, a shorter turn, one scenario, and a new building ahead of the others, so that all their numbers move. */
function laterRules() {
  const { settings, buildings, scenarios } = checked();
  const beacon = { id: 'beacon', name: 'Beacon', about: 'New.', design: 'battery' };
  return {
    ...BUNDLED_RULES,
    settings: { ...settings, taxDivisor: 3, turnTicks: 4 },
    buildings: [beacon, ...buildings.map((building) => ({ ...building, upkeep: 9 }))],
    scenarios: [scenarios[0]],
  };
}

test.each([
  ['the bundled rules', () => undefined],
  ['rules that were retuned and added to', laterRules],
])('the sample opens whole under %s, and plays on to the same win', (_, rules) => {
  const field = new Field(rules());
  const sample = sampleSave();
  field.put('OLD.SAV', sample);
  expect(field.file(ORDER.LOAD, 'OLD.SAV')).toBe(0);
  expect(field.state().slice(0, SECTION.END - SECTION.STATE)).toEqual([...sample.slice(SECTION.STATE, SECTION.END)]);
  const facts = () => [
    ...['turns', 'people', 'credits'].map((name) => field.word(`colony_${name}`)),
    ...[COLONY, RAIDERS].map((side) => field.units(side).length),
  ];
  expect(facts()).toEqual([74, 28, 800, 6, 6]);

  // The figures are those of the game that the sample was taken from, played straight through.
  const [MARINES, GREENHOUSE] = [4, 7];
  while (field.word('colony_turns') < 84) field.call('colony_tick');
  expect(field.command(ORDER.CAPTURE, MARINES, GREENHOUSE)).toBe(0);
  while (!field.byte('colony_outcome')) field.call('colony_tick');
  expect([field.byte('colony_outcome'), ...facts()]).toEqual([OUTCOME.WON, 86, 28, 917, 6, 0]);
});
