import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/cli/host-files.ts';

const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** What Node needs to run the `x16` command from its sources. */
export function x16Arguments(args: string[]) {
  return ['--import', TSX, packagePath('src', 'cli', 'main.ts'), ...args];
}

/** Runs the `x16` command from its sources. */
export function x16(args: string[], options: { cwd?: string; input?: string } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, x16Arguments(args), {
    ...options,
    encoding: 'utf8',
    timeout: 240_000,
  });
  return { status, stdout, stderr };
}
