/** Each job and each rule of war, on a small field. Site 5 is headquarters, 35 the armory, and 36 and 37 plains by it. */
import { beforeEach, describe, expect, test } from 'vitest';
import { NONE } from '../rules/colony.ts';
import { OUTCOME } from '../rules/orders.ts';
import { ALL_SITES, COLONY, EVENT, Field, JOB, ORDER, RAIDERS, REFUSED, RELATION, trialRules } from './field.ts';
import { Battle } from './model.ts';

const [HOME, ARMORY, SHOP, OUTPOST] = [5, 35, 91, 8];
const trial = (id: string, fields: object) => ({
  ...{ id, name: id, about: id, drive: 'tracks', speed: 50, armour: 100 },
  ...fields,
});
const field = new Field(
  trialRules(
    {
      buildings: [
        { building: 'headquarters', site: HOME },
        { building: 'armory', site: ARMORY },
        { building: 'maintenance-shop', site: SHOP },
        { building: 'battery', site: OUTPOST, raiders: true },
      ],
    },
    [
      ...[120, 160, 140].map((minePunch) => trial(`layer-${minePunch}`, { minePunch })),
      trial('hulk', { armour: 255 }),
      ...['relic-a', 'relic-b'].map((id) => trial(id, { technology: 'fusion' })),
    ],
    { mostUnits: 3, taxDivisor: 100, startTax: 0 },
  ),
);
const credits = () => field.word('colony_credits');
const stock = (id: string) =>
  field.split(
    'net_stock',
    field.rules.goods.findIndex((good) => good.id === id),
  );
const war = () => field.game.set('relation', RELATION.WAR);

function carryOut(order: number, unit: number, site: number): number {
  expect(field.command(order, unit, site)).toBe(0);
  return field.finish(unit);
}

/** The price in credits and metal that the screens are shown. */
function bill(order: number, x: number, y: number) {
  field.ask('units_check', order, x, y);
  return [field.word('bill_credits'), field.byte('bill_amounts')];
}

beforeEach(() => {
  field.start(0);
  // With nothing to pay for, credits change only by the units' doing.
  field.game.set('site_off', 1, HOME);
});

describe('mines', () => {
  function layThree() {
    for (const punch of [120, 160, 140]) carryOut(ORDER.MINE, field.add(COLONY, `layer-${punch}`, 36), 36);
  }

  test('of 120, 160 and 140 give 288, and a fourth is refused', () => {
    layThree();
    expect(field.split('site_punch', 36)).toBe(288);
    expect(field.command(ORDER.MINE, 0, 36)).toBe(REFUSED.TOO_MANY);
  });

  test("three of one's own make a cost of 12 into 30, but not for a raider", () => {
    const costFor = (unit: number) => {
      field.ask('actor_select', 0, unit);
      return field.ask('step_cost', 0, 36).a;
    };
    const [own, raider] = [field.add(COLONY, 'tank', HOME), field.add(RAIDERS, 'tank', 60)];
    expect(costFor(own)).toBe(12);
    for (const punch of [120, 160, 140]) {
      const layer = field.add(COLONY, `layer-${punch}`, 36);
      carryOut(ORDER.MINE, layer, 36);
      field.ask('unit_remove', 0, layer);
    }
    expect([costFor(own), costFor(raider)]).toEqual([30, 12]);
  });

  test('go off under a raider on the ground, once', () => {
    const layer = field.add(COLONY, 'layer-120', 36);
    carryOut(ORDER.MINE, layer, 36);
    field.ask('unit_remove', 0, layer);
    const drive = (id: string) => field.add(RAIDERS, id, 24, { job: ORDER.MOVE, goal: 36 });
    const units = [drive('lifter'), drive('hulk'), drive('hulk')];
    field.turns();
    expect(units.map((unit) => field.unit(unit).damage)).toEqual([0, Math.ceil((120 * 100) / 255), 0]);
    expect(field.byte('site_mines', 36)).toBe(0);
  });
});

