#!/usr/bin/env node
/** The `x16` command. */

import { Command, CommanderError } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { FileError } from '../core/file-error.ts';
import { ExitStatus } from './exit-status.ts';
import { warn } from './host-files.ts';

const OFFICIAL_FLAG = /^-[a-z][a-z\d-]+$/;

/** Only the one that is named is loaded: loading is much of the time that a short run takes. */
const SUBCOMMANDS: Record<string, () => Promise<Command>> = {
  play: async () => (await import('./play.ts')).playCommand(),
  run: async () => (await import('./run.ts')).runCommand(),
  test: async () => (await import('./test.ts')).testCommand(),
  debug: async () => (await import('./debug.ts')).debugCommand(),
  asm: async () => (await import('./asm.ts')).asmCommand(),
  rules: async () => (await import('./rules.ts')).rulesCommand(),
};

const x16 = new Command('x16')
  .description('A cycle-accurate Commander X16 emulator.')
  .version(packageJson.version)
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'x16:')) })
  .addHelpText('after', "\nWith no command, x16 takes the official emulator's flags: see x16 -help.")
  .exitOverride();

// A reader such as `head` may close the pipe before we are done.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

async function runSubcommand(args: string[]): Promise<void> {
  const loaders = Object.hasOwn(SUBCOMMANDS, args[0]) ? [SUBCOMMANDS[args[0]]] : Object.values(SUBCOMMANDS);
  for (const load of loaders) x16.addCommand((await load()).copyInheritedSettings(x16));
  await x16.parseAsync(args, { from: 'user' });
}

async function runDropIn(args: string[]): Promise<void> {
  const { dropInCommand } = await import('./drop-in.ts');
  // Commander wants two dashes before a word.
  const flags = args.map((argument) => (OFFICIAL_FLAG.test(argument) ? `-${argument}` : argument));
  await dropInCommand().copyInheritedSettings(x16).version(packageJson.version).parseAsync(flags, { from: 'user' });
}

async function report(error: unknown): Promise<void> {
  if (error instanceof CommanderError) return;
  if (error instanceof FileError) return warn(error);
  const { AssemblyError } = await import('../assembler/index.ts');
  if (!(error instanceof AssemblyError)) throw error;
  process.stderr.write(`${error.message}\n`);
}

// A bundle's other chunks import this one, so awaiting them at its top level would never end.
const args = process.argv.slice(2);
(OFFICIAL_FLAG.test(args[0] ?? '') ? runDropIn : runSubcommand)(args).catch(async (error) => {
  await report(error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? ExitStatus.success : ExitStatus.badInput;
});
