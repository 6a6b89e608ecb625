/** What the screens volunteer: warnings in time to act on, and the way to a goal. */
import { expect, test } from 'vitest';
import { BUNDLED_RULES } from '../../src/colony/rules/files.ts';
import { ALERT, GAUGE } from '../../src/colony/screen-plan.ts';
import { Game } from './game.ts';
import { Player } from './player.ts';

const MINUTE = 60_000;
const [WATER, FOOD] = [1, 2];

function landed(scenario: string) {
  const player = new Player(Game.boot());
  player.game.machine.vera.drawing = false;
  player.newGame(scenario);
  for (const code of ['Digit0', 'KeyB', 'Enter']) player.game.press(code);
  return { player, game: player.game };
}

test(
  'a famine is foretold and slows the game down, and its deaths do not push it out of the log',
  () => {
    const { game, player } = landed('FIRST LIGHT');
    const warnings = () => player.ticker.filter((text) => text.startsWith('FOOD IS RUNNING OUT'));
    game.press('Digit3');
    game.until('a warning', () => warnings().length > 0, 1000);
    // Twelve or thirteen people eat 5 or 6 a turn, and the notice is 20 turns.
    expect(game.get('net_stock_low', FOOD)).toBeGreaterThanOrEqual(90);
    expect(game.get('net_stock_low', FOOD)).toBeLessThan(120);
    expect(game.get('speed_choice')).toBe(1);

    let most = 0;
    for (let people = 12; people > 6; people = game.word('colony_people')) {
      most = Math.max(most, people);
      game.press('Digit3');
      game.frames(10);
    }
    game.press('KeyL');
    const tolls = player.rows.flatMap((row) => /DIED: (\d+)/.exec(row)?.[1] ?? []).map(Number);
    expect(tolls.length).toBeLessThan(3);
    expect(tolls.reduce((sum, toll) => sum + toll)).toBe(most - game.word('colony_people'));
    expect(player.rows.join()).toContain('OUT OF FOOD');
    expect(player.rows.join()).toContain('FOOD IS RUNNING OUT');
    expect(warnings()).toHaveLength(1);
  },
  MINUTE,
);

test.each([
  ['WATER', WATER],
  ['FOOD', FOOD],
])('the alert says so when the people have no %s', (name, good) => {
  const { game, player } = landed('FIRST LIGHT');
  let alert = '';
  game.watch('text_centre', () => {
    if (game.get('pen_x') === ALERT.X) alert = game.line();
  });
  for (const table of ['net_stock_low', 'net_stock_high']) game.set(table, 0, good);
  player.pass(1);
  game.frames(10);
  expect(alert).toBe(`NO ${name}`);
});

test('a mine is called nearly dry once, when all that it can reach is down to 20 turns of digging', () => {
  const { game, player } = landed('FIRST LIGHT');
  const warnings = () => player.ticker.filter((text) => text.startsWith('ICE MINE IS NEARLY DRY'));
  const lookAtEverySite = () => game.frames(130);
  const deposit = (site: number, amount: number) => {
    game.set('site_surveyed', 1, site);
    game.set('site_deposit', WATER, site);
    game.set('site_amount_low', amount & 255, site);
    game.set('site_amount_high', amount >> 8, site);
  };
  game.press('ArrowRight');
  const [home, mine] = [game.get('colony_home'), game.get('view_site')];
  for (let site = 0; site < 122; site++) deposit(site, 0);
  deposit(mine, 3000);
  game.press('KeyB');
  player.choose('ICE MINE');
  player.pass(5);

  // It digs 18 a turn, so the notice is 360.
  deposit(mine, 100);
  deposit(home, 261);
  lookAtEverySite();
  expect(warnings()).toHaveLength(0);
  deposit(home, 260);
  lookAtEverySite();
  expect(warnings()).toHaveLength(1);
  lookAtEverySite();
  expect(warnings()).toHaveLength(1);

  game.press('KeyO');
  game.press('KeyL');
  expect(player.rows[0]).toContain('ICE MINE IS NEARLY DRY');
  game.press('Enter');
  expect(game.get('view_site')).toBe(mine);
});

test('a goal names the building that it needs, and the research that can be started toward it', () => {
  const { game, player } = landed('THE LONG NIGHT');
  game.press('KeyG');
  expect(player.note).toMatch(/^TO BUILD: REACTOR\. RESEARCH FUSION, STARTING WITH ELECTROLYSIS\./);
  player.point('STORE 200 FUEL');
  expect(player.note).toMatch(/MADE BY: REFINERY\. RESEARCH ELECTROLYSIS\./);
  player.point('GROW TO');
  expect(player.note).toMatch(/^BUILD HOMES/);

  for (const id of ['electrolysis', 'seismology'])
    game.set(
      'technology_known',
      1,
      BUNDLED_RULES.technologies.findIndex((technology) => technology.id === id),
    );
  player.point('RUN A REACTOR');
  expect(player.note).toContain('STARTING WITH DEEP DRILLING.');
});

test('a click on a gauge opens the stocks at its good', () => {
  const { game, player } = landed('FIRST LIGHT');
  for (const [gauge, good] of ['ENERGY', 'WATER', 'FOOD', 'METAL'].entries()) {
    game.click([GAUGE.X + gauge * GAUGE.PITCH + 20, GAUGE.Y + 5]);
    expect(player.card).toMatch(new RegExp(`^${good} `));
    player.close();
  }
});
