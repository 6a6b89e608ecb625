/** Saving and loading through the screens, with the machine switched off in between. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needOutside } from '../support/outside.ts';
import { Game, HEADQUARTERS } from './game.ts';
import { Player, toolbar } from './player.ts';

const savesOn = (game: Game) =>
  new Map(game.drive.files().flatMap(({ path, data }) => (path.endsWith('.SAV') ? [[path, data] as const] : [])));

/** A named save and its autosave at a tax of 20, then the autosave of quitting at 25. */
function playAndSave(rom?: Uint8Array) {
  const player = new Player(Game.founded({ rom }));
  const { game } = player;
  game.click(toolbar('MENU'));
  player.choose('SAVE');
  for (const code of ['KeyH', 'KeyO', 'KeyM', 'KeyQ', 'Backspace', 'KeyE', 'Digit2', 'Enter']) game.press(code);
  game.rest();
  expect(player.ticker).toContain('GAME SAVED.');
  game.click(toolbar('COLONY'));
  player.pressButton('TAX', '+');
  game.click(toolbar('MENU'));
  player.choose('QUIT');
  game.rest();
  expect(player.rows[0]).toBe('CONTINUE');
  return savesOn(game);
}

let saves: ReturnType<typeof playAndSave> | undefined;
function bootWith(changed: Record<string, (save: Uint8Array) => Uint8Array | undefined> = {}) {
  saves ??= playAndSave();
  const files = new Map([...saves].map(([name, data]) => [name, changed[name] ? changed[name](data.slice()) : data]));
  return new Player(Game.boot({ files }));
}

function expectColony(player: Player, tax: number) {
  const { game } = player;
  player.awaitGame();
  expect([game.get('site_designs', game.get('view_site')), game.get('colony_tax')]).toEqual([HEADQUARTERS, tax]);
}

test('Return on the title continues from the last autosave', () => {
  const player = bootWith();
  expect([...saves.keys()].sort()).toEqual(['AUTO1.SAV', 'AUTO2.SAV', 'HOME2.SAV']);
  player.game.press('Enter');
  expectColony(player, 25);
});

test('a named save is listed with its scenario and date, and loads', () => {
  const player = bootWith();
  player.choose('LOAD');
  player.point('HOME2');
  player.game.rest();
  expect(player.card).toBe('HOME2 FIRST LIGHT SOL 1 PEOPLE 12');
  player.choose('HOME2');
  expectColony(player, 20);
});

test.each([
  ['IS DAMAGED', (save: Uint8Array) => save.fill(~save[5000], 5000, 5001)],
  ['IS CUT OFF', (save: Uint8Array) => save.subarray(0, 40_000)],
])('the newer autosave %s: it is refused with a message, and the other is offered', (words, spoil) => {
  const player = bootWith({ 'AUTO2.SAV': spoil });
  const { game } = player;
  player.choose('CONTINUE');
  game.rest();
  expect(player.note).toContain(`AUTO2.SAV ${words}.`);
  expect(player.rows[game.get('list_cursor')]).toBe('AUTO1 AUTOSAVE');
  expect(player.rows).not.toContain('AUTO2 AUTOSAVE');
  game.press('Enter');
  expectColony(player, 20);
});

test('a save that is refused in mid-game leaves the game as it was', () => {
  const player = bootWith({ 'HOME2.SAV': (save) => save.fill(~save[80_000], 80_000, 80_001) });
  const { game } = player;
  game.press('Enter');
  player.awaitGame();
  game.click(toolbar('MENU'));
  player.choose('LOAD');
  player.choose('HOME2');
  game.rest();
  expect(player.note).toContain('HOME2.SAV IS DAMAGED.');
  player.close();
  expectColony(player, 25);
});

test('the official ROM saves, lists and continues too', (context) => {
  const rom = readFileSync(needOutside(context, 'X16_ROM', 'the official rom.bin'));
  const player = new Player(Game.boot({ rom, files: playAndSave(rom) }));
  player.choose('CONTINUE');
  expectColony(player, 25);
});
