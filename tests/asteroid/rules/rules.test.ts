/** Each rule on the 65C02, with a small rule set of round numbers, against figures worked out in the comments. */
import { beforeAll, describe, expect, test } from 'vitest';
import { SITES } from '../../../src/colony/geometry/sites.ts';
import { BUNDLED_RULES } from '../../../src/colony/rules/files.ts';
import { TERRAIN_IDS } from '../../../src/colony/rules/schema.ts';
import { Colony, NONE } from './colony.ts';
import { DISTANCES } from './model.ts';
import { EVENT, MODE, ORDER, OUTCOME, REFUSED, STATUS } from './orders.ts';

/** A straight line of sites from headquarters, and the others round it. */
const HOME = 5;
const LINE = [HOME];
while (LINE.length < 5) {
  LINE.push(SITES[LINE[LINE.length - 1]].neighbours.find((site) => DISTANCES[HOME][site] === LINE.length) ?? 0);
}
const RING = SITES[HOME].neighbours.filter((site) => site !== LINE[1]);

const named = (entries: Record<string, object>, more = {}) =>
  Object.entries(entries).map(([id, fields]) => ({ id, name: id, ...more, ...fields }));
const GOODS = named({ energy: {}, food: { ration: 50 }, ore: {}, metal: { lot: 10, price: 200 } });
const BUILDINGS = named(
  {
    base: { role: 'headquarters', room: 30, research: 4, stores: { energy: 1000, food: 1000, ore: 1000, metal: 1000 } },
    solar: { recipe: 'sun' },
    mine: { digs: 'ore', digRate: 20 },
    shop: { role: 'maintenance' },
    smelter: { recipe: 'smelt', crew: 8, credits: 300, cost: { metal: 90 }, wear: 128, upkeep: 7 },
    tank: { stores: { metal: 200 } },
    pipe: {},
    tower: { buildTurns: 6, credits: 100, cost: { metal: 50 }, room: 10 },
    spire: { buildTurns: 2, replaces: 'tower', room: 25, technology: 'second' },
    printer: { buildSpeed: 2 },
    pad: { role: 'launchpad' },
    bar: { income: 30, cheer: 15, crime: 20 },
    guard: { policing: 15 },
    clinic: { healing: 5 },
  },
  { about: 'For a test.' },
);
const PLAIN = { about: 'For a test.', seed: 7, start: HOME, people: 20, credits: 2000, contagion: 0 };
const STOCK = { energy: 500, food: 1000, ore: 100, metal: 900 };
const SCENARIOS = named(
  {
    plain: {
      deposits: [
        { site: LINE[1], good: 'ore', amount: 50 },
        { site: LINE[2], good: 'ore', amount: 20 },
        { site: LINE[3], good: 'ore', amount: 500 },
      ],
    },
    hungry: { stock: { food: 25 } },
    sick: { contagion: 100 },
    timed: { sols: 1, sunlight: 50, goals: [{ kind: 'building', subject: 'pipe', amount: 2, text: 'Two pipes' }] },
  },
  { ...PLAIN, stock: STOCK },
);
const RULES = {
  ...BUNDLED_RULES,
  goods: GOODS,
  buildings: BUILDINGS,
  scenarios: SCENARIOS,
  recipes: [
    { id: 'sun', makes: { energy: 20 }, needsSun: true, byTerrain: true },
    { id: 'smelt', takes: { energy: 5, ore: 40 }, makes: { metal: 10 } },
  ],
  terrain: TERRAIN_IDS.map((id) => ({ id, name: id, yields: { energy: 150 } })),
  technologies: named(
    { first: { points: 10, improves: 'metal', percent: 50 }, second: { points: 6, needs: ['first'] } },
    { about: 'For a test.' },
  ),
  settings: {
    turnTicks: 8,
    autosaveTurns: 32,
    mineYields: [100, 70, 40],
    landingSurvey: 2,
    surveyReach: 1,
    surveyCredits: 25,
    wornDamage: 50,
    wornOutput: 60,
    shopDamage: 25,
    repairDivisor: 2,
    shopRepairDivisor: 3,
    demolitionDivisor: 3,
    shopDemolitionDivisor: 2,
    startTax: 20,
    maxTax: 100,
    taxDivisor: 20,
    baseLoyalty: 90,
    taxResentment: 100,
    crimeResentment: 50,
    famineResentment: 40,
    crowdingResentment: 20,
    unpaidResentment: 40,
    loyaltyStep: 5,
    contentLoyalty: 60,
    recovery: 1,
    famineHarm: 20,
    plagueHarm: 10,
    deadlyHealth: 40,
    deathRate: 25,
    birthPoints: 140,
    plaguePoints: 60,
    plagueTurns: 3,
    markup: 150,
    demandStep: 10,
    demandRecovery: 2,
    lowestDemand: 40,
    highestDemand: 200,
    loanCredits: 800,
    loanInterest: 25,
    loanTurns: 4,
    immigrants: 6,
    immigrantCredits: 120,
    shuttleTurns: 2,
  },
};

