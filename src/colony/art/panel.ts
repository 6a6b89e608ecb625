/** The still parts of the control panel, and the small images that the game draws over them. */
import { range, TURN } from '../geometry/vector.ts';
import { CLOSEUP, FACTS, GAUGE, INK, NAV, PANEL_STRIDE, SCREEN, TICKER, TITLE, ZOOM_BUTTON } from '../screen-plan.ts';
import { Canvas, dither } from './canvas.ts';
import { lettering } from './font.ts';

const SUNK = [INK.DEEP, INK.BLACK, INK.EDGE];
const RAISED = [INK.RAISED, INK.LABEL, INK.BLACK];
export const TOP_BAR_HEIGHT = 17;
const BOTTOM_BAR_Y = 180;

const [ENERGY, WATER, FOOD, ORE, PEOPLE, METAL] = [
  '....aa. ...aa.. ..aao.. .aaaaaa ...aao. ..aao.. ..ao... .a.....',
  '...c... ...c... ..ccc.. .cwccc. cwccccs cwccccs .ccccs. ..sss..',
  '....ggg ..ggggg .gggmgg .ggmggm gggmggm ggmggm. .mmmm.. m......',
  '....... ..ooo.. .oaaoo. oaaooor oaoooor oooorrr .orrrr. .......',
  '..lll.. ..lwl.. ..lll.. ....... .lllll. l.lll.l ..l.l.. ..s.s..',
  '....... ..wwwww .wwwwwo aaaaaoo aooooor aoooor. rrrrr.. .......',
].map(Canvas.parse);
const GAUGE_ICONS = [ENERGY, WATER, FOOD, METAL, PEOPLE];

const DISH = Canvas.parse('l...c.. ll.c... lll...c slll... .sllll. ..e.... .eee...');

/** The needle's sprite shows through a hole of this radius. */
const NEEDLE_WELL = 7.6;

function drawNavBall(panel: Canvas): void {
  const ramp = [INK.BLACK, INK.DEEP, INK.PANEL, INK.RAISED, INK.EDGE, INK.LABEL, INK.LIGHT];
  panel.shade((x, y) => {
    const [u, v] = [x + 0.5 - NAV.X, y + 0.5 - NAV.Y];
    const distance = Math.hypot(u, v);
    const towardLight = (-0.6 * u - 0.8 * v) / distance;
    if (distance > NAV.RADIUS + 0.5) return undefined;
    if (distance > NAV.RADIUS - 0.7) return towardLight > 0.3 ? INK.LABEL : INK.EDGE;
    if (distance > NAV.RADIUS - 2) return INK.BLACK;
    if (distance < NEEDLE_WELL) return INK.CLEAR;
    if (distance < NEEDLE_WELL + 1.2) return towardLight < -0.2 ? INK.LABEL : INK.EDGE;
    const tilt = distance / (NAV.RADIUS - 2);
    return dither(ramp, 2.1 + 2.2 * towardLight * tilt + 1.3 * Math.sqrt(1 - tilt ** 2), x, y);
  });
}

/** An image, and where on the screen it belongs. */
export interface PlacedImage {
  readonly picture: Canvas;
  readonly x: number;
  readonly y: number;
}

const STRAIGHT_ARROW = Canvas.parse('w..... ww.... www... wwww.. wwwww. wwwww. wwww.. www... ww.... w.....');
const SLANTED_ARROW = Canvas.parse('wwwwwww .wwwwww ..wwwww ...wwww ....www .....ww ......w');

function quarterTurns(picture: Canvas, turns: number): Canvas {
  if (turns === 0) return picture;
  const turned = new Canvas(picture.height, picture.width).shade((x, y) => picture.get(picture.width - 1 - y, x));
  return quarterTurns(turned, turns - 1);
}

/** Anticlockwise from the one that points right. */
const ARROWS = range(8).map((direction): PlacedImage => {
  const slanted = direction % 2 === 1;
  const picture = quarterTurns(slanted ? SLANTED_ARROW : STRAIGHT_ARROW, direction >> 1);
  const [angle, radius] = [(TURN * direction) / 8, slanted ? 13.4 : 17];
  const x = Math.round(NAV.X + radius * Math.cos(angle) - picture.width / 2);
  return { picture, x, y: Math.round(NAV.Y - radius * Math.sin(angle) - picture.height / 2) };
});

