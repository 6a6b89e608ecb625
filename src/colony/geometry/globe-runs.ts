/** Compiles the generic maps into vertical runs for the 65C02 to paint, with a directory and a click map for each. */
import { type BankFile, type ChunkEntry, PAGE, packChunks } from '../bank-file.ts';
import { type ClassView, type GlobeMap, SOURCE_SIZE, sourceAddress, ZOOM_RADII } from './globe-maps.ts';
import { CLASS_COUNT, SECTOR_CELLS, SITES } from './sites.ts';
import { dot, range } from './vector.ts';

export const RUN = {
  MAX_LENGTH: 16,
  /** An opcode is one of these, for what follows the run, plus twice its length. */
  SAME_PAGE: 0,
  OTHER_PAGE: 34,
  END_OF_CELL: 68,
};

export const MAP = {
  SIZE: 0x800,
  /** For each slot and sector, a bank (0 if it is unseen), a page and an offset. */
  DIRECTORY: 0,
  SLOT_SIZE: 18,
  /** For each slot, the sector to leave by to get nearer to it. */
  HEADINGS: 0x3c0,
  /** 32 x 32 slots, row by row. */
  CLICKS: 0x400,
};
export const NO_SLOT = 0xff;
const CLICK_GRID = 32;

interface Run {
  x: number;
  y: number;
  length: number;
}

const cellKey = (site: number, sector: number, place: number) => (site * 6 + sector) * SECTOR_CELLS + place;

function runsByCell(map: GlobeMap): Map<number, Run[]> {
  const cells = new Map<number, Run[]>();
  map.forEach((column, x) => {
    column.forEach((cell, y) => {
      if (!cell) return;
      const key = cellKey(cell.site, cell.sector, cell.place);
      const runs = cells.get(key) ?? [];
      const last = runs.at(-1);
      if (last?.x === x && last.y + last.length === y && last.length < RUN.MAX_LENGTH) last.length++;
      else runs.push({ x, y, length: 1 });
      cells.set(key, runs);
    });
  });
  return cells;
}

function encodeCell(runs: Run[] = [{ x: 0, y: 0, length: 0 }]): ChunkEntry[] {
  const page = (x: number, y: number) => sourceAddress(x, y) >> 8;
  return runs.map(({ x, y, length }, index) => {
    const next = runs[index + 1];
    // VERA's address has stepped past the run by now, which may have carried into ADDR_M.
    const samePage = next && page(next.x, next.y) === page(x, y + length);
    const follows = next ? (samePage ? RUN.SAME_PAGE : RUN.OTHER_PAGE) : RUN.END_OF_CELL;
    return [sourceAddress(x, y) & 255, page(x, y), follows + 2 * length];
  });
}

function clickMap(map: GlobeMap, slots: number[]): number[] {
  const side = SOURCE_SIZE / CLICK_GRID;
  return range(CLICK_GRID ** 2).map((square) => {
    const [left, top] = [(square % CLICK_GRID) * side, Math.floor(square / CLICK_GRID) * side];
    const sites = range(side ** 2).flatMap((i) => map[left + (i % side)][top + Math.floor(i / side)]?.site ?? []);
    const votes = (site: number) => sites.filter((other) => other === site).length;
    return sites.length ? slots.indexOf(sites.reduce((a, b) => (votes(b) > votes(a) ? b : a))) : NO_SLOT;
  });
}

function headings({ model, slots }: ClassView): number[] {
  return slots.map((target) => {
    const nearness = model.neighbours
      .map((site) => dot(SITES[site].frame.z, SITES[target].frame.z).toFixed(6))
      .map(Number);
    return nearness.indexOf(Math.max(...nearness));
  });
}

/** Adds the runs to `file`, then the maps: a bank for each zoom, holding its four classes. Returns the first of those. */
export function addGlobeMaps(file: BankFile, views: ClassView[]): number {
  const maps = new Uint8Array(ZOOM_RADII.length * CLASS_COUNT * MAP.SIZE);
  const sectors: { entry: number; runs: ChunkEntry[] }[] = [];
  for (const zoom of ZOOM_RADII.keys()) {
    views.forEach((view, siteClass) => {
      const base = (zoom * CLASS_COUNT + siteClass) * MAP.SIZE;
      const cells = runsByCell(view.maps[zoom]);
      view.slots.forEach((site, slot) => {
        for (const sector of SITES[site].sectors.keys()) {
          const nine = range(SECTOR_CELLS).map((place) => cells.get(cellKey(site, sector, place)));
          const entry = base + MAP.DIRECTORY + slot * MAP.SLOT_SIZE + 3 * sector;
          if (nine.some(Boolean)) sectors.push({ entry, runs: nine.flatMap((runs) => encodeCell(runs)) });
        }
      });
      maps.set(headings(view), base + MAP.HEADINGS);
      maps.set(clickMap(view.maps[zoom], view.slots), base + MAP.CLICKS);
    });
  }
  const { chunks, starts } = packChunks(sectors.map(({ runs }) => runs));
  const places = chunks.map((chunk) => file.add(chunk));
  sectors.forEach(({ entry }, index) => {
    const { chunk, offset } = starts[index];
    maps.set([places[chunk].bank, places[chunk].address / PAGE, offset], entry);
  });
  return file.addBanks(maps);
}
