/** With X16_PICTURES=docs/images, the tests of the screens also take the pictures of the player's guide. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { SCREEN } from '../../src/colony/screen-plan.ts';
import type { Game } from './game.ts';

const FOLDER = process.env.X16_PICTURES;
const SCALE = 2;

/** Presses any keys, and takes the picture. The game is then put back as it was. */
export function illustrate(game: Game, name: string, keys: string[] = []): void {
  if (!FOLDER) return;
  const before = game.machine.snapshot();
  game.moveTo([SCREEN.WIDTH - 1, SCREEN.HEIGHT - 1]);
  for (const code of keys) game.press(code);
  game.frames(12);
  const screen = game.screen();
  const [width, height] = [SCALE * SCREEN.WIDTH, SCALE * SCREEN.HEIGHT];
  const data = Uint8Array.from({ length: 3 * width * height }, (_, index) => {
    const [pixel, channel] = [Math.floor(index / 3), index % 3];
    const rgb = screen[Math.floor(pixel / width / SCALE) * SCREEN.WIDTH + Math.floor((pixel % width) / SCALE)];
    return ((rgb >> (8 - 4 * channel)) & 15) * 17;
  });
  writeFileSync(join(FOLDER, `game-${name}.png`), encode({ width, height, data, channels: 3 }));
  game.machine.restore(before);
}
