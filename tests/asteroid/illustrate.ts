/** With X16_PICTURES=docs/images, the tests of the screens also take the pictures of the player's guide. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { SCREEN } from '../../src/colony/screen-plan.ts';
import type { Game } from './game.ts';

const FOLDER = process.env.X16_PICTURES;
const SCALE = 2;

/** `pixels` are $RGB, in rows of `columns`. */
export function savePicture(name: string, pixels: ArrayLike<number>, columns: number): void {
  if (!FOLDER) return;
  const [width, height] = [SCALE * columns, (SCALE * pixels.length) / columns];
  const data = Uint8Array.from({ length: 3 * width * height }, (_, index) => {
    const [pixel, channel] = [Math.floor(index / 3), index % 3];
    const rgb = pixels[Math.floor(pixel / width / SCALE) * columns + Math.floor((pixel % width) / SCALE)];
    return ((rgb >> (8 - 4 * channel)) & 15) * 17;
  });
  writeFileSync(join(FOLDER, `game-${name}.png`), encode({ width, height, data, channels: 3 }));
}

/** Presses any keys, and takes the picture. The game is then put back as it was. */
export function illustrate(game: Game, name: string, keys: string[] = []): void {
  if (!FOLDER) return;
  const before = game.machine.snapshot();
  game.moveTo([SCREEN.WIDTH - 1, SCREEN.HEIGHT - 1]);
  for (const code of keys) game.press(code);
  game.frames(12);
  savePicture(name, game.screen(), SCREEN.WIDTH);
  game.machine.restore(before);
}
