import { readFileSync } from 'node:fs';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { entriesOf } from '../../../src/colony/workshop/entries.ts';
import { reviewRules } from '../../../src/colony/workshop/review.ts';
import { BUNDLED_SET, openRuleSet, packRuleSet } from '../../../src/colony/workshop/rule-set.ts';
import { REFERENCE_PATH, ruleReference } from '../../../tools/rule-reference.ts';

const open = (data) => openRuleSet('mine.zip', [{ path: 'mine.zip', data }]);
const zipOf = (texts) =>
  zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)])));

test('a set goes out as a zip and comes back', () => {
  const set = { ...BUNDLED_SET, name: '<b>Größer</b>' };
  expect(open(packRuleSet(set))).toEqual({ ...set, borrowed: [] });
});

test('a zip of version 1 opens, and has no errors', () => {
  const { name, files } = open(new Uint8Array(readFileSync(new URL('samples/set-version-1.zip', import.meta.url))));
  expect(name).toBe('Sample');
  expect(entriesOf(files, 'buildings').at(-1)).toMatchObject({ id: 'new-building', credits: 50 });
  expect(reviewRules(files).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('files with a BOM and CRLF, in capitals, in a top folder, read the same', () => {
  const saved = Object.entries(unzipSync(packRuleSet(BUNDLED_SET))).flatMap(([path, bytes]) => [
    [`My rules/${path.toUpperCase()}`, `\ufeff${new TextDecoder().decode(bytes).replaceAll('\n', '\r\n')}`],
    [`__MACOSX/My rules/._${path}`, 'resource fork'],
  ]);
  expect(open(zipOf(Object.fromEntries(saved)))).toEqual({ ...BUNDLED_SET, borrowed: [] });
});

test('what a set lacks comes from the bundled one, and it says which', () => {
  const { name, files, borrowed } = open(zipOf({ 'recipes.json': '[]' }));
  expect([name, files]).toEqual(['mine', { ...BUNDLED_SET.files, recipes: [] }]);
  expect(borrowed).toContain('goods');
  expect(borrowed).not.toContain('recipes');
});

test.each([
  [{ 'notes.txt': '' }, 'mine.zip: holds no rule files'],
  [{ 'a/goods.json': '[]', 'b/goods.json': '[]' }, 'mine.zip: holds more than one goods.json'],
  [{ 'goods.json': '[]', 'rule-set.json': '{"version":2}' }, 'rule-set.json: version 2 needs a later release'],
  [{ 'goods.json': '[{' }, 'goods.json: not JSON'],
  [{ 'goods.json': '{}' }, 'goods.json: must be a list'],
  [{ 'goods.json': '[{}, null]' }, 'goods.json: entry 2: must be an object'],
  [{ 'goods.json': '['.repeat(5000) + ']'.repeat(5000) }, 'goods.json: nests more than 16 deep'],
  [{ 'goods.json': `[${new Array(1001).fill('{}')}]` }, 'goods.json: has a list of more than 1000 items'],
  [{ 'goods.json': '[{"id":{"toString":1}}]' }, 'goods.json: has a field called toString'],
])('a bad set is refused: %#', (texts, message) => {
  expect(() => open(zipOf(texts))).toThrow(message);
});

test('docs/rule-files.md is current (if not, run npx tsx tools/rule-reference.ts)', () => {
  expect(readFileSync(REFERENCE_PATH, 'utf8')).toBe(ruleReference());
});
