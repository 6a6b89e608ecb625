/** Timing as the player sees it, in a full colony with the interrupt and every task running. */
import { expect, test } from 'vitest';
import { SITES } from '../../src/colony/geometry/sites.ts';
import { range } from '../../src/colony/geometry/vector.ts';
import { CLOSEUP, GLOBE, NAV, SCREEN, SPEED_BUTTON, SPRITE, VRAM } from '../../src/colony/screen-plan.ts';
import { seededRandom } from '../../src/core/random.ts';
import { arrow, FRAME_CYCLES, Game, type Point, ZOOM_IN, ZOOM_OUT } from './game.ts';

const [VRAM_PALETTE, VRAM_SPRITES, L0_MAPBASE, FIRST_BLANK_LINE] = [0x1fa00, 0x1fc00, 0x9f2e, 480];

function fullColony() {
  const game = Game.founded();
  for (const { number } of SITES) game.place(number % game.get('design_count'), number);
  return game;
}

/** Presses the button, and runs until the program has read it. Returns the cycle of that. */
function pressAt(game: Game, point: Point): number {
  const address = game.address('click_buttons');
  game.moveTo(point);
  game.button(true);
  game.button(false);
  const detach = game.machine.probes.attach({ from: address, to: address, write: () => game.machine.probes.stop() });
  expect(game.machine.runUntil(game.now + 30 * FRAME_CYCLES)).toEqual({ kind: 'probe' });
  detach();
  return game.now;
}

const AMBER = 0xfc3;

/** Frames from the reading of a click on an arrow until get_location, until the arrow is lit, and until both views show. */
function timeClick(game: Game, direction: number, duringRedraw: boolean) {
  const point = arrow(direction);
  game.moveTo(point);
  game.frames(12);
  if (duringRedraw) game.call('view_redraw');
  const read = pressAt(game, point);
  const wasBusy = game.get('view_moving') !== 0;
  const since = () => (game.now - read) / FRAME_CYCLES;
  game.runTo('get_location');
  const located = since();
  game.runTo('view_redraw');

  // The pointer covers the arrow below and to the right of its tip.
  const near = range(9 * 9).map((i) => (point[1] - 4 + Math.floor(i / 9)) * SCREEN.WIDTH + point[0] - 4 + (i % 9));
  let [lit, finished] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  while (since() < 12 && finished > since()) {
    // What is ready as a frame ends goes to VERA at once, and is on screen in the frame that then begins.
    game.frames(1);
    const screen = lit > since() ? game.screen() : undefined;
    if (near.some((index) => screen?.[index] === AMBER)) lit = since();
    if (!game.get('view_moving')) finished = since();
  }
  return { located, lit, shown: finished + 1, wasBusy };
}

test.each([
  ['at rest', false],
  ['during a redraw', true],
])('a click %s is located within 2 frames, answered within 3 and drawn within 8', (name, duringRedraw) => {
  const game = fullColony();
  const clicks = range(40).map((index) => {
    game.frames(index % 7);
    return timeClick(game, (index >> 2) % 8, duringRedraw);
  });
  const worst = (of: 'located' | 'lit' | 'shown') => Math.max(...clicks.map((click) => click[of]));
  if (process.env.SHOW_CYCLES) console.log(name, worst('located'), worst('lit'), worst('shown'));
  expect(clicks.every(({ wasBusy }) => wasBusy === duringRedraw)).toBe(true);
  expect(worst('located')).toBeLessThanOrEqual(2);
  expect(worst('lit')).toBeLessThanOrEqual(3);
  expect(worst('shown')).toBeLessThanOrEqual(8);
});

/** Clicks and points all over the views, faster than they can be drawn. */
function playWildly(game: Game, frames: number) {
  const random = seededRandom(2);
  const pick = (count: number) => Math.floor(count * random());
  for (let played = 0; played < frames; ) {
    const onGlobe: Point = [pick(GLOBE.SIZE), GLOBE.Y + 12 + pick(SPEED_BUTTON.Y - GLOBE.Y - 12)];
    game.moveTo([arrow(pick(8)), onGlobe, onGlobe, ZOOM_IN, ZOOM_OUT, [NAV.X, NAV.Y] as const][pick(6)]);
    game.button(true);
    game.button(false);
    const wait = 4 + pick(12);
    game.frames(wait);
    played += wait;
  }
}

