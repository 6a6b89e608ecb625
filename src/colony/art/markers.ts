/** The small signs that the globe shows on a site, in the same form as the units' stamps. */
import { VEHICLE } from '../screen-plan.ts';
import { Canvas } from './canvas.ts';

const PICTURES = {
  /** A unit that is too near the limb for its icon. */
  OWN: '..kkk.. .kccck. .kcwck. .kccck. ..kkk..',
  RAIDER: '...k... ..krk.. .krark. ..krk.. ...k...',
  NEAR: '..kkk.. .kgggk. .kgggk. .kgggk. ..kkk..',
  FAR: '..kk... .kggk.. ..kk...',
  BLAST: 'r..a..r .rawar. .awwwa. awwwwwa .awwwa. .rawar. r..a..r',
  /** From here on, they stand over the site's icon. */
  GOAL: 'kkkkk.. kwgggkk kwggggk kwgggkk kwkkk.. kwk.... kwk.... kkk.... ....... .......',
  SELECTED: 'kkkkkkk kwaaaak .kaaak. ..kak.. ...k... ....... ....... ....... ....... .......',
  HELD: 'kkkkkkk kwrrrrk kwrkkrk kwrrrrk kwkkkkk kwk.... kwk.... kkk.... ....... .......',
};

/** Their numbers start at 1. */
export const MARKER = {
  ...Object.fromEntries(Object.keys(PICTURES).map((name, index) => [name, index + 1])),
  COUNT: Object.keys(PICTURES).length,
  WIDTH: 7,
};

export const markerImages = (): number[] =>
  Object.values(PICTURES).flatMap((text) => {
    const picture = Canvas.parse(text);
    return new Canvas(MARKER.WIDTH, VEHICLE.HEIGHT).draw(picture, 0, (VEHICLE.HEIGHT - picture.height) >> 1).upward();
  });
