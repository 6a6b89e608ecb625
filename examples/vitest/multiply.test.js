// In a project with vitest and asteroid-x16 installed: npx vitest run

import { X16 } from 'asteroid-x16';
import { assembleFiles } from 'asteroid-x16/node';
import { expect, test } from 'vitest';

const x16 = new X16();
x16.load(assembleFiles([new URL('multiply.s', import.meta.url)]));

test.for([
  [0, 9],
  [12, 34],
  [255, 255],
])('%i times %i', ([a, x]) => {
  x16.call('multiply', { a, x });
  const [low, high] = x16.read('product', 2);
  expect(low + 256 * high).toBe(a * x);
});

test('the slowest case takes under 200 cycles', () => {
  expect(x16.call('multiply', { a: 255, x: 255 }).cycles).toBeLessThan(200);
});
