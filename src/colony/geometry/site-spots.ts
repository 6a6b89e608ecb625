/** Where the middle of each slot is on the globe, as an angle and a distance, so that turning it is one subtraction. */
import { joinBytes } from '../bank-file.ts';
import { CAMERA_DISTANCE, type ClassView, DISC_RADIUS, ZOOM_RADII } from './globe-maps.ts';
import { SITES } from './sites.ts';
import { angleByte, bearing, range, TURN, toLocal } from './vector.ts';

/** A table has a bearing for each slot, then a distance in pixels. The tables go by zoom, then by class. */
export const SPOTS = {
  SIZE: 128,
  DISTANCES: 64,
  /** Added to the distance of a site so near the edge that it has room only for a marker. */
  AT_EDGE: 0x80,
  UNSEEN: 0xff,
  /** In a row of `projections`. */
  ANGLES: 32,
};

/** The mean of the widest zoom's squash, which is never more than two pixels out. */
const WIDEST_SCALE = 1.06;
/** These keep what is drawn on the lumpy rock, and well inside the circle that each copy of the globe wipes. */
const [ICON_REACH, MARKER_REACH] = [56, 60];
/** Of a site's middle, toward the camera. Those that are lower are too close together for icons. */
const LAST_ICON_HEIGHT = 0.62;

function spotTable({ model, slots }: ClassView, zoom: number): number[] {
  const focalLength = ZOOM_RADII[zoom] * Math.sqrt(CAMERA_DISTANCE ** 2 - 1);
  const spots = slots.map((site) => {
    const middle = SITES[site].frame.z;
    const [x, y, z] = toLocal(model.frame, middle);
    const inSource = (focalLength * Math.hypot(x, y)) / (CAMERA_DISTANCE - z);
    const pixels = Math.round(zoom ? inSource : inSource * WIDEST_SCALE);
    const angle = angleByte(bearing(model.frame, middle));
    if (z < 1 / CAMERA_DISTANCE || inSource > DISC_RADIUS + ZOOM_RADII[zoom] / 8) return [angle, SPOTS.UNSEEN];
    if (z > LAST_ICON_HEIGHT) return [angle, Math.min(pixels, ICON_REACH)];
    return [angle, SPOTS.AT_EDGE + Math.min(pixels, MARKER_REACH)];
  });
  return [0, 1].flatMap((part) => range(SPOTS.DISTANCES).map((slot) => spots[slot]?.[part] ?? SPOTS.UNSEEN));
}

export const siteSpots = (views: ClassView[]): Uint8Array =>
  joinBytes([...ZOOM_RADII.keys()].flatMap((zoom) => views.map((view) => spotTable(view, zoom))));

/** A row for each distance: how far across it reaches, over the first quarter of a turn. */
export const projections = (): Uint8Array =>
  joinBytes(
    range(MARKER_REACH + 1).map((distance) =>
      range(SPOTS.ANGLES).map((step) => Math.round(distance * Math.cos(((step + 0.5) * TURN) / (4 * SPOTS.ANGLES)))),
    ),
  );
