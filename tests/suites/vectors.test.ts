import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError } from '../../src/core/file-error.ts';
import { parseVectors, runVectors } from '../../src/suites/vectors.ts';

const state = (pc: number) => ({
  pc,
  s: 0xff,
  a: 0,
  x: 0,
  y: 0,
  p: 0x20,
  ram: [
    [0x200, 0xea],
    [0x201, 0],
  ],
});
const NOP = {
  name: 'nop',
  initial: state(0x200),
  final: state(0x201),
  cycles: [
    [0x200, 0xea, 'read'],
    [0x201, 0, 'read'],
  ],
};

test('endless nesting is refused before it is parsed', () => {
  expect(() => parseVectors('a.json', `[{"name":${'['.repeat(2_000_000)}`)).toThrow('more than 2 million lists');
});

test('a damaged case passes, fails or is refused by name', () => {
  const pieces = JSON.stringify([NOP]).split(/\b/);
  const change = fc.tuple(
    fc.nat(pieces.length - 1),
    fc.constantFrom('', '1', '-1', '70000', '0.5', 'null', '[]', '{}'),
  );
  const outcomes = new Set<string>();
  const property = fc.property(fc.array(change, { maxLength: 2 }), (changes) => {
    const text = Object.assign([...pieces], Object.fromEntries(changes)).join('');
    try {
      outcomes.add(runVectors(parseVectors('a.json', text))[0].failure ? 'failed' : 'passed');
    } catch (error) {
      expect(error).toBeInstanceOf(FileError);
      outcomes.add('refused');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(outcomes).toEqual(new Set(['passed', 'failed', 'refused']));
});