let colony: Colony;
beforeAll(() => {
  colony = new Colony(RULES);
}, 30_000);

const numberOf = (entries: { id: string }[], id: string) => entries.findIndex((entry) => entry.id === id);
const METAL = numberOf(GOODS, 'metal');
const build = (id: string, site: number) => colony.order(ORDER.BUILD, site, numberOf(BUILDINGS, id));
const store = (good: string, site = HOME) => colony.byte('site_net', site) + numberOf(GOODS, good);
const stock = (good: string, site = HOME) => colony.split('net_stock', store(good, site));
const credits = () => colony.word('colony_credits');
const status = (site: number) => colony.byte('site_status', site);

function found(scenario = 'plain', ...buildings: string[]): void {
  colony.start(numberOf(SCENARIOS, scenario));
  const refusals = [build('base', HOME), ...buildings.map((id, index) => build(id, RING[index]))];
  expect(refusals.filter(Boolean)).toEqual([]);
}

/** What `read` gives after each of some turns. */
const eachTurn = <Value>(turns: number, read: () => Value) =>
  Array.from({ length: turns }, () => {
    colony.turns();
    return read();
  });

describe('building', () => {
  test('starts with headquarters, before which no time passes', () => {
    colony.start(0);
    colony.turns(3);
    expect(colony.word('colony_turns')).toBe(0);
    expect([build('pipe', HOME), build('base', HOME), build('base', RING[0])]).toEqual([
      REFUSED.UNFOUNDED,
      0,
      REFUSED.ONE_HEADQUARTERS,
    ]);
    expect([build('pipe', HOME), build('pipe', LINE[2]), build('spire', LINE[1])]).toEqual([
      REFUSED.TAKEN,
      REFUSED.TOO_FAR,
      REFUSED.TECHNOLOGY,
    ]);
  });

  test('is paid for at once, and takes its turns', () => {
    found('plain', 'tower');
    expect([credits(), stock('metal'), status(RING[0])]).toEqual([1900, 850, STATUS.BUILDING]);
    expect(eachTurn(6, () => colony.word('colony_room'))).toEqual([30, 30, 30, 30, 30, 40]);
  });

  test('goes at 1 + 2 with a printer, from the turn after it starts', () => {
    found('plain', 'tower', 'printer');
    expect(eachTurn(3, () => colony.byte('site_work', RING[0]))).toEqual([5, 2, 0]);
  });

  test('over a lower level leaves that working meanwhile', () => {
    found('plain', 'tower');
    colony.turns(6);
    for (const technology of [0, 1]) colony.order(ORDER.RESEARCH, 0, technology);
    expect(build('spire', RING[0])).toBe(0);
    expect(eachTurn(2, () => colony.word('colony_room'))).toEqual([40, 55]);
  });

  test('that is cancelled costs nothing', () => {
    found('plain', 'tower');
    colony.order(ORDER.DEMOLISH, RING[0]);
    expect([credits(), stock('metal'), colony.byte('site_designs', RING[0])]).toEqual([2000, 900, NONE]);
  });

  test.each([
    ['a third', 'pipe', 30],
    ['half, with a shop', 'shop', 45],
  ])('that is demolished returns %s', (_, other, metal) => {
    found('plain', 'smelter', other);
    colony.order(ORDER.DEMOLISH, RING[0]);
    expect([credits(), stock('metal')]).toEqual([1700, 810 + metal]);
  });
});

