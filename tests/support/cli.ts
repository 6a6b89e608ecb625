import { spawnSync } from 'node:child_process';
import { builtCommand } from './built.ts';

let command: string | undefined;

/** What Node needs to run the `x16` command, bundled as users get it. */
export function x16Arguments(args: string[]) {
  command ??= builtCommand();
  return [command, ...args];
}

export function x16(args: string[], options: { cwd?: string; input?: string | Uint8Array } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, x16Arguments(args), {
    ...options,
    encoding: 'utf8',
    timeout: 240_000,
    maxBuffer: 64 << 20,
  });
  return { status, stdout, stderr };
}