describe('dissection of units that need a technology of 600 points', () => {
  const fusion = field.rules.technologies.findIndex(({ id }) => id === 'fusion');
  const taught = () => field.split('technology_head_start', fusion);

  function dissect(id: string): number {
    const before = taught();
    carryOut(ORDER.DISSECT, field.add(COLONY, id, HOME), HOME);
    return taught() - before;
  }

  beforeEach(() => field.game.set('site_off', 0, HOME));

  test('gives a half, then half of that for the same type, and a third for another', () => {
    expect(['relic-a', 'relic-a', 'relic-b', 'relic-a', 'relic-b'].map(dissect)).toEqual([300, 150, 200, 75, 100]);
    expect(field.units()).toEqual([]);
  });

  test('always gives a half while it is being researched, and those points count', () => {
    dissect('relic-a');
    field.game.set('colony_research', fusion);
    expect(dissect('relic-a')).toBe(0);
    expect(field.byte('technology_known', fusion)).toBe(0);
    field.turns();
    expect(field.byte('technology_known', fusion)).toBe(1);
    expect(field.split('type_lesson', field.type('relic-a'))).toBe(300);
  });

  test('needs a building that researches, and something to learn', () => {
    expect(field.command(ORDER.DISSECT, field.add(COLONY, 'relic-a', HOME), ARMORY)).toBe(REFUSED.WRONG_BUILDING);
    expect(field.command(ORDER.DISSECT, field.add(COLONY, 'tank', HOME), HOME)).toBe(REFUSED.NOTHING_NEW);
  });
});

test('a unit is paid for, takes its turns to build, and needs its building, its technology and room', () => {
  const produce = (id: string, site = ARMORY) => field.command(ORDER.PRODUCE, site, field.type(id));
  expect([produce('tank', HOME), produce('gunship'), produce('wraith'), produce('radar')]).toEqual([
    ...[REFUSED.WRONG_BUILDING, REFUSED.WRONG_BUILDING, REFUSED.WRONG_BUILDING, REFUSED.TECHNOLOGY],
  ]);
  expect([produce('tank'), credits(), stock('metal')]).toEqual([0, 5000 - 160, 300 - 40]);
  expect(field.command(ORDER.MOVE, 0, HOME)).toBe(REFUSED.BUSY);
  expect(field.finish(0)).toBe(4);
  expect([produce('rover'), produce('rover'), produce('rover')]).toEqual([0, 0, REFUSED.TOO_MANY]);
});

test('numbers out of range, and orders for the wrong unit, are refused', () => {
  const [own, raider] = [field.add(COLONY, 'radar', HOME), field.add(RAIDERS, 'tank', 36)];
  for (const [order, x, y] of [
    [ORDER.MOVE, 64, 0],
    [ORDER.MOVE, own, 122],
    [ORDER.PRODUCE, 122, 0],
    [ORDER.PRODUCE, ARMORY, 200],
    [ORDER.RELATION, 0, 3],
    [ORDER.UNITS_END, 0, 0],
  ]) {
    expect(field.command(order, x, y)).toBe(REFUSED.INVALID);
  }
  expect([raider, 9].map((unit) => field.command(ORDER.STOP, unit))).toEqual([REFUSED.NOT_YOURS, REFUSED.NOT_YOURS]);
  expect(field.command(ORDER.MOVE, own, 36)).toBe(REFUSED.OCCUPIED);
  for (const order of [ORDER.PROSPECT, ORDER.ROAD, ORDER.MINE, ORDER.UNLOAD, ORDER.ATTACK]) {
    expect(field.command(order, own, 37)).toBe(REFUSED.UNABLE);
  }
});

test('a unit stops when its fuel is gone, a builder brings more, and the colony fills its tank', () => {
  const tank = field.add(COLONY, 'tank', 36, { fuel: 3 });
  field.ask('units_reach', 0, tank);
  expect(field.game.bytes('site_reach', 122).filter((turns) => turns !== NONE)).toHaveLength(7);
  carryOut(ORDER.MOVE, tank, 73);
  const { site, fuel } = field.unit(tank);
  expect([fuel, field.heard(EVENT.UNIT_REFUSED)[0].detail]).toEqual([1, REFUSED.NO_FUEL]);
  carryOut(ORDER.MEND, field.add(COLONY, 'constructor', site), site);
  expect([field.unit(tank).fuel, stock('fuel')]).toEqual([71, 33]);

  const rover = field.add(COLONY, 'rover', HOME, { fuel: 5 });
  field.turns();
  expect([field.unit(rover).fuel, stock('fuel')]).toEqual([55, 28]);
});

