import { expect, test } from 'vitest';
import { kitFile, runToEnd } from './kit.ts';

const { probes }: { probes: { name: string }[] } = JSON.parse(kitFile('probes/oracles.json').toString());

test.for(probes)('$name', ({ name }) => {
  const { output, stop } = runToEnd(`probes/${name}.prg`);
  expect(output).toBe(kitFile(`probes/${name}.txt`).toString());
  expect(stop.kind).toBe('exit');
});
