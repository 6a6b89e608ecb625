import { expect, test } from 'vitest';
import { Crop, SETTLING_FRAMES, WHOLE_PICTURE } from '../../web/player/crop.ts';

const FRAMED = { left: 64, top: 48, right: 576, bottom: 432 };

function after(...stretches) {
  const crop = new Crop();
  for (const [area, frames] of stretches) for (let i = 0; i < frames; i++) crop.follow(area);
  return crop.area;
}

test('crops the first frame at once', () => {
  expect(after([FRAMED, 1])).toEqual(FRAMED);
});

test('closes only on a steady area, and opens at once', () => {
  expect(after([WHOLE_PICTURE, 1], [FRAMED, SETTLING_FRAMES - 1])).toEqual(WHOLE_PICTURE);
  expect(after([WHOLE_PICTURE, 1], [FRAMED, SETTLING_FRAMES + 1])).toEqual(FRAMED);
  expect(after([FRAMED, 100], [WHOLE_PICTURE, 1])).toEqual(WHOLE_PICTURE);
});

test('stays still through a wipe, and while the area is tiny or empty', () => {
  const wipe = Array.from({ length: 96 }, (_, i) => [{ ...FRAMED, bottom: FRAMED.bottom - 4 * i }, 1]);
  expect(after(...wipe)).toEqual(FRAMED);
  expect(after([FRAMED, 1], [{ ...FRAMED, bottom: 56 }, 100])).toEqual(FRAMED);
  expect(after([FRAMED, 1], [{ left: 0, top: 0, right: 0, bottom: 0 }, 100])).toEqual(FRAMED);
});