const zoomSign = (plus: boolean): PlacedImage => ({
  picture: new Canvas(9, 9).shade((x, y) => (Math.abs(y - 4) < 2 || (plus && Math.abs(x - 4) < 2) ? INK.WHITE : 0)),
  x: ZOOM_BUTTON.X + 3,
  y: (plus ? ZOOM_BUTTON.IN_Y : ZOOM_BUTTON.OUT_Y) + 3,
});

/** The faces of the ten hot spots, in their order. The game tints one while it is pressed. */
export const CONTROL_IMAGES: readonly PlacedImage[] = [...ARROWS, zoomSign(true), zoomSign(false)];

/** Beside the yields of a bare site, which are those of the first four goods. */
export const YIELD_IMAGES: readonly PlacedImage[] = [ENERGY, WATER, FOOD, ORE].map((picture, row) => ({
  picture,
  x: FACTS.X + 4,
  y: FACTS.Y + 2 + 8 * row,
}));

export function panelPicture(): Canvas {
  const panel = new Canvas(2 * PANEL_STRIDE, SCREEN.HEIGHT);
  panel.bevel(0, 0, SCREEN.WIDTH, TOP_BAR_HEIGHT, [INK.PANEL, INK.PANEL, INK.EDGE]);
  GAUGE_ICONS.forEach((icon, index) => {
    const left = GAUGE.X + index * GAUGE.PITCH;
    panel.bevel(left, GAUGE.Y, GAUGE.WIDTH, GAUGE.HEIGHT, SUNK);
    panel.draw(icon, left + 3, GAUGE.Y + 3);
  });

  panel.bevel(CLOSEUP.X - 1, TOP_BAR_HEIGHT, CLOSEUP.WIDTH + 1, BOTTOM_BAR_Y - TOP_BAR_HEIGHT + 1, [
    INK.PANEL,
    INK.EDGE,
    INK.EDGE,
  ]);
  panel.fill(CLOSEUP.X, CLOSEUP.Y - 1, CLOSEUP.WIDTH - 1, 1, INK.BLACK);
  panel.fill(CLOSEUP.X, CLOSEUP.Y, CLOSEUP.WIDTH - 1, CLOSEUP.HEIGHT, INK.CLEAR);
  panel.fill(CLOSEUP.X, CLOSEUP.Y + CLOSEUP.HEIGHT, CLOSEUP.WIDTH, 1, INK.EDGE);
  panel.bevel(TITLE.X, TITLE.Y, TITLE.WIDTH, TITLE.HEIGHT, RAISED);
  panel.bevel(FACTS.X, FACTS.Y, FACTS.WIDTH, FACTS.HEIGHT, SUNK);
  for (const top of [ZOOM_BUTTON.IN_Y, ZOOM_BUTTON.OUT_Y])
    panel.bevel(ZOOM_BUTTON.X, top, ZOOM_BUTTON.SIZE, ZOOM_BUTTON.SIZE, RAISED);
  drawNavBall(panel);
  for (const { picture, x, y } of CONTROL_IMAGES) {
    panel.draw(
      new Canvas(picture.width, picture.height).shade((u, v) => picture.get(u, v) && INK.BLACK),
      x + 1,
      y + 1,
    );
    panel.draw(picture, x, y);
  }

  panel.fill(0, BOTTOM_BAR_Y, SCREEN.WIDTH, 1, INK.EDGE);
  panel.fill(0, BOTTOM_BAR_Y + 1, SCREEN.WIDTH, SCREEN.HEIGHT - BOTTOM_BAR_Y - 1, INK.DEEP);
  panel.bevel(0, BOTTOM_BAR_Y, TICKER.X - 1, SCREEN.HEIGHT - BOTTOM_BAR_Y, [INK.RAISED, INK.EDGE, INK.EDGE]);
  panel.draw(DISH, 3, BOTTOM_BAR_Y + 2).draw(lettering('LOG', INK.LIGHT), 13, TICKER.Y + 1);
  panel.fill(TICKER.X, TICKER.Y + 1, SCREEN.WIDTH - TICKER.X, 6, INK.CLEAR);
  return panel;
}
