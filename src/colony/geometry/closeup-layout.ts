/**
 * The close-up's two layouts, for six and five sectors: the cells that each screen column crosses, near to far.
 * The patch is a wedge for each sector of the centred site: that sector, then the three nearest of the neighbour
 * beyond it. A patch cell's number is 1 + 9 * (its sector's place in that order) + its place in the sector.
 */
import { CHUNK_SIZE, type ChunkEntry, highBytes, joinBytes, PAGE, packChunks } from '../bank-file.ts';
import { CLOSEUP } from '../screen-plan.ts';
import { cellTriangles, type Triangle } from './sites.ts';
import { add, angleByte, range, scale, TURN, type Vector } from './vector.ts';

const CELL_EDGE = 15.5;
const DEPTH_SQUASH = 0.54;
const CENTRE_ROW = 33;
const FIRST_WEDGE = (-75 / 360) * TURN;
/** Cells that end this far under the picture are left out. */
const NEAREST_ROW = -2;
/** So are those that start beyond this, where the ground has drooped too far to add to the horizon. */
const FARTHEST = 5 * CELL_EDGE;

export const PATCH = {
  /** Where wedge 0 points, as an angle on the screen. */
  FIRST_ANGLE: angleByte(FIRST_WEDGE),
  HEIGHT_STEP: 3,
  /** A cell's height is kept within this many pixels below and above the centred site's base. */
  MAX_DEPTH: 12,
  MAX_HEIGHT: 25,
  /** Rows count up from this far under the picture, and are stored doubled, ready to index a table of addresses. */
  ROW_BIAS: 18,
  /** In an entry's facing byte. */
  NO_WINDOWS: 0x80,
};

export const LAYOUT = { COLUMN_PAGES: 0, COLUMN_OFFSETS: 128, CHUNKS: PAGE };

/** The patch on flat ground, in pixels from its centre, with y away from the viewer. Indexed by cell number - 1. */
export function patchCells(sectors: number): Triangle[] {
  const corner = (index: number): Vector => {
    const angle = FIRST_WEDGE + ((index - 0.5) * TURN) / sectors;
    return scale([Math.cos(angle), Math.sin(angle), 0], 3 * CELL_EDGE);
  };
  return range(sectors).flatMap((wedge) => {
    const [first, second] = [corner(wedge), corner(wedge + 1)];
    const neighbour = add(first, second);
    const four: Triangle[] = [
      [[0, 0, 0], first, second],
      [neighbour, scale(second, 2), second],
      [neighbour, second, first],
      [neighbour, first, scale(first, 2)],
    ];
    return four.flatMap(cellTriangles);
  });
}

/** Rows up from the bottom of the picture. The far side droops into a horizon. */
function groundRow(x: number, y: number): number {
  const depth = y * DEPTH_SQUASH;
  const beyond = Math.max(0, depth);
  return Math.round(CENTRE_ROW + depth - 0.0056 * beyond ** 2 - 0.00004 * beyond * x ** 2);
}

export interface Crossing {
  readonly cell: number;
  readonly nearRow: number;
  readonly farRow: number;
  /** Of the near wall: 0 left, 1 front, 2 right. */
  readonly facing: number;
}

/** The cells that a screen column crosses, near to far. */
export function crossings(cells: Triangle[], column: number): Crossing[] {
  const x = column + 0.5 - CLOSEUP.WIDTH / 2;
  const found = cells.flatMap((triangle, index) => {
    const edges = triangle.flatMap(([x0, y0], corner) => {
      const [x1, y1] = triangle[(corner + 1) % 3];
      const slope = (y1 - y0) / (x1 - x0);
      return x0 < x === x1 < x ? [] : [{ y: y0 + slope * (x - x0), slope }];
    });
    if (edges.length === 0) return [];
    const [near, far] = edges.sort((a, b) => a.y - b.y);
    const facing = Math.abs(near.slope) < 0.6 ? 1 : near.slope < 0 ? 0 : 2;
    return [{ y: near.y, cell: index + 1, nearRow: groundRow(x, near.y), farRow: groundRow(x, far.y), facing }];
  });
  const shown = found.filter(({ y, farRow }) => farRow > NEAREST_ROW && y < FARTHEST).sort((a, b) => a.y - b.y);
  // The nearest cell reaches under the picture, so that the edge of the patch never shows.
  return shown.map((crossing, index) => (index ? crossing : { ...crossing, nearRow: -PATCH.ROW_BIAS }));
}

const storedRow = (row: number) => 2 * (row + PATCH.ROW_BIAS);

/** One bank. An entry is a cell, its near row and its facing; cell 0 ends a column and gives the last far row. */
export function closeupLayout(sectors: number, address: number): Uint8Array {
  const cells = patchCells(sectors);
  const columns = range(CLOSEUP.WIDTH).map((column): ChunkEntry[] => {
    const list = crossings(cells, column);
    const windows = column % 3 === 2 ? PATCH.NO_WINDOWS : 0;
    const entries = list.map(({ cell, nearRow, facing }): ChunkEntry => [cell, storedRow(nearRow), facing | windows]);
    return [...entries, [0, storedRow(list[list.length - 1].farRow), 0]];
  });
  const { chunks, starts } = packChunks(columns);
  const directory = new Uint8Array(LAYOUT.CHUNKS);
  directory.set(
    highBytes(starts.map(({ chunk }) => address + LAYOUT.CHUNKS + chunk * CHUNK_SIZE)),
    LAYOUT.COLUMN_PAGES,
  );
  directory.set(
    starts.map(({ offset }) => offset),
    LAYOUT.COLUMN_OFFSETS,
  );
  return joinBytes([directory, ...chunks]);
}

export const ROAD = { STEPS: 128, COLUMNS: 0, ROWS: 128, CELLS: 256, POSES: 384, SIZE: 512 };
const ROAD_RADIUS = 2.32 * CELL_EDGE;

/** The vehicle's way round the site's apron, anticlockwise. Its pose is 0-3: driving right, away, left or nearer. */
export function road(sectors: number): Uint8Array {
  const cells = patchCells(sectors);
  const table = new Uint8Array(ROAD.SIZE);
  for (const step of range(ROAD.STEPS)) {
    const angle = (TURN * step) / ROAD.STEPS;
    const [x, y] = [ROAD_RADIUS * Math.sin(angle), -ROAD_RADIUS * Math.cos(angle)];
    const [column, row] = [Math.floor(x + CLOSEUP.WIDTH / 2), groundRow(x, y)];
    table[ROAD.COLUMNS + step] = column;
    table[ROAD.ROWS + step] = storedRow(row);
    table[ROAD.CELLS + step] = (crossings(cells, column).find(({ farRow }) => farRow > row) as Crossing).cell;
    const sideOn = Math.abs(Math.cos(angle)) > 0.35;
    table[ROAD.POSES + step] = sideOn ? (y < 0 ? 0 : 2) : x > 0 ? 1 : 3;
  }
  return table;
}
