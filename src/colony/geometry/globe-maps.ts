/** The four generic maps at each zoom: which cell of which slot every pixel of the source picture shows. */
import { type CellPlace, CLASS_COUNT, locate, modelSite, SITES, type Site } from './sites.ts';
import { dot, type Frame, range, toWorld, type Vector } from './vector.ts';

export const SOURCE_SIZE = 128;
export const DISC_RADIUS = SOURCE_SIZE / 2;
/** Pixels whose centres are farther out would only add slivers of more sites along the limb. */
const PAINTED_RADIUS = 63.6;
/** The whole rock's radius in source pixels, at each zoom. */
export const ZOOM_RADII = [64, 112, 176];
/** In radii from the asteroid's centre. */
export const CAMERA_DISTANCE = 4;

/** FX tiles, column by column, so that a VERA step of 8 walks down a whole column. */
export const sourceAddress = (x: number, y: number): number => 1024 * (x >> 3) + 8 * y + (x & 7);

/** The first row of a source column that is inside the disc. */
export const discTop = (x: number): number =>
  Math.ceil(DISC_RADIUS - 0.5 - Math.sqrt(PAINTED_RADIUS ** 2 - (x + 0.5 - DISC_RADIUS) ** 2));

/** The point of the unit sphere that a pixel of the disc shows, for a camera above `frame`. */
function pointAt(frame: Frame, zoom: number, x: number, y: number): Vector {
  const focalLength = ZOOM_RADII[zoom] * Math.sqrt(CAMERA_DISTANCE ** 2 - 1);
  const u = (x + 0.5 - DISC_RADIUS) / focalLength;
  const v = (DISC_RADIUS - y - 0.5) / focalLength;
  const square = u * u + v * v + 1;
  const depth = (CAMERA_DISTANCE - Math.sqrt(CAMERA_DISTANCE ** 2 - square * (CAMERA_DISTANCE ** 2 - 1))) / square;
  return toWorld(frame, [u * depth, v * depth, CAMERA_DISTANCE - depth]);
}

/** Indexed by column, then row; undefined outside the disc. */
export type GlobeMap = (CellPlace | undefined)[][];

function rasterise(model: Site, zoom: number): GlobeMap {
  let near = model.number;
  return range(SOURCE_SIZE).map((x) =>
    range(SOURCE_SIZE).map((y) => {
      if (Math.min(y, SOURCE_SIZE - 1 - y) < discTop(x)) return undefined;
      const cell = locate(pointAt(model.frame, zoom, x, y), near);
      near = cell.site;
      return cell;
    }),
  );
}

export interface ClassView {
  readonly model: Site;
  /** By zoom. */
  readonly maps: GlobeMap[];
  /** The sites that the model sees: itself, its neighbours in sector order, then the rest by distance. */
  readonly slots: number[];
}

export function classViews(): ClassView[] {
  return range(CLASS_COUNT).map((siteClass) => {
    const model = modelSite(siteClass);
    const maps = ZOOM_RADII.map((_, zoom) => rasterise(model, zoom));
    const seen = new Set(maps.flat(2).flatMap((cell) => (cell ? [cell.site] : [])));
    const nearness = (site: number) => Math.round(1e6 * dot(SITES[site].frame.z, model.frame.z));
    const byDistance = [...seen].sort((a, b) => nearness(b) - nearness(a) || a - b);
    return { model, maps, slots: [...new Set([model.number, ...model.neighbours, ...byDistance])] };
  });
}