describe('production', () => {
  test('of a solar plant is 20 x 150% for the terrain x 50% sunlight, for half of each sol', () => {
    found('timed', 'solar');
    const outputs = eachTurn(32, () => colony.byte('site_output', RING[0]));
    expect(outputs.toSorted()).toEqual([...new Array(16).fill(0), ...new Array(16).fill(15)]);
  });

  test('follows the recipe until something is short, and says what', () => {
    found('plain', 'smelter');
    expect(eachTurn(3, () => ['energy', 'ore', 'metal'].map((good) => stock(good)))).toEqual([
      [495, 60, 820],
      [490, 20, 830],
      [490, 20, 830],
    ]);
    expect([status(RING[0]), colony.byte('site_lack', RING[0])]).toEqual([STATUS.LACKS, numberOf(GOODS, 'ore')]);
  });

  test('needs a crew: 20 people run two of three smelters', () => {
    found('plain', 'smelter', 'smelter', 'smelter');
    colony.turns();
    const sites = RING.slice(0, 3).sort((a, b) => a - b);
    expect(sites.map(status)).toEqual([STATUS.WORKING, STATUS.WORKING, STATUS.NO_CREW]);
    expect([colony.word('colony_idle'), colony.split('net_rate', store('ore'))]).toEqual([4, 65_536 - 80]);
  });

  test('that does not fit is lost, though the rate shows it', () => {
    found('plain', 'solar', 'solar', 'solar', 'solar', 'solar');
    colony.turns(4);
    expect([stock('energy'), colony.split('net_rate', store('energy'))]).toEqual([1000, 150]);
  });

  test('of a mine is 100%, 70%, then 40% with distance, until the known deposits are spent', () => {
    found();
    build('mine', LINE[1]);
    const dug = () => colony.byte('site_output', LINE[1]);
    expect(eachTurn(6, dug)).toEqual([20, 20, 10, 14, 6, 0]);
    expect([stock('ore'), status(LINE[1])]).toEqual([170, STATUS.SPENT]);
    expect(colony.events().filter(({ event }) => event === EVENT.SPENT)).toHaveLength(1);
    expect(build('mine', LINE[2])).toBe(REFUSED.NO_DEPOSIT);

    const before = credits();
    colony.order(ORDER.SURVEY, LINE[4]);
    expect([before - credits(), ...eachTurn(1, dug)]).toEqual([25, 8]);
  });
});

describe('wear', () => {
  const damage = (to?: number) => {
    if (to) colony.game.set('site_damage', to, RING[0]);
    return colony.byte('site_damage', RING[0]);
  };

  test('of 128 is a per cent in two working turns; at 50 output is 60%, and at 100 nothing', () => {
    found('plain', 'smelter');
    expect(eachTurn(4, () => damage())).toEqual([0, 1, 1, 1]);
    found('plain', 'smelter');
    damage(50);
    expect(eachTurn(1, () => stock('metal'))).toEqual([816]);
    damage(100);
    expect(eachTurn(1, () => status(RING[0]))).toEqual([STATUS.BROKEN]);
  });

  test.each([
    ['half of the cost times the damage', 'pipe', 30, 9],
    ['a third with a shop', 'shop', 20, 6],
  ])('of 20 per cent is repaired for %s', (_, other, price, metal) => {
    found('plain', 'smelter', other);
    damage(20);
    colony.order(ORDER.REPAIR, RING[0]);
    expect([damage(), credits(), stock('metal')]).toEqual([0, 1700 - price, 810 - metal]);
  });

  test('is repaired by a shop unasked, from 25 per cent', () => {
    found('plain', 'smelter', 'shop');
    colony.order(ORDER.SWITCH, RING[0], 1);
    damage(24);
    expect(eachTurn(1, () => damage())).toEqual([24]);
    damage(30);
    expect(eachTurn(1, () => [damage(), stock('metal')])).toEqual([[0, 810 - 9]]);
  });
});

