import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../src/cli/host-files.ts';

const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** Runs the `x16` command from its sources. */
export function x16(args: string[], options: { cwd?: string; input?: string } = {}) {
  const command = ['--import', TSX, packagePath('src', 'cli', 'main.ts'), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    ...options,
    encoding: 'utf8',
    timeout: 240_000,
  });
  return { status, stdout, stderr };
}
