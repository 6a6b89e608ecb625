/** The engine's files that no rule or design changes: the globe's and the close-up's geometry, and the art. */
import { markerImages } from './art/markers.ts';
import { CONTROL_IMAGES, panelPicture, YIELD_IMAGES } from './art/panel.ts';
import { skyVram } from './art/sky.ts';
import { BANK_WINDOW, BankFile, joinBytes } from './bank-file.ts';
import { closeupLayout, road } from './geometry/closeup-layout.ts';
import { classViews } from './geometry/globe-maps.ts';
import { addGlobeMaps } from './geometry/globe-runs.ts';
import { projections, siteSpots } from './geometry/site-spots.ts';
import { outlines, siteLists } from './geometry/site-tables.ts';

/** A word for each image with its offset, then the images: x, y, width, height, and a byte a pixel by columns. */
function imageTable(): Uint8Array {
  const images = [...CONTROL_IMAGES, ...YIELD_IMAGES].map(({ picture, x, y }) => [
    x,
    y,
    picture.width,
    picture.height,
    ...picture.columns().map((ink) => ink * 0x11),
  ]);
  const offsets = images.map((_, index) => 2 * images.length + images.slice(0, index).flat().length);
  return joinBytes([offsets.flatMap((offset) => [offset & 255, offset >> 8]), ...images]);
}

export function buildEngineData(firstBank: number) {
  const file = new BankFile(firstBank);
  const views = classViews();
  const maps = addGlobeMaps(file, views);
  const banks = {
    MAPS: maps,
    LISTS: file.addBanks(siteLists(views)),
    OUTLINES: file.addBanks(outlines()),
    HEXAGON_LAYOUT: file.addBanks(closeupLayout(6, BANK_WINDOW)),
    PENTAGON_LAYOUT: file.addBanks(closeupLayout(5, BANK_WINDOW)),
  };
  const images = file.add(imageTable());
  const roads = file.add(joinBytes([road(6), road(5)]));
  const spots = file.add(siteSpots(views));
  const reaches = file.add(projections());
  const markers = file.add(Uint8Array.from(markerImages()));
  return {
    geometry: file.bytes(),
    screen: joinBytes([panelPicture().packed(), skyVram()]),
    banks: {
      ...banks,
      IMAGES: images.bank,
      ROADS: roads.bank,
      SPOTS: spots.bank,
      PROJECTIONS: reaches.bank,
      MARKERS: markers.bank,
      GEOMETRY_END: file.nextBank,
    },
    addresses: {
      IMAGES: images.address,
      ROADS: roads.address,
      SPOTS: spots.address,
      PROJECTIONS: reaches.address,
      MARKERS: markers.address,
    },
  };
}
