import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { colonyFacts, modelFacts } from './agreement.ts';
import { Colony, checked, NONE } from './colony.ts';
import { Model } from './model.ts';
import { ORDER, OUTCOME } from './orders.ts';
import { PLANS, playCarelessly, playPlan } from './plans.ts';

const rules = checked();
const TICKS_A_MINUTE = 180;
const withGoals = [...rules.scenarios.entries()].filter(([, { goals, raids }]) => goals.length && !raids.length);

test('every peaceful scenario with goals has a plan', () => {
  expect(withGoals.map(([, { id }]) => id)).toEqual(Object.keys(PLANS));
});

describe.each(withGoals.map(([number, { id }]) => [id, number] as const))('%s', (id, number) => {
  test('is won on the 65C02 by its timed orders, in its intended time', () => {
    const { model, orders } = playPlan(id, rules);
    const colony = new Colony();
    colony.start(number);
    for (let turn = 0; turn < model.turns; turn++) {
      for (const { order, site, detail } of orders.filter(({ tick }) => tick === turn * rules.settings.turnTicks)) {
        expect(colony.order(order, site, detail)).toBe(0);
      }
      colony.turns();
    }
    expect(colony.byte('colony_outcome')).toBe(OUTCOME.WON);
    expect(colony.byte('colony_step')).toBe(NONE);
    expect(colonyFacts(colony)).toEqual(modelFacts(model));

    const minutes = (model.turns * rules.settings.turnTicks) / TICKS_A_MINUTE;
    const [least, most] = number === 0 ? [3, 6] : [10, 15];
    expect(minutes).toBeGreaterThan(least);
    expect(minutes).toBeLessThan(most);
  }, 30_000);

  test('is still won at half the pace', () => {
    expect(playPlan(id, rules, 2 * (PLANS[id].pace ?? 2)).model.outcome).toBe(OUTCOME.WON);
  });

  test('is lost by a headquarters alone', () => {
    const model = new Model(rules, number);
    model.order(ORDER.BUILD, model.start, 0);
    while (!model.outcome) model.turn();
    expect(model.outcome).toBe(OUTCOME.DIED_OUT);
  });

  test('is not won by building at random', () => {
    const outcomes = Array.from({ length: 10 }, (_, seed) => playCarelessly(rules, number, seededRandom(seed)).outcome);
    expect(outcomes).not.toContain(OUTCOME.WON);
  });
});
