/** Whole scenarios, from power-on to the last screen, by mouse and keys alone. */
import { expect, test } from 'vitest';
import { BUNDLED_RULES } from '../../src/colony/rules/files.ts';
import { BUILD, Game } from './game.ts';
import { illustrate } from './illustrate.ts';
import { Player, toolbar } from './player.ts';
import { ORDER } from './rules/orders.ts';
import { PLANS, playPlan, type TimedOrder } from './rules/plans.ts';

const { buildings, goods, scenarios, technologies, settings } = BUNDLED_RULES;
const PEACEFUL = scenarios.filter(({ id }) => id in PLANS).map(({ id, name }) => ({ id, name }));
const MINUTES = 60_000;

function begin(name: string) {
  const player = new Player(Game.boot());
  player.game.machine.vera.drawing = false;
  player.newGame(name);
  player.game.press('Digit0');
  return player;
}

function give(player: Player, { order, site, detail }: TimedOrder) {
  const { game } = player;
  const atSite = (...rows: string[]) => {
    player.goTo(site);
    game.click(BUILD);
    for (const row of rows) player.choose(row);
  };
  const open = (window: Parameters<typeof toolbar>[0]) => game.click(toolbar(window));
  if (order === ORDER.BUILD) {
    const isUpgrade = game.get('site_building', site) !== 0xff;
    atSite((isUpgrade ? 'UPGRADE: ' : '') + buildings[detail].name);
  } else if (order === ORDER.SURVEY) atSite('SURVEY FOR');
  else if (order === ORDER.REPAIR) atSite('REPAIR');
  else if (order === ORDER.DEMOLISH) atSite('DEMOLISH', 'DEMOLISH');
  else if (order === ORDER.RESEARCH) {
    open('RESEARCH');
    player.choose(technologies[detail].name);
  } else if (order === ORDER.TAX) {
    open('COLONY');
    while (!player.rows.includes(`TAX ${detail}%`))
      player.pressButton('TAX', detail > game.get('colony_tax') ? '+' : '-');
  } else {
    open('TRADE');
    if (order === ORDER.IMMIGRANTS) player.choose('HIRE');
    else if (order === ORDER.REPAY) player.choose('REPAY');
    else if (order === ORDER.BORROW) player.choose('BORROW');
    else player.pressButton(goods[detail].name, order === ORDER.SELL ? 'SELL' : 'BUY');
  }
  if (!game.get('colony_outcome')) player.close();
}

function illustrateWindows(game: Game) {
  illustrate(game, 'colony', ['KeyO']);
  illustrate(game, 'build', ['KeyB', 'ArrowDown', 'ArrowDown']);
  illustrate(game, 'research', ['KeyR']);
  illustrate(game, 'report', ['KeyO', 'KeyG']);
  illustrate(game, 'trade', ['KeyO', 'KeyT', 'ArrowDown', 'ArrowDown', 'ArrowDown']);
}

function expectEnding(player: Player, words: RegExp) {
  player.game.frames(60);
  player.game.settle();
  expect(player.note).toMatch(words);
  expect(player.rows).toContain('PLAY IT AGAIN');
}

test(
  'a newcomer who only ever clicks where the guide points wins the first scenario',
  () => {
    const player = new Player(Game.boot());
    const { game } = player;
    game.press('Enter');
    player.awaitGame();
    for (let looks = 0; looks < 400 && !game.get('colony_outcome'); looks++) {
      game.frames(20);
      expect(player.guide).toMatch(/> [A-Z]+/);
      if (/SMELTER.*MARKED SITE/.test(player.guide)) illustrate(game, 'guide');
      if (player.marked) game.click(player.marked);
      else game.frames(60);
    }
    expectEnding(player, /^WELL DONE/);
    illustrate(game, 'won');
    player.choose('NEXT');
    player.awaitGame();
    expect(game.get('colony_scenario')).toBe(1);
  },
  2 * MINUTES,
);

test.each(PEACEFUL)(
  '$name is won, in the turn that the model of the rules foretells',
  ({ id, name }) => {
    const { orders, model } = playPlan(id);
    const player = begin(name);
    const { game } = player;
    for (const order of orders) {
      const turns = order.tick / settings.turnTicks - game.word('colony_turns');
      if (turns > 0) player.pass(turns);
      if (id === 'long-night' && buildings[order.detail]?.id === 'reactor' && order.order === ORDER.BUILD) {
        player.goTo(order.site);
        illustrateWindows(game);
      }
      give(player, order);
    }
    player.pass(model.turns - game.word('colony_turns'));
    expectEnding(player, /^WELL DONE/);
    expect(game.word('colony_turns')).toBe(model.turns);
  },
  5 * MINUTES,
);

test.each(PEACEFUL)(
  '$name is lost by a player who lands and does nothing more',
  ({ name }) => {
    const player = begin(name);
    player.game.press('KeyB');
    player.game.press('Enter');
    player.pass(1000);
    expectEnding(player, /^(TIME HAS RUN OUT|NOBODY IS LEFT|THE COLONY HAS REVOLTED|THE BANK HAS FORECLOSED)/);
  },
  2 * MINUTES,
);
