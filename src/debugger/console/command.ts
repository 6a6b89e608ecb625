/** What a console command is. */
import type { Debugger } from '../debugger.ts';
import type { Command } from '../types.ts';

/** A command that takes time, and what to print when it is done, in place of where the machine stands. */
export interface Started {
  start: Command;
  report?(): string[];
}

export interface ConsoleCommand {
  /** Its name and arguments, as in `back [N]`. */
  usage: string;
  alias?: string;
  help: string;
  /** `text` is the rest of the line. Returns the lines to print, or a command to start. */
  run(debug: Debugger, text: string): string[] | Started;
}
