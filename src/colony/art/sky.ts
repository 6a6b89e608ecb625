/** Layer 0: stars and a nebula as 4 bpp tiles, in two maps. The second adds the bezel of the closer zooms. */
import { seededRandom } from '../../core/random.ts';
import { joinBytes } from '../bank-file.ts';
import { clamp, range, TURN, waveNoise } from '../geometry/vector.ts';
import { BEZEL, CLOCK, CLOSEUP, GLOBE, PALETTE, PANEL_STRIDE, SCREEN, VRAM } from '../screen-plan.ts';
import { Canvas, dither } from './canvas.ts';

/** Within the palette row that starts at PALETTE.SKY, whose upper half is the night ground. */
const NEBULA = [0, 1, 2, 3];
const [STEEL, PALE_STEEL, PALE_STAR, BRIGHT_STAR] = [4, 5, 6, 7];
const [SHADOW, DARK_STEEL, MID_STEEL] = [8, 13, 15];

const TILE = 8;
const TILE_BYTES = 32;
const MAP_SIDE = 32;
const SKY_SEED = 5;
const STARS = 46;
/** The rock always covers this much of the sky, so tiles there can be blank. */
const HIDDEN_RADIUS = 44;

const fromGlobe = (x: number, y: number) => Math.hypot(x + 0.5 - GLOBE.CENTRE_X, y + 0.5 - GLOBE.CENTRE_Y);

function isSeen(x: number, y: number): boolean {
  if (y < 2 * TILE || y >= SCREEN.HEIGHT - TILE) return false;
  if (x >= CLOSEUP.X) return y < CLOSEUP.Y + CLOSEUP.HEIGHT / 2;
  return fromGlobe((x & ~7) + TILE / 2, (y & ~7) + TILE / 2) > HIDDEN_RADIUS;
}

/** A star among the letters of the clock or the bottom corners would read as punctuation. */
const isUnderWords = (x: number, y: number) =>
  y >= GLOBE.Y + GLOBE.SIZE - 2 || (x < CLOCK.X + CLOCK.WIDTH && y < CLOCK.Y + 2 * TILE);

function starField(): Canvas {
  const random = seededRandom(SKY_SEED);
  const clouds = waveNoise(random, 0.3);
  // Whole levels at the corners of tiles keep the number of different tiles small.
  const corner = (column: number, row: number) => clamp(Math.round(0.8 + 1.5 * clouds([column, row, 0])), 0, 2);
  const corners = range(MAP_SIDE + 1).map((row) => range(MAP_SIDE + 1).map((column) => corner(column, row)));
  const sky = new Canvas(SCREEN.WIDTH, SCREEN.HEIGHT).shade((x, y) => {
    const [u, v] = [((x % TILE) + 0.5) / TILE, ((y % TILE) + 0.5) / TILE];
    const along = (row: number[]) => row[x >> 3] * (1 - u) + row[(x >> 3) + 1] * u;
    return isSeen(x, y)
      ? dither(NEBULA, 0.7 * (along(corners[y >> 3]) * (1 - v) + along(corners[(y >> 3) + 1]) * v), x, y)
      : 0;
  });
  for (let placed = 0; placed < STARS; ) {
    const [x, y] = [SCREEN.WIDTH, SCREEN.HEIGHT].map(
      (size) => (Math.floor(random() * size) & ~7) + 1 + Math.floor(random() * 6),
    );
    if (!isSeen(x, y) || (x < CLOSEUP.X && (fromGlobe(x, y) < BEZEL.INNER || isUnderWords(x, y)))) continue;
    const sparkles = placed % 11 === 0;
    if (sparkles) {
      sky.fill(x - 1, y, 3, 1, STEEL);
      sky.fill(x, y - 1, 1, 3, STEEL);
    }
    sky.fill(x, y, 1, 1, sparkles ? BRIGHT_STAR : [STEEL, PALE_STEEL, STEEL, PALE_STAR][placed % 4]);
    placed++;
  }
  return sky;
}

function bezelAt(x: number, y: number): number | undefined {
  const distance = fromGlobe(x, y);
  if (distance > BEZEL.OUTER) return undefined;
  if (distance < BEZEL.INNER) return 0;
  const angle = Math.atan2(y + 0.5 - GLOBE.CENTRE_Y, x + 0.5 - GLOBE.CENTRE_X);
  const lit = Math.cos(angle + (3 / 8) * TURN);
  if (distance > BEZEL.OUTER - 1.1) return lit > 0.2 ? PALE_STEEL : STEEL;
  if (distance < BEZEL.INNER + 1.6) return SHADOW;
  if (distance < BEZEL.INNER + 2.7) return lit < -0.2 ? PALE_STEEL : STEEL;
  const marks = (angle / TURN) * 24 + 0.5;
  if (Math.abs(marks - Math.round(marks)) < 0.035) return PALE_STEEL;
  return lit > 0.5 ? MID_STEEL : DARK_STEEL;
}

/** VRAM from the tiles to the end of the second map. */
export function skyVram(): Uint8Array {
  // The official emulator shows one row of the panel too many, which lies here, so the first tiles are blank.
  const tiles: Uint8Array[] = range(PANEL_STRIDE / TILE_BYTES).map(() => new Uint8Array(TILE_BYTES));
  const numbers = new Map([[tiles[0].join(), 0]]);
  const maps = [starField(), starField().shade(bezelAt)].map((picture) =>
    range(MAP_SIDE ** 2).flatMap((index) => {
      const tile = picture.crop((index % MAP_SIDE) * TILE, Math.floor(index / MAP_SIDE) * TILE, TILE, TILE).packed();
      const number = numbers.get(tile.join()) ?? tiles.push(tile) - 1;
      numbers.set(tile.join(), number);
      return [number, PALETTE.SKY];
    }),
  );
  const room = VRAM.SKY_MAP - VRAM.SKY_TILES - tiles.length * TILE_BYTES;
  if (room < 0) throw new RangeError(`the sky has ${-room / TILE_BYTES} tiles too many`);
  return joinBytes([...tiles, new Uint8Array(room), ...maps]);
}