test('nothing tears: no buffer is drawn while it is shown, and flips and palettes come in vertical blank', () => {
  const game = fullColony();
  const { vera, probes } = game.machine;
  const faults = new Set<string>();
  const counts = { palette: 0, sprites: 0, buffers: 0 };
  const inBlank = (what: string) => vera.beam.y >= FIRST_BLANK_LINE || faults.add(`${what} in the picture`);
  const imageOf = (sprite: number) =>
    (vera.peekVram(VRAM_SPRITES + 8 * sprite) << 5) | ((vera.peekVram(VRAM_SPRITES + 8 * sprite + 1) & 15) << 13);
  const views = [
    { sprite: SPRITE.GLOBE, size: GLOBE.SIZE ** 2, first: VRAM.GLOBE_0 },
    { sprite: SPRITE.CLOSEUP, size: CLOSEUP.WIDTH * CLOSEUP.HEIGHT, first: VRAM.CLOSEUP_0 },
    { sprite: SPRITE.VEHICLE, size: VRAM.VEHICLE_1 - VRAM.VEHICLE_0, first: VRAM.VEHICLE_0 },
  ];
  vera.watcher = {
    write(address) {
      if (address >= VRAM_SPRITES + 8) counts.sprites += Number(inBlank('a sprite') === true);
      else if (address >= VRAM_PALETTE && address < VRAM_SPRITES)
        counts.palette += Number(inBlank('a palette') === true);
      for (const { sprite, size, first } of views) {
        if (address < first || address >= first + 2 * size) continue;
        counts.buffers++;
        if (address >= imageOf(sprite) && address < imageOf(sprite) + size)
          faults.add(`sprite ${sprite} drawn while shown`);
      }
    },
  };
  probes.attach({ from: L0_MAPBASE, to: L0_MAPBASE, write: () => inBlank('the bezel') });
  playWildly(game, 600);
  expect([...faults]).toEqual([]);
  expect(Math.min(...Object.values(counts))).toBeGreaterThanOrEqual(30 * 512);
});

test('no sprite is ever dropped, wherever the pointer is', () => {
  const game = fullColony();
  const before = game.machine.vera.spriteLinesCut;
  game.machine.vera.drawing = true;
  playWildly(game, 300);
  game.click(ZOOM_IN);
  for (let y = 0; y < SCREEN.HEIGHT; y += 2) {
    game.moveTo([GLOBE.CENTRE_X, y]);
    game.frames(2);
  }
  expect(game.machine.vera.spriteLinesCut).toBe(before);
});

test('the rules get every tick however busy the views are, and the views catch up', () => {
  const game = fullColony();
  game.frames(21 - (game.get('tick') % 20));
  game.set('game_speed', 3);
  const [rotation, frame] = [game.get('rotation'), game.machine.vera.frame];
  playWildly(game, 560);
  game.frames(600 - (game.machine.vera.frame - frame));
  game.set('game_speed', 0);
  game.frames(60);
  expect(game.get('rotation')).toBe((rotation + 3 * 30) & 255);
  expect(game.get('shown_rotation')).toBe(game.get('rotation'));
});

test('each stack keeps 16 bytes spare', () => {
  const game = fullColony();
  const bottoms = [0x00, 0x48, 0xa0];
  let spare = 256;
  const write = (address: number) => {
    spare = Math.min(spare, (address & 255) - (bottoms.findLast((bottom) => bottom <= (address & 255)) as number));
  };
  game.machine.probes.attach({ from: 0x100, to: 0x1ff, write });
  for (const code of ['KeyB', 'KeyG', 'KeyR', 'KeyT', 'KeyI', 'KeyL', 'KeyH', 'KeyM']) game.press(code);
  for (const code of ['ArrowDown', 'Enter', 'Enter']) game.press(code);
  game.until('the save', () => !game.get('window_shown'));
  playWildly(game, 300);
  expect(spare).toBeGreaterThanOrEqual(16);
});
