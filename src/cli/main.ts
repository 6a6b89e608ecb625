#!/usr/bin/env node
/** The `x16` command. Exit status: 0 success, 1 the program or a test failed, 2 bad usage or a bad file. */

import { Command, CommanderError } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { AssemblyError } from '../assembler/index.ts';
import { FileError } from '../core/file-error.ts';
import { asmCommand } from './asm.ts';
import { debugCommand } from './debug.ts';
import { dropInCommand, isOfficialFlag, withTwoDashes } from './drop-in.ts';
import { warn } from './host-files.ts';
import { playCommand } from './play.ts';
import { rulesCommand } from './rules.ts';
import { runCommand } from './run.ts';
import { testCommand } from './test.ts';

const BAD_USAGE = 2;

const x16 = new Command('x16')
  .description('A cycle-accurate Commander X16 emulator.')
  .version(packageJson.version)
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'x16:')) })
  .addHelpText('after', "\nWith no command, x16 takes the official emulator's flags: see x16 -help.")
  .exitOverride();
for (const command of [playCommand(), runCommand(), testCommand(), debugCommand(), asmCommand(), rulesCommand()])
  x16.addCommand(command.copyInheritedSettings(x16));

// A reader such as `head` may close the pipe before we are done.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  const args = process.argv.slice(2);
  if (isOfficialFlag(args[0])) {
    const dropIn = dropInCommand().copyInheritedSettings(x16).version(packageJson.version);
    await dropIn.parseAsync(withTwoDashes(args), { from: 'user' });
  } else await x16.parseAsync();
} catch (error) {
  if (error instanceof FileError) warn(error);
  else if (error instanceof AssemblyError) process.stderr.write(`${error.message}\n`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_USAGE;
}