describe('a net', () => {
  test('that is cut becomes two, and joins again', () => {
    found();
    build('pad', LINE[1]);
    build('tank', LINE[2]);
    colony.game.set('net_stock_high', 4, store('metal'));
    colony.game.set('net_stock_low', 76, store('metal'));
    colony.order(ORDER.DEMOLISH, LINE[1]);
    // 1,100 metal: the lower-numbered site fills first.
    expect([stock('metal'), stock('metal', LINE[2])]).toEqual(HOME < LINE[2] ? [1000, 100] : [900, 200]);
    expect(stock('food', LINE[2])).toBe(0);
    build('pipe', LINE[1]);
    expect([stock('metal'), stock('food', LINE[2])]).toEqual([1100, 1000]);
  });

  test('fills a tank that is told to fill, and not one that stays out', () => {
    found('plain', 'tank', 'tank');
    colony.order(ORDER.MODE, RING[0], MODE.FILL);
    colony.order(ORDER.MODE, RING[1], MODE.OUT);
    colony.turns();
    expect([HOME, RING[0], RING[1]].map((site) => stock('metal', site))).toEqual([700, 200, 0]);
  });

  test('is refused as the seventeenth', () => {
    found();
    const sites = [...DISTANCES[HOME].keys()].sort((a, b) => DISTANCES[HOME][a] - DISTANCES[HOME][b]).slice(1, 17);
    const refusals = sites.map((site) => build('pipe', site) + colony.order(ORDER.MODE, site, MODE.OUT));
    expect(refusals).toEqual([...new Array(15).fill(0), REFUSED.TOO_MANY_NETS]);
  });
});

describe('people', () => {
  const people = () => colony.word('colony_people');
  const health = () => colony.byte('colony_health');
  const loyalty = () => colony.byte('colony_loyalty');

  test('eat half a unit each, and 20 at 70% loyalty have a child in 140 / 14 turns', () => {
    found();
    colony.turns(9);
    expect([stock('food'), people(), ...eachTurn(1, people)]).toEqual([910, 20, 21]);
  });

  test('starve: 20 health a turn, and below 40 a quarter die, rounded up', () => {
    found('hungry');
    expect(eachTurn(7, () => `${health()} ${people()}`)).toEqual([
      '100 20',
      '100 20',
      '80 20',
      '60 20',
      '40 20',
      '20 15',
      '0 11',
    ]);
    colony.turns(10);
    expect(colony.byte('colony_outcome')).toBe(OUTCOME.DIED_OUT);
  });

  test('catch plague at 60 points, for three turns, unless there is a hospital', () => {
    found('sick');
    expect(eachTurn(6, health)).toEqual([100, 100, 90, 80, 70, 71]);
    found('sick');
    colony.turns(3);
    build('clinic', RING[0]);
    expect(eachTurn(5, health)).toEqual([96, 100, 100, 100, 100]);
  });

  test('resent tax, and work less below 60 loyalty', () => {
    found();
    colony.order(ORDER.TAX, 0, 50);
    expect(eachTurn(7, loyalty)).toEqual([65, 60, 55, 50, 45, 40, 40]);
    expect(credits()).toBe(2000 + 7 * 50);
    build('smelter', RING[0]);
    expect(eachTurn(1, () => stock('metal'))).toEqual([810 + 8]);
    colony.order(ORDER.TAX, 0, 100);
    colony.turns(8);
    expect(colony.byte('colony_outcome')).toBe(OUTCOME.REVOLT);
  });

  test.each([
    // (20 tax + 30) less the share of crime; 90 - 20 + 15 less half of crime
    ['pipe', 20, 40, 75],
    ['guard', 5, 47, 83],
  ])('like a cantina, at a price in crime (with a %s)', (other, crime, income, mood) => {
    found('plain', 'bar', other);
    colony.turns();
    expect([colony.byte('colony_crime'), credits() - 2000, colony.byte('colony_mood')]).toEqual([crime, income, mood]);
  });

  test('come by shuttle, as far as there are beds', () => {
    found('plain', 'pad');
    const hire = () => [colony.order(ORDER.IMMIGRANTS), people()];
    expect([...hire(), credits(), ...hire()]).toEqual([0, 26, 1880, REFUSED.SHUTTLE, 26]);
    colony.turns(2);
    expect(hire()).toEqual([0, 30]);
    colony.turns(2);
    expect(hire()).toEqual([REFUSED.NO_ROOM, 30]);
  });
});

