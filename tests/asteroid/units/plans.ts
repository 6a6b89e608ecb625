/** Timed orders that win each scenario with raiders, at the normal difficulty. */
import { checked } from '../rules/colony.ts';
import type { TimedOrder } from '../rules/plans.ts';
import { type Field, ORDER, RELATION } from './field.ts';

const rules = checked();
const type = (id: string) => rules.units.findIndex((unit) => unit.id === id);

/** `x` is a unit, or the site that produces. `y` is a site, a type or a relation. A new unit takes the lowest free number. */
type Step = readonly [turn: number, order: number, x: number, y: number];

const PLANS: Record<string, Step[]> = {
  'claim-jumpers': [
    [0, ORDER.PRODUCE, 35, type('sentry')],
    [0, ORDER.PRODUCE, 35, type('sentry')],
    [0, ORDER.PRODUCE, 35, type('sentry')],
    [0, ORDER.PRODUCE, 35, type('tank')],
    [0, ORDER.PRODUCE, 35, type('radar')],
    [44, ORDER.PRODUCE, 35, type('sentry')],
    [44, ORDER.PRODUCE, 35, type('sentry')],
    [44, ORDER.PRODUCE, 35, type('marines')],
    [76, ORDER.MOVE, 1, 5],
    [76, ORDER.MOVE, 2, 5],
    [76, ORDER.MOVE, 3, 5],
    [76, ORDER.MOVE, 6, 5],
    [76, ORDER.CAPTURE, 10, 25],
    [84, ORDER.CAPTURE, 10, 90],
    [90, ORDER.MOVE, 10, 35],
    [108, ORDER.CAPTURE, 10, 37],
  ],
  'wraiths-nest': [
    [0, ORDER.PRODUCE, 92, type('marines')],
    [0, ORDER.PRODUCE, 6, type('gunship')],
    [0, ORDER.PRODUCE, 6, type('gunship')],
    [0, ORDER.PRODUCE, 92, type('tank')],
    [4, ORDER.MOVE, 4, 5],
    [10, ORDER.RELATION, 0, RELATION.WAR],
    [10, ORDER.CAPTURE, 4, 36],
    [14, ORDER.DISSECT, 3, 38],
    [14, ORDER.MOVE, 7, 8],
    [14, ORDER.PRODUCE, 92, type('sentry')],
    [14, ORDER.PRODUCE, 92, type('sentry')],
    [14, ORDER.PRODUCE, 92, type('sentry')],
    [14, ORDER.MOVE, 5, 8],
    [14, ORDER.MOVE, 6, 8],
    [26, ORDER.CAPTURE, 4, 45],
    [34, ORDER.CAPTURE, 4, 95],
    [40, ORDER.MOVE, 4, 38],
    [84, ORDER.CAPTURE, 4, 7],
  ],
};

export const PLANNED = Object.keys(PLANS);

/** Ticks count from the start, and fall between turns. `site` is the order's X, and `detail` its Y. */
export const winningUnitOrders = (id: string): TimedOrder[] =>
  PLANS[id].map(([turn, order, site, detail]) => ({ tick: turn * rules.settings.turnTicks, order, site, detail }));

/** Plays on to a turn, or to the end of the game. Throws if an order is refused. */
export function play(field: Field, orders: readonly TimedOrder[], lastTurn = Infinity): void {
  for (let turn = field.word('colony_turns'); turn < lastTurn && !field.byte('colony_outcome'); turn++) {
    for (const { order, site, detail } of orders.filter(({ tick }) => tick === turn * rules.settings.turnTicks)) {
      const refusal = field.command(order, site, detail);
      if (refusal) throw new Error(`turn ${turn}: order ${order} was refused with ${refusal}`);
    }
    field.turns();
  }
}
