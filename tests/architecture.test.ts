/** Holds the source to the import directions of docs/architecture.md. */

import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../src/cli/host-files.ts';

/** A folder may import only those before it. */
const LAYERS = [
  'core',
  'cpu',
  'devices',
  'drive',
  'assembler',
  'machine',
  'colony',
  'debugger',
  'suites',
  'library',
  'index.ts',
  'cli',
  'web',
];

function layerOf(path: string) {
  const [top, folder] = path.split('/');
  return top === 'src' ? folder : top;
}

const imports = ['src', 'web'].flatMap((top) =>
  readdirSync(packagePath(top), { recursive: true, encoding: 'utf8' })
    .map((name) => `${top}/${name.replaceAll('\\', '/')}`)
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) =>
      [...readFileSync(packagePath(path), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)].map(([, target]) => ({
        path,
        target: target.startsWith('.') ? posix.join(posix.dirname(path), target) : target,
      })),
    ),
);

test('imports point one way', () => {
  const internal = imports.filter(({ target }) => /^(src|web)\//.test(target));
  expect(internal.length).toBeGreaterThan(500);
  expect(internal.filter(({ path }) => !LAYERS.includes(layerOf(path)))).toEqual([]);
  const upwards = internal.filter(
    ({ path, target }) => LAYERS.indexOf(layerOf(target)) > LAYERS.indexOf(layerOf(path)),
  );
  expect(upwards).toEqual([]);
});

test("within src/, only the command uses Node's modules", () => {
  const users = imports.filter(({ path, target }) => path.startsWith('src/') && target.startsWith('node:'));
  expect(new Set(users.map(({ path }) => layerOf(path)))).toEqual(new Set(['cli']));
});
