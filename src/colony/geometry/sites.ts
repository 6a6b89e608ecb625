/**
 * The map: an icosahedron subdivided once, with a building site on each of its 80 faces and 42 vertices.
 * A site is five or six sectors, and a sector is a triangle of nine cells with its apex at the site's centre:
 *
 *         0          site cell    = 7 * sector + k
 *      1  2  3       terrain cell = 42 + 2 * sector + (0 for a, 1 for b)
 *   a  4  5  6  b
 */
import {
  add,
  bearing,
  cross,
  dot,
  type Frame,
  frameToward,
  mix,
  range,
  scale,
  TURN,
  unit,
  type Vector,
} from './vector.ts';

export const SITE_COUNT = 122;
export const FIRST_PENTAGON = 110;
export const SITE_CELLS = 42;
export const SECTOR_CELLS = 9;
export const SECTOR_SITE_CELLS = 7;
export const CLASS_COUNT = 4;

/** The spin axis. It is on no axis of symmetry, so that few sites share a longitude and dusk reaches them in turn. */
export const POLE: Frame = frameToward(unit([0.21, 0.47, 1]), [1, 0, 0]);

/** Apex, then the two outer corners, anticlockwise as seen from space. */
export type Triangle = readonly [Vector, Vector, Vector];

export interface Site {
  readonly number: number;
  /** 0 equilateral face, 1 isosceles face, 2 six-edge vertex, 3 five-edge vertex. */
  readonly siteClass: number;
  readonly frame: Frame;
  /** Anticlockwise. They lie in the flat faces, not on the sphere. */
  readonly sectors: readonly Triangle[];
  /** The site beyond each sector's outer edge. */
  readonly neighbours: readonly number[];
}

/** A cell's number within its site. `place` is 0-6 for the site cells, 7 for a and 8 for b. */
export const cellNumber = (sector: number, place: number): number =>
  place < SECTOR_SITE_CELLS ? SECTOR_SITE_CELLS * sector + place : SITE_CELLS + 2 * sector + place - SECTOR_SITE_CELLS;

/** Each row's places, from the sector's first corner to its second. The odd ones are the inverted triangles. */
const ROWS = [[0], [1, 2, 3], [7, 4, 5, 6, 8]];

/** The nine cells of a sector, by place. */
export function cellTriangles([apex, left, right]: Triangle): Triangle[] {
  const point = (row: number, step: number) =>
    add(scale(apex, 1 - row / 3), scale(left, (row - step) / 3), scale(right, step / 3));
  const cells: Triangle[] = [];
  ROWS.forEach((places, row) => {
    places.forEach((place, index) => {
      const step = index >> 1;
      const third = index % 2 ? point(row, step + 1) : point(row + 1, step);
      cells[place] = [point(row, step), third, point(row + 1, step + 1)];
    });
  });
  return cells;
}

export const centroid = (triangle: Triangle): Vector => scale(add(...triangle), 1 / 3);

function subdividedFaces(): Triangle[] {
  const golden = (1 + Math.sqrt(5)) / 2;
  const corners = [1, -1]
    .flatMap((a) =>
      [golden, -golden].flatMap((b): Vector[] => [
        [0, a, b],
        [a, b, 0],
        [b, 0, a],
      ]),
    )
    .map(unit);
  const adjacent = (a: Vector, b: Vector) => a !== b && dot(a, b) > 0;
  const faces: Triangle[] = [];
  corners.forEach((a, index) => {
    const later = corners.slice(index + 1).filter((corner) => adjacent(a, corner));
    for (const b of later) {
      for (const c of later) {
        if (!adjacent(b, c) || dot(a, cross(b, c)) < 0) continue;
        const [ab, bc, ca] = [unit(add(a, b)), unit(add(b, c)), unit(add(c, a))];
        faces.push([ab, bc, ca], [a, ab, ca], [b, bc, ab], [c, ca, bc]);
      }
    }
  });
  return faces;
}

