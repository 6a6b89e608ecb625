import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { kitFile, locateFault, runToEnd, withoutAlpha } from './kit.ts';

const { scenes }: { scenes: { name: string; sha256: string; setup: string }[] } = JSON.parse(
  kitFile('frames/expected.json').toString(),
);

test.for(scenes)('$name', ({ name, sha256, setup }) => {
  const { machine, stop } = runToEnd(`frames/${name}.prg`);
  expect(stop.kind).toBe('exit');
  const rgb = withoutAlpha(machine.vera.picture);
  const hash = createHash('sha256').update(rgb).digest('hex');
  const fault = hash === sha256 ? '' : `${locateFault(rgb, kitFile(`frames/${name}.crc`))}\n${setup}\n`;
  expect(hash, fault).toBe(sha256);
});

test('a fault is located by row and column', () => {
  const rgb = withoutAlpha(runToEnd('frames/text16-plain.prg').machine.vera.picture);
  for (const x of [7, 8, 9, 300]) rgb[(123 * 640 + x) * 3 + 1] ^= 1;
  expect(locateFault(rgb, kitFile('frames/text16-plain.crc'))).toBe('wrong rows: 123; wrong columns: 7-9, 300');
});
