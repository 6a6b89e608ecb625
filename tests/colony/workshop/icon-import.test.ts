import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { ICON } from '../../../src/colony/icons.ts';
import { checkPicture, iconRows } from '../../../src/colony/workshop/icon-import.ts';

const RGBA = {
  P: [255, 255, 255, 255],
  S: [1, 1, 1, 255],
  ' ': [249, 0, 240, 255],
  _: [255, 255, 255, 0],
  w: [254, 255, 255, 255],
  k: [0, 0, 0, 255],
  r: [230, 60, 60, 255],
};

function picture(rows, scale = 1) {
  const scaled = rows.flatMap((row) =>
    new Array(scale).fill([...row].flatMap((key) => new Array(scale).fill(RGBA[key]))),
  );
  return { width: scaled[0].length, height: scaled.length, data: scaled.flat(2) };
}

const fullSize = (top) => Array.from({ length: ICON.HEIGHT }, (_, y) => (y ? '' : top).padEnd(ICON.WIDTH));

test('only the exact key colours are keys; others become the nearest fixed colour', () => {
  expect(iconRows('a.png', picture(fullSize(' PS_wkr')))[0]).toBe('.12.wkr'.padEnd(ICON.WIDTH, '.'));
});

test('a large picture is trimmed, shrunk with its shape kept, and stood on the ground', () => {
  const [cab, hull] = [' PP'.padEnd(ICON.WIDTH + 2), ` ${'S'.repeat(ICON.WIDTH)} `];
  const rows = iconRows('a.png', picture([' '.repeat(cab.length), cab, hull, ' '.repeat(cab.length)], 3));
  expect(rows).toHaveLength(ICON.HEIGHT);
  expect(rows.slice(-3)).toEqual(['', '11', '2'.repeat(ICON.WIDTH)].map((row) => row.padEnd(ICON.WIDTH, '.')));
});

test('what cannot be an icon is refused', () => {
  const wide = encode({ width: 513, height: 1, channels: 1, data: new Uint8Array(513) });
  expect(() => checkPicture('a.png', wide)).toThrow('a.png: is 513x1, and a side may be 512 pixels');
  expect(() => checkPicture('a.png', new Uint8Array(99))).toThrow('a.png: is not a PNG or a BMP');
  expect(() => iconRows('a.png', picture(['_ ']))).toThrow('a.png: is wholly transparent');
});