test('a surveyor shows the deposits for two sites round its goal', () => {
  const surveyed = () => ALL_SITES.filter((site) => field.byte('site_surveyed', site)).length;
  const before = surveyed();
  carryOut(ORDER.PROSPECT, field.add(COLONY, 'surveyor', HOME), 2);
  expect(surveyed() - before).toBe(19);
});

test('a road is paid for site by site, and makes the way quicker', () => {
  const timeTo = (site: number) => {
    field.ask('units_reach', 0, sentry);
    return field.byte('site_reach', site);
  };
  const sentry = field.add(COLONY, 'sentry', HOME);
  const before = timeTo(47);
  for (const site of [ARMORY, SHOP]) field.game.set('site_off', 1, site);
  carryOut(ORDER.ROAD, field.add(COLONY, 'constructor', HOME), 47);
  expect(ALL_SITES.filter((site) => field.byte('site_road', site))).toHaveLength(3);
  expect([5000 - credits(), before, timeTo(47)]).toEqual([15, 11, 8]);
});

test('a carrier takes three, sets them down, and is lost with them', () => {
  const carrier = field.add(COLONY, 'carrier', HOME);
  const riders = [0, 1, 2, 3].map(() => field.add(COLONY, 'sentry', HOME));
  for (const rider of riders.slice(0, 3)) carryOut(ORDER.EMBARK, rider, HOME);
  expect(field.command(ORDER.EMBARK, riders[3], HOME)).toBe(REFUSED.NO_CARRIER);
  carryOut(ORDER.UNLOAD, carrier, 47);
  expect(riders.map((rider) => field.unit(rider))).toMatchObject(
    [47, 47, 47, HOME].map((site) => ({ site, job: 0, fuel: 20 })),
  );
  expect(field.byte('site_unit', 47)).toBe(riders[0]);

  carryOut(ORDER.EMBARK, riders[0], 47);
  field.ask('unit_hurt', 100, carrier);
  expect(field.units().map(({ number }) => number)).toEqual(riders.slice(1));
});

test('repair costs a half in the field and a third in a building, and a point at each of 80, 60, 40 and 20', () => {
  const tank = field.add(COLONY, 'tank', 36, { damage: 60, experience: 5 });
  const builder = field.add(COLONY, 'constructor', 36);
  expect([bill(ORDER.MEND, builder, 36), bill(ORDER.MEND, tank, ARMORY)]).toEqual([
    [48, 12],
    [32, 8],
  ]);
  carryOut(ORDER.MEND, builder, 36);
  expect([field.unit(tank), stock('metal')]).toMatchObject([{ damage: 0, experience: 2 }, 288]);
  for (const [damage, experience] of [
    [19, 5],
    [20, 4],
    [79, 2],
    [99, 1],
  ]) {
    const unit = field.add(COLONY, 'rover', ARMORY, { damage, experience: 5 });
    carryOut(ORDER.MEND, unit, ARMORY);
    expect(field.unit(unit)).toMatchObject({ damage: 0, experience });
  }
});

test('scrapping returns a fifth of the materials, or a half in a repair shop, less half the damage', () => {
  field.command(ORDER.PRODUCE, ARMORY, field.type('tank'));
  const gains = [ARMORY, SHOP].map((site) => {
    const before = stock('metal');
    carryOut(ORDER.RECYCLE, field.add(COLONY, 'tank', site, { damage: 50 }), site);
    return stock('metal') - before;
  });
  expect([gains, field.units().length]).toEqual([[(40 * 0.75) / 5, (40 * 0.75) / 2], 1]);
});

