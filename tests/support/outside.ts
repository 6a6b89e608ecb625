import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { TestContext } from 'vitest';
import { findProgram } from '../../tools/find-program.ts';

/** The path of a program on PATH. Without it the test is skipped, or fails under `CI=true`. */
export function needProgram(context: TestContext, ...names: string[]): string {
  const found = findProgram(...names);
  if (found) return found;
  const reason = `${names[0]} is not on PATH`;
  if (process.env.CI === 'true') throw new Error(reason);
  return context.skip(reason);
}

/** Other people's files, which an environment variable points to. Without them the test is skipped. */
export function needOutside(context: TestContext, variable: string, what: string, fallback?: string): string {
  const given = process.env[variable];
  if (given && !existsSync(given)) throw new Error(`${variable} names ${given}, which does not exist`);
  const path = given || fallback;
  if (path && existsSync(path)) return resolve(path);
  return context.skip(`set ${variable} to ${what}`);
}
