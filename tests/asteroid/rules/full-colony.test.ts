import { beforeAll, expect, test } from 'vitest';
import { BUNDLED_RULES } from '../../../src/colony/rules/files.ts';
import { FRAME_CYCLES } from '../game.ts';
import { colonyFacts, modelFacts } from './agreement.ts';
import { Colony, checked } from './colony.ts';
import { DISTANCES, Model } from './model.ts';
import { ORDER, STATUS } from './orders.ts';

const { buildings, scenarios, technologies } = checked();
const FASTEST_SPEED = 8;
const BEAT_FRAMES = 20;

/** Free buildings that need no crew, and plenty of everything, so that as many as possible work. */
const FREE = {
  ...BUNDLED_RULES,
  buildings: buildings.map((building) => ({ ...building, credits: 0, cost: {}, crew: 0, buildTurns: 1 })),
  scenarios: [
    { ...scenarios[0], goals: [], steps: [], sols: 0, credits: 30_000, technologies: technologies.map(({ id }) => id) },
  ],
};

let colony: Colony;
let model: Model;

beforeAll(() => {
  colony = new Colony(FREE);
  model = new Model(colony.rules, 0);
  const sites = [...model.sites.keys()].sort((a, b) => DISTANCES[model.start][a] - DISTANCES[model.start][b]);
  for (const [index, site] of sites.entries()) {
    // A mine with nothing in reach gives its site to the next building.
    for (
      let building = index && 1 + (index % (buildings.length - 1));
      model.order(ORDER.BUILD, site, building) + colony.order(ORDER.BUILD, site, building);
      building++
    );
  }
  model.turn();
  colony.turns();
}, 60_000);

test('with all 122 sites built, the fastest speed takes under a quarter of the CPU', () => {
  let longest = 0;
  for (let turn = 0; turn < 20; turn++) {
    model.turn();
    longest = Math.max(longest, colony.turns());
  }
  expect(colonyFacts(colony)).toEqual(modelFacts(model));
  expect(model.sites.filter(({ building }) => building)).toHaveLength(122);
  expect(model.sites.filter(({ status }) => status === STATUS.WORKING).length).toBeGreaterThan(60);
  if (process.env.SHOW_CYCLES) console.log(`turn: ${longest}`);
  expect(longest).toBeLessThan(((colony.rules.settings.turnTicks / FASTEST_SPEED) * BEAT_FRAMES * FRAME_CYCLES) / 4);
});

test.each([
  ['a turn', () => colony.turns()],
  ['a change of nets', () => colony.call('colony_order', ORDER.MODE, (model.start + 1) % 122, 1)],
  ['a save', () => colony.file(ORDER.SAVE, 'FULL.SAV')],
])('%s gives way at least twice a frame', (name, act) => {
  const { game } = colony;
  const start = game.now;
  let [last, longest] = [start, 0];
  const note = () => {
    [last, longest] = [game.now, Math.max(longest, game.now - last)];
  };
  const address = game.address('more_urgent');
  const detach = game.machine.probes.attach({ from: address, to: address, read: note });
  act();
  note();
  detach();
  if (process.env.SHOW_CYCLES) console.log(`${name}: ${game.now - start}, longest slice ${longest}`);
  expect(longest).toBeLessThan(FRAME_CYCLES / 2);
});
