/** The sprites: their images, and the attributes that they start with. */
import { joinBytes } from '../bank-file.ts';
import { range, TURN } from '../geometry/vector.ts';
import { CLOSEUP, GLOBE, INK, NAV, SCREEN, TICKER, VEHICLE, VRAM } from '../screen-plan.ts';
import { Canvas } from './canvas.ts';

const POINTER = Canvas.parse(`
  kk...... kwk..... kwwk.... kwwwk... kwwwwk.. kwwwwwk. kwwwllk. kwlwkk.. kkkllk.. ...kk...`);
const NORTH_MARK = Canvas.parse('...k.... ..krk... .krark.. krawark. .krark.. ..krk... ...k.... ........');
const RETICLE_CORNER = Canvas.parse('ccccc... ckkkk... ck...... ck...... ck...... ........ ........ ........');

const GUIDE_ARROW = Canvas.parse(`
  ...kkkkk... ...kwaok... ...kwaok... ...kwaok... kkkkwaokkkk kwwwwaaaook .kwaaaaaok. ..kwaaaok.. ...kwaok... ....kak.... .....k.....`);

/** The needle has images from east to north. Flips give the other three quarters. */
const NEEDLE_STEPS = 8;

function needle(step: number): Canvas {
  const angle = (step / NEEDLE_STEPS) * (TURN / 4);
  return new Canvas(16, 16).shade((x, y) => {
    const [u, v] = [x - 7.5, 7.5 - y];
    const along = u * Math.cos(angle) + v * Math.sin(angle);
    const across = v * Math.cos(angle) - u * Math.sin(angle);
    if (Math.abs(across) > 2.5 - 0.33 * Math.abs(along)) return INK.DEEP;
    return along > 0 ? INK.RED : INK.LIGHT;
  });
}

const IMAGES = {
  POINTER: [new Canvas(16, 16).draw(POINTER, 0, 0)],
  NORTH: [NORTH_MARK],
  RETICLE: [RETICLE_CORNER],
  GUIDE_DOWN: [new Canvas(16, 16).draw(GUIDE_ARROW, 0, 0)],
  GUIDE_LEFT: [new Canvas(16, 16).shade((x, y) => GUIDE_ARROW.get(y, GUIDE_ARROW.height - 1 - x))],
  NEEDLE: range(NEEDLE_STEPS + 1).map(needle),
};

/** The 4 bpp images, which load at VRAM.SPRITE_ART, and the address of each. */
export function spriteArt(): { bytes: Uint8Array; addresses: Record<string, number> } {
  const addresses: Record<string, number> = {};
  let bytes: Uint8Array = new Uint8Array();
  for (const [name, frames] of Object.entries(IMAGES)) {
    addresses[name] = VRAM.SPRITE_ART + bytes.length;
    bytes = joinBytes([bytes, ...frames.map((frame) => frame.packed())]);
  }
  return { bytes, addresses };
}

const ROVER_SIDE = Canvas.parse(`
  ..r......... ..l....kkk.. .kkkkkkwcck. kaaaaokwccwk kaooookwwwwa kkkkkkkkkkkk klk.klk.klk. .k...k...k..`);
const ROVER_BACK = Canvas.parse(`
  ....r....... ....lkkk.... ...kwwwwk... ..kkaaaakk.. ..kraooark.. ..kkkkkkkk.. ..klk..klk.. ..kkk..kkk..`);
const ROVER_FRONT = Canvas.parse(`
  .......r.... ....kkkl.... ...kcccck... ..kkcccckk.. ..kawwwwak.. ..kkkkkkkk.. ..klk..klk.. ..kkk..kkk..`);

/** The rover driving right, away, left and nearer: a byte for each pixel, column by column, each from the bottom. */
export function vehicleImages(): number[] {
  const mirrored = new Canvas(ROVER_SIDE.width, ROVER_SIDE.height).shade((x, y) =>
    ROVER_SIDE.get(ROVER_SIDE.width - 1 - x, y),
  );
  return [ROVER_SIDE, ROVER_BACK, mirrored, ROVER_FRONT].flatMap((pose) =>
    new Canvas(VEHICLE.WIDTH, VEHICLE.HEIGHT).draw(pose, 1, VEHICLE.HEIGHT - pose.height).upward(),
  );
}

interface Sprite {
  address: number;
  x: number;
  y: number;
  width: number;
  height: number;
  eightBits?: boolean;
  flips?: number;
}

/** Between the sky and the panel, so that a menu in layer 1 covers every sprite but the pointer. */
const BEHIND_PANEL = 2 << 2;

function attributes({ address, x, y, width, height, eightBits, flips = 0 }: Sprite): number[] {
  const size = (pixels: number) => Math.log2(pixels / 8);
  const mode = eightBits ? 0x80 : 0;
  return [
    (address >> 5) & 255,
    (address >> 13) | mode,
    x,
    0,
    y,
    0,
    BEHIND_PANEL | flips,
    (size(height) << 6) | (size(width) << 4),
  ];
}

/** A view is upright strips, one after another in VRAM, and each strip is a stack of sprites. */
function viewSprites(address: number, left: number, top: number, widths: number[], heights: number[]): Sprite[] {
  const sprites: Sprite[] = [];
  let [x, next] = [left, address];
  for (const width of widths) {
    let y = top;
    for (const height of heights) {
      sprites.push({ address: next, x, y, width, height, eightBits: true });
      next += width * height;
      y += height;
    }
    x += width;
  }
  return sprites;
}

/** Eight bytes for each sprite from SPRITE.NEEDLE up to SPRITE.END, showing the first buffers. */
export function spriteAttributes(art: Record<string, number>): number[] {
  const small = { x: 0, y: 0, width: 8, height: 8 };
  const tickerBytes = (TICKER.SPRITE_WIDTH * TICKER.HEIGHT) / 2;
  return [
    { address: art.NEEDLE, x: NAV.X - 8, y: NAV.Y - 8, width: 16, height: 16 },
    { ...small, address: art.NORTH },
    ...range(4).map((flips) => ({ ...small, address: art.RETICLE, flips })),
    ...viewSprites(VRAM.GLOBE_0, GLOBE.X, GLOBE.Y, [64, 16, 64], [64, 16, 64]),
    { ...small, address: VRAM.VEHICLE_0, width: VEHICLE.SPRITE_WIDTH, height: 16, eightBits: true },
    ...viewSprites(VRAM.CLOSEUP_0, CLOSEUP.X, CLOSEUP.Y, [64, 32, 16], [64, 32]),
    ...range(TICKER.SPRITES).map((index) => ({
      ...small,
      address: VRAM.TICKER + index * tickerBytes,
      x: index * TICKER.SPRITE_WIDTH,
      y: TICKER.Y,
      width: TICKER.SPRITE_WIDTH,
    })),
    { ...small, address: art.GUIDE_DOWN, y: SCREEN.HEIGHT, width: 16, height: 16 },
  ].flatMap(attributes);
}
