import type { Command } from 'commander';

/** Each is loaded only when it is needed: loading is much of the time that a short run takes. */
export const SUBCOMMANDS: Record<string, () => Promise<Command>> = {
  play: async () => (await import('./play.ts')).playCommand(),
  run: async () => (await import('./run.ts')).runCommand(),
  test: async () => (await import('./test.ts')).testCommand(),
  debug: async () => (await import('./debug.ts')).debugCommand(),
  asm: async () => (await import('./asm.ts')).asmCommand(),
  rules: async () => (await import('./rules.ts')).rulesCommand(),
};
