import { beforeAll, describe, expect, test } from 'vitest';
import { BANK } from '../../../src/colony/index.ts';
import { BUNDLED_RULES } from '../../../src/colony/rules/files.ts';
import { RULE } from '../../../src/colony/rules/layout.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { underBothFirmwares } from '../../support/guest.ts';
import { randomOrder } from './agreement.ts';
import { Colony, checked } from './colony.ts';
import { Model } from './model.ts';
import { FILE, ORDER } from './orders.ts';
import { crc, HEAD_LENGTHS, HEAD_VERSION, PAGE, resealed, SECTION } from './save-file.ts';

function play(colony: Colony, model: Model, random: () => number, turns: number): void {
  for (let turn = 0; turn < turns; turn++) {
    const { order, site, detail } = randomOrder(model, random);
    model.order(order, site, detail);
    colony.order(order, site, detail);
    model.turn();
    colony.turns();
  }
}

function founded(colony: Colony, scenario = 1): Model {
  const model = new Model(colony.rules, scenario);
  colony.start(scenario);
  model.order(ORDER.BUILD, model.start, 0);
  colony.order(ORDER.BUILD, model.start, 0);
  return model;
}

const bank = ({ game }: Colony, number: number) =>
  Array.from({ length: 0x1e80 }, (_, offset) => game.machine.bus.peek(0xa000 + offset, number));
const picture = (colony: Colony) =>
  [colony.game.bytes('site_designs', 122), bank(colony, BANK.HEIGHT), bank(colony, BANK.RECORDS)].join();

underBothFirmwares((rom) => {
  test('save, load on a fresh machine and continue equals playing straight through', (context) => {
    const straight = new Colony(undefined, rom(context));
    const model = founded(straight);
    play(straight, model, seededRandom(4), 25);
    straight.call('colony_tick');
    expect(straight.file(ORDER.SAVE, 'MINE.SAV')).toBe(0);

    const resumed = new Colony(undefined, rom(context));
    expect(resumed.file(ORDER.LOAD, 'MINE.SAV')).toBe(FILE.MISSING);
    resumed.put('MINE.SAV', new Uint8Array());
    expect(resumed.file(ORDER.LOAD, 'MINE.SAV')).toBe(FILE.EMPTY);
    resumed.put('MINE.SAV', straight.saved('MINE.SAV'));
    expect(resumed.file(ORDER.LOAD, 'MINE.SAV')).toBe(0);
    expect(picture(resumed)).toBe(picture(straight));

    const random = seededRandom(5);
    for (let turn = 0; turn < 25; turn++) {
      const { order, site, detail } = randomOrder(model, random);
      for (const colony of [straight, resumed]) {
        colony.order(order, site, detail);
        colony.turns();
      }
    }
    expect(resumed.word('colony_turns')).toBe(50);
    expect(resumed.state()).toEqual(straight.state());
  }, 30_000);
});