const pointKey = (point: Vector) => point.map((value) => Math.round(value * 1e5)).join();
const edgeKey = (from: Vector, to: Vector) => `${pointKey(from)} ${pointKey(to)}`;

/** A face is a hexagon of six sectors, and one sector of the site at each corner. */
function sectorsBySite(): { siteClass: number; sectors: Triangle[] }[] {
  const faceSites: { siteClass: number; sectors: Triangle[] }[] = [];
  const vertexSites = new Map<string, Triangle[]>();
  subdividedFaces().forEach((face, index) => {
    const rim = range(6).map((i) => mix(face[i >> 1], face[((i >> 1) + 1) % 3], i % 2 ? 2 / 3 : 1 / 3));
    const sectors = range(6).map((i): Triangle => [centroid(face), rim[i], rim[(i + 1) % 6]]);
    faceSites.push({ siteClass: index % 4 === 0 ? 0 : 1, sectors });
    face.forEach((corner, i) => {
      const key = pointKey(corner);
      vertexSites.set(key, [...(vertexSites.get(key) ?? []), [corner, rim[2 * i], rim[(2 * i + 5) % 6]]]);
    });
  });
  const atVertices = [...vertexSites.values()].map((sectors) => ({ siteClass: sectors.length === 6 ? 2 : 3, sectors }));
  return [...faceSites, ...atVertices].sort((a, b) => a.siteClass - b.siteClass);
}

/**
 * Sector 0 faces a neighbour of this class. With that choice, the frames of any two sites of one class differ by a
 * symmetry of the icosahedron, which is why four maps can draw every view.
 */
const FIRST_NEIGHBOUR_CLASS = [1, 0, 0, 1];

function buildSites(): Site[] {
  const groups = sectorsBySite();
  const owners = new Map<string, number>();
  groups.forEach(({ sectors }, number) => {
    for (const [, left, right] of sectors) owners.set(edgeKey(left, right), number);
  });
  const beyond = ([, left, right]: Triangle) => owners.get(edgeKey(right, left)) as number;
  return groups.map(({ siteClass, sectors }, number) => {
    const first = sectors.find(
      (sector) => groups[beyond(sector)].siteClass === FIRST_NEIGHBOUR_CLASS[siteClass],
    ) as Triangle;
    const frame = frameToward(unit(first[0]), groups[beyond(first)].sectors[0][0]);
    const angle = (sector: Triangle) => (bearing(frame, centroid(sector)) + TURN + 0.5) % TURN;
    const ordered = sectors.toSorted((a, b) => angle(a) - angle(b));
    return { number, siteClass, frame, sectors: ordered, neighbours: ordered.map(beyond) };
  });
}

/** Numbered by class. */
export const SITES: readonly Site[] = buildSites();

/** The site that stands for its class in the generic maps. */
export const modelSite = (siteClass: number): Site => SITES.find((site) => site.siteClass === siteClass) as Site;

export interface CellPlace {
  readonly site: number;
  readonly sector: number;
  readonly place: number;
}

/** Dotted with a direction, these give its weights on each sector's three corners. */
const DUALS = SITES.map(({ sectors }) => sectors.map(([a, b, c]) => [cross(b, c), cross(c, a), cross(a, b)]));
const ON_EDGE = -1e-12;

/** The cell in a direction from the asteroid's centre, found by walking from the site `near`. */
export function locate(direction: Vector, near = 0): CellPlace {
  for (let site = near; ; ) {
    const sector = DUALS[site].findIndex(([, b, c]) => dot(b, direction) > ON_EDGE && dot(c, direction) > ON_EDGE);
    const [apex, left, right] = DUALS[site][sector].map((dual) => dot(dual, direction));
    if (apex < ON_EDGE) {
      site = SITES[site].neighbours[sector];
      continue;
    }
    const thirds = (weight: number) => Math.min(2, Math.max(0, Math.floor((3 * weight) / (apex + left + right))));
    const row = 2 - thirds(apex);
    return { site, sector, place: ROWS[row][Math.min(2 * row, Math.max(0, row + thirds(right) - thirds(left)))] };
  }
}
