import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineMap } from '../../web/debugger/line-map.ts';

const mapped = (before: string, after: string) => {
  const map = lineMap([...before].join('\n'), [...after].join('\n'));
  return [...before].map((_, i) => map(i + 1));
};

test.each([
  ['an insertion', 'abc', 'aXYbc', [1, 4, 5]],
  ['a removal, to the line that follows', 'abcd', 'ad', [1, 2, 2, 2]],
  ['a removal at the end', 'abc', 'a', [1, 1, 1]],
  ['changed lines, to their replacements', 'abcd', 'aXYd', [1, 2, 3, 4]],
  ['edits in two places', 'abcde', 'XabcYde', [2, 3, 4, 6, 7]],
])('lines follow %s', (_, before, after, lines) => {
  expect(mapped(before, after)).toEqual(lines);
});

test('every line that is kept is found again, wherever others are added and removed', () => {
  const fates = fc.array(fc.constantFrom('kept', 'added', 'removed'), { maxLength: 40 });
  fc.assert(
    fc.property(fates, (all) => {
      const without = (fate: string) => all.flatMap((other, i) => (other === fate ? [] : `${other} ${i}`));
      const [before, after] = [without('added'), without('removed')];
      const map = lineMap(before.join('\n'), after.join('\n'));
      for (const [i, line] of before.entries()) if (line.startsWith('kept')) expect(after[map(i + 1) - 1]).toBe(line);
    }),
  );
});