describe('money', () => {
  test('pays upkeep, and people resent it when it cannot', () => {
    found('plain', 'smelter');
    expect(eachTurn(1, credits)).toEqual([1700 + 20 - 7]);
    colony.order(ORDER.TAX, 0, 0);
    for (const byte of [0, 1]) colony.game.set('colony_credits', 0, byte);
    expect(eachTurn(1, () => [credits(), colony.byte('colony_mood')])).toEqual([[0, 90 - 40]]);
  });

  test('buys and sells at a launchpad, moving the price by a tenth', () => {
    found();
    expect(colony.order(ORDER.SELL, 0, METAL)).toBe(REFUSED.NO_LAUNCHPAD);
    build('pad', RING[0]);
    const trade = (order: number) => {
      const before = credits();
      colony.order(order, 0, METAL);
      return credits() - before;
    };
    expect([trade(ORDER.SELL), trade(ORDER.SELL), trade(ORDER.BUY), stock('metal')]).toEqual([200, 180, -240, 890]);
    colony.turns(2);
    expect(trade(ORDER.SELL)).toBe(188);
  });

  test('is lent at interest, and collected at its term', () => {
    found('plain', 'pad');
    expect([colony.order(ORDER.BORROW), credits(), colony.order(ORDER.BORROW)]).toEqual([0, 2800, REFUSED.IN_DEBT]);
    expect(eachTurn(4, credits)).toEqual([2820, 2840, 2860, 1880]);
    colony.order(ORDER.BORROW);
    colony.game.set('colony_credits', 0, 1);
    expect(eachTurn(4, () => colony.byte('colony_outcome'))).toEqual([0, 0, 0, OUTCOME.FORECLOSED]);
  });
});

test('research needs its prerequisites, keeps spare points, and raises output', () => {
  found();
  expect([1, 0].map((technology) => colony.order(ORDER.RESEARCH, 0, technology))).toEqual([REFUSED.TECHNOLOGY, 0]);
  expect(eachTurn(3, () => `${colony.word('colony_points')} ${colony.byte('technology_known')}`)).toEqual([
    '4 0',
    '8 0',
    '2 1',
  ]);
  build('smelter', RING[0]);
  expect(eachTurn(1, () => stock('metal'))).toEqual([810 + 15]);
});

test('a scenario is won when its goals are met, and lost when its last sol ends', () => {
  const outcome = () => colony.byte('colony_outcome');
  found('timed', 'pipe');
  colony.turns(31);
  expect([outcome(), ...eachTurn(1, outcome), build('pipe', RING[1])]).toEqual([0, OUTCOME.TOO_LATE, REFUSED.OVER]);
  found('timed', 'pipe', 'pipe');
  expect(eachTurn(1, outcome)).toEqual([OUTCOME.WON]);
});

describe('the screens', () => {
  const CARRY = 1;
  function ask(query: string, a: number, x: number, y = 0) {
    colony.call(query, a, x, y);
    const { cpu } = colony.game.machine;
    return { carry: !!(cpu.p & CARRY), a: cpu.a, x: cpu.x, y: cpu.y };
  }

  test('can ask a price, a reason, a yield and a goal without changing the game', () => {
    found('hungry');
    const state = colony.state();
    expect(ask('colony_check', ORDER.BUILD, LINE[1], numberOf(BUILDINGS, 'smelter'))).toMatchObject({
      carry: true,
      a: REFUSED.GOODS,
      y: METAL,
    });
    expect([colony.word('bill_credits'), colony.byte('bill_goods'), colony.byte('bill_amounts')]).toEqual([
      300,
      METAL,
      90,
    ]);
    expect(ask('colony_check', ORDER.RESEARCH, 0, 1)).toMatchObject({ carry: true, a: REFUSED.TECHNOLOGY, y: 0 });
    expect(colony.state()).toEqual(state);

    found();
    expect([LINE[1], HOME].map((site) => ask('colony_prospect', 0, site, numberOf(BUILDINGS, 'mine')).a)).toEqual([
      20, 14,
    ]);
    found('timed', 'pipe');
    expect(ask('colony_progress', 0, 0)).toMatchObject({ carry: false, a: 1, x: 0 });
  });

  test('hear of each trouble once, as it begins', () => {
    found('hungry');
    colony.turns(7);
    expect(colony.events().map(({ event, detail }) => (event === EVENT.UNREST ? [event] : [event, detail]))).toEqual([
      [EVENT.FAMINE, numberOf(GOODS, 'food')],
      [EVENT.UNREST],
      [EVENT.DEATHS, 5],
      [EVENT.DEATHS, 4],
    ]);
  });
});