describe('a file', () => {
  let colony: Colony;
  let good: Uint8Array;
  let saved: number[];

  beforeAll(() => {
    colony = new Colony();
    const model = founded(colony);
    play(colony, model, seededRandom(1), 10);
    colony.file(ORDER.SAVE, 'GOOD.SAV');
    [good, saved] = [colony.saved('GOOD.SAV'), colony.state()];
    founded(colony, 2);
  }, 30_000);

  test('ends with the CRC of the rest', () => {
    expect(crc(new TextEncoder().encode('123456789'))).toBe(0x29b1);
    expect(good).toEqual(resealed(good));
  });

  test('tells its scenario, sol and people', () => {
    expect(colony.file(ORDER.INSPECT, 'GOOD.SAV')).toBe(0);
    expect(String.fromCharCode(...colony.game.bytes('save_head', 32).slice(14, 29))).toBe('THE LONG NIGHT\0');
    expect(colony.game.bytes('save_head', 14).slice(10)).toEqual([1, 0, 14, 0]);
  });

  const changed = (at: number, to: number) => () => good.with(at, good.at(at) === to ? to + 1 : to);
  const forged = (at: () => number, to: number) => () => resealed(good.with(at(), to));
  const inState = (label: string) => () =>
    SECTION.STATE + colony.game.address(label) - colony.game.address('state_start');
  test.each([
    ['that is empty', () => new Uint8Array(0), FILE.EMPTY],
    ['cut off in its mark', () => good.subarray(0, 3), FILE.CUT_OFF],
    ['of something else', () => new Uint8Array(900).fill(65), FILE.FOREIGN],
    ['cut off in its head', () => good.subarray(0, 100), FILE.CUT_OFF],
    ['cut off after a whole page', () => good.subarray(0, 40 * PAGE), FILE.CUT_OFF],
    ['short of its last byte', () => good.subarray(0, -1), FILE.CUT_OFF],
    ['from a later version', changed(HEAD_VERSION, 2), FILE.TOO_NEW],
    ['with a changed byte in its asteroid', changed(5000, 0), FILE.DAMAGED],
    ['with a changed byte in its state', changed(-900, 0), FILE.DAMAGED],
    ['with a changed length', changed(HEAD_LENGTHS, 3), FILE.DAMAGED],
    ['with a right sum and no sections', () => resealed(good.slice(0, PAGE + 2).fill(0, HEAD_LENGTHS)), FILE.DAMAGED],
    ['with a right sum and a turn of no ticks', forged(() => SECTION.RULES + RULE.TURN_TICKS, 0), FILE.DAMAGED],
    ['with a right sum and a cell in the zero page', forged(() => SECTION.DESIGNS - 0x2000, 0), FILE.DAMAGED],
    ['with a right sum and headquarters off the map', forged(inState('colony_home'), 122), FILE.DAMAGED],
    ['with a right sum and a job that there is not', forged(inState('unit_job'), 20), FILE.DAMAGED],
  ])('%s is refused, and the game is untouched', (_, bytes, reason) => {
    const [state, world] = [colony.state(), picture(colony)];
    colony.put('BAD.SAV', bytes());
    expect(colony.file(ORDER.LOAD, 'BAD.SAV')).toBe(reason);
    expect(colony.state()).toEqual(state);
    expect(picture(colony)).toBe(world);
  });

  test('with a section that this version does not know still loads', () => {
    colony.put('MORE.SAV', resealed(Uint8Array.from([...good.with(HEAD_LENGTHS + 9, 1), ...new Array(PAGE).fill(7)])));
    expect(colony.file(ORDER.LOAD, 'MORE.SAV')).toBe(0);
    expect(colony.state()).toEqual(saved);
  });
});

test('a save plays by its own rules, and a new game by the present ones', () => {
  const { settings, scenarios } = checked();
  const before = new Colony({ ...BUNDLED_RULES, settings: { ...settings, taxDivisor: 2 }, scenarios: [scenarios[0]] });
  founded(before, 0);
  before.file(ORDER.SAVE, 'RICH.SAV');
  const after = new Colony();
  after.put('RICH.SAV', before.saved('RICH.SAV'));
  after.file(ORDER.LOAD, 'RICH.SAV');
  after.turns();
  expect(after.word('colony_income')).toBe((12 * 20) / 2);
  founded(after, 0);
  after.turns();
  expect(after.word('colony_income')).toBe(10);
}, 30_000);

test('autosaves alternate, and the last good one is never written over', () => {
  const colony = new Colony();
  const turnOf = (which: number) => colony.order(ORDER.CONTINUE, 0, which) === 0 && colony.word('colony_turns');
  expect(colony.order(ORDER.CONTINUE)).toBe(FILE.MISSING);
  founded(colony, 0);
  colony.game.set('autosave_on', 1);
  colony.turns(colony.rules.settings.autosaveTurns);
  const first = colony.word('colony_turns');
  for (const _ of ['AUTO2.SAV', 'AUTO1.SAV']) {
    colony.turns();
    colony.order(ORDER.AUTOSAVE);
  }
  expect([turnOf(1), turnOf(0)]).toEqual([first + 1, first + 2]);

  colony.put('AUTO1.SAV', colony.saved('AUTO1.SAV').subarray(0, 50_000));
  expect(colony.order(ORDER.CONTINUE)).toBe(FILE.CUT_OFF);
  expect(turnOf(1)).toBe(first + 1);
  colony.turns(2);
  colony.order(ORDER.AUTOSAVE);
  expect([turnOf(1), turnOf(0)]).toEqual([first + 1, first + 3]);
}, 30_000);