describe('capture', () => {
  beforeEach(war);

  test('a tank must first bring a building to 80 per cent; then it works for the colony', () => {
    const tank = field.add(COLONY, 'tank', HOME);
    expect(field.command(ORDER.CAPTURE, tank, OUTPOST)).toBe(REFUSED.TOO_STRONG);
    expect(field.command(ORDER.SWITCH, OUTPOST, 0)).toBe(REFUSED.HELD);
    carryOut(ORDER.ATTACK, tank, OUTPOST);
    expect(field.byte('site_damage', OUTPOST)).toBeGreaterThanOrEqual(80);
    carryOut(ORDER.CAPTURE, tank, OUTPOST);
    expect([field.byte('site_held', OUTPOST), field.byte('site_off', OUTPOST)]).toEqual([0, 0]);
  });

  test('boarders take a building at once, and a unit at half damage, which the guns then spare', () => {
    const marines = field.add(COLONY, 'marines', HOME);
    carryOut(ORDER.CAPTURE, marines, OUTPOST);
    expect(field.byte('site_held', OUTPOST)).toBe(0);
    const hulk = field.add(RAIDERS, 'hulk', 36, { damage: 49 });
    expect(field.command(ORDER.CAPTURE, marines, 36)).toBe(REFUSED.TOO_STRONG);
    field.game.set('unit_damage', 50, hulk);
    field.add(COLONY, 'tank', HOME);
    field.game.set('site_mines', 3, 44);
    field.game.set('site_mines', 3, 90);
    expect(carryOut(ORDER.CAPTURE, marines, 36)).toBeGreaterThan(1);
    expect(field.unit(hulk)).toMatchObject({ side: COLONY, damage: 50, site: field.unit(marines).site });
  });

  test('the loss of headquarters ends the game', () => {
    field.add(RAIDERS, 'cutthroats', 36, { job: ORDER.CAPTURE, goal: HOME });
    field.turns(2);
    expect(field.byte('colony_outcome')).toBe(OUTCOME.OVERRUN);
  });
});

describe('reaction fire', () => {
  beforeEach(war);
  const shots = () => field.heard(EVENT.SHOT).length;

  test('is one shot a turn, at a unit that comes into range, with no reply', () => {
    const sentry = field.add(COLONY, 'sentry', HOME);
    const [first, second] = [0, 1].map(() => field.add(RAIDERS, 'hulk', 47, { job: ORDER.MOVE, goal: 36 }));
    field.turns();
    const battle = new Battle(field);
    const expected = battle.reaction(field.unit(sentry), { ...field.unit(first), site: 24, damage: 0 });
    expect([shots(), field.unit(first).damage, field.unit(second).damage]).toEqual([1, expected, 0]);
    expect(field.unit(sentry)).toMatchObject({ damage: 0, experience: 0 });
  });

  test('spares a unit that was already in range and view', () => {
    field.add(RAIDERS, 'hulk', 24, { job: ORDER.MOVE, goal: 36 });
    const sentry = field.add(COLONY, 'sentry', HOME);
    field.turns();
    expect([shots(), field.unit(sentry).experience]).toEqual([1, 1]);
  });
});

test('what a jammer hides cannot be attacked, until radar is added', () => {
  war();
  const tank = field.add(COLONY, 'tank', 36);
  for (const id of ['jammer', 'jammer']) field.add(RAIDERS, id, 24);
  expect(field.command(ORDER.ATTACK, tank, 24)).toBe(REFUSED.NO_TARGET);
  for (const id of ['radar', 'radar']) field.add(COLONY, id, 36);
  expect(field.command(ORDER.ATTACK, tank, 24)).toBe(0);
});

describe('relations', () => {
  const relate = (relation: number) => field.command(ORDER.RELATION, 0, relation);

  beforeEach(() => {
    field.add(COLONY, 'tank', HOME);
    field.add(RAIDERS, 'hulk', 36);
  });

  test('nobody fires in peace, and a declared war starts a sol later', () => {
    expect(field.command(ORDER.ATTACK, 0, 36)).toBe(REFUSED.PEACE);
    expect(relate(RELATION.DECLARED)).toBe(0);
    field.turns(31);
    expect(field.unit(1).damage).toBe(0);
    field.turns();
    expect(field.unit(1).damage).toBeGreaterThan(0);
  });

  test('a sneak attack starts at once, is heard of, and costs loyalty', () => {
    const loyalty = field.byte('colony_loyalty');
    relate(RELATION.WAR);
    expect(field.heard(EVENT.SNEAK_ATTACK)).toMatchObject([{ detail: COLONY }]);
    expect([field.byte('relation'), field.byte('colony_loyalty')]).toEqual([RELATION.WAR, loyalty - 15]);
    expect(relate(RELATION.DECLARED)).toBe(REFUSED.NEEDLESS);
  });

  test('raiders accept peace only when they are losing, and then go home', () => {
    war();
    const raider = field.add(RAIDERS, 'marauder', 60, { home: 73 });
    expect(relate(RELATION.PEACE)).toBe(REFUSED.DEFIANT);
    field.ask('unit_hurt', 100, 1);
    expect([relate(RELATION.PEACE), field.unit(raider).job]).toEqual([0, JOB.RETREAT]);
  });
});
