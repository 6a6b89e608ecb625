/** `x16 debug`: the debugger's console in a terminal, or on a pipe. */
import { createInterface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { Command } from 'commander';
import { UsageError } from '../debugger/console/arguments.ts';
import type { ConsoleCommand } from '../debugger/console/command.ts';
import { DebugConsole } from '../debugger/console/console.ts';
import { Debugger } from '../debugger/debugger.ts';
import { History } from '../debugger/history/history.ts';
import type { Halt } from '../debugger/types.ts';
import { EchoMode } from '../devices/debug-port.ts';
import { saveNvram } from '../drive/loading/cartridge-file.ts';
import { encodePicture } from '../library/picture.ts';
import { encodeSnapshot } from '../machine/snapshot-file.ts';
import { firmwareSymbols, openSymbolFile, programSymbols } from './debug-symbols.ts';
import { ExitStatus } from './exit-status.ts';
import { addMachineFlags, type MachineFlags, openMachine, wholeNumber } from './machine-flags.ts';
import { PROGRAM_HELP } from './open-program.ts';
import { writeOutput } from './outputs.ts';

/** How often output is passed on, and Ctrl+C is looked for. */
const MILLISECONDS_BETWEEN_BREATHS = 50;

interface DebugFlags extends MachineFlags {
  symbols?: string[];
  maxFrames?: number;
  echo?: boolean;
}

export function debugCommand(): Command {
  const command = new Command('debug')
    .description("the debugger's console; it reads commands from stdin when that is a pipe")
    .argument('[program]', PROGRAM_HELP)
    .option('--symbols <file>', 'also load this .dbg or VICE label file', (file, files: string[] = []) => [
      ...files,
      file,
    ])
    .option('--max-frames <number>', 'pause any command that has run this many frames', wholeNumber(1))
    .option('--echo', 'also print what goes through CHROUT');
  return addMachineFlags(command).action(debugProgram);
}

async function debugProgram(given: string | undefined, flags: DebugFlags): Promise<void> {
  const { machine, program } = openMachine(given, flags);
  const named = (flags.symbols ?? []).map((path) => [path, openSymbolFile(path)] as const);
  const own = program && programSymbols(program);
  const found = Object.entries({ firmware: firmwareSymbols(machine.bus.banks.rom), program: own });
  machine.vera.drawing = false;
  if (flags.echo) machine.debugPort.echoMode = EchoMode.iso;
  const debug = new Debugger(new History(machine, { isRecording: true }));
  for (const [name, info] of [...found, ...named]) if (info) debug.load(name, info);

  await new Terminal(debug, flags.maxFrames).converse();
  if (program) saveNvram(program, machine.bus);
}

function fileCommand(name: string, help: string, use: (debug: Debugger, path: string) => void): ConsoleCommand {
  return {
    usage: `${name} FILE`,
    help,
    run(debug, text) {
      if (text === '') throw new UsageError();
      use(debug, text.replace(/^"(.+)"$/, '$1'));
      return [];
    },
  };
}

const FILE_COMMANDS = [
  fileCommand('load-symbols', 'load a .dbg or VICE label file', (debug, path) =>
    debug.load(path, openSymbolFile(path)),
  ),
  fileCommand('screenshot', 'write the picture, as far as the beam has drawn it, as a PNG', (debug, path) => {
    const picture = debug.picture();
    debug.history.machine.vera.drawing = false;
    writeOutput(path, encodePicture(picture));
  }),
  fileCommand('record', 'write the input so far as a script for x16 run --input', ({ history }, path) =>
    writeOutput(path, new TextEncoder().encode(history.inputScript())),
  ),
  fileCommand('save-state', 'write a snapshot for --load-state', ({ history }, path) =>
    writeOutput(path, encodeSnapshot(history.machine)),
  ),
];

class Terminal {
  private readonly console: DebugConsole;
  private readonly isInteractive = process.stdin.isTTY === true;
  private isInterrupted = false;
  /** What the program has written and we have not, and whether the last of it left a line open. */
  private text = '';
  private isMidLine = false;
  /** The prompt that a program returns to would run for ever. */
  private end: { cycle: number; revision: number; halt: Halt } | undefined;

  constructor(
    private readonly debug: Debugger,
    private readonly maxFrames = Number.POSITIVE_INFINITY,
  ) {
    const { debugPort } = debug.history.machine;
    this.console = new DebugConsole(debug, FILE_COMMANDS);
    debugPort.onText = (text) => {
      this.text += text;
    };
    debugPort.onLog = (line) => process.stderr.write(`${line}\n`);
  }

  async converse(): Promise<void> {
    const { debug, isInteractive } = this;
    const completer = (start: string) => [this.console.names.filter((name) => name.startsWith(start)), start];
    const input = createInterface({
      input: process.stdin,
      output: isInteractive ? process.stdout : undefined,
      prompt: '(x16) ',
      completer,
    });
    const lines = input[Symbol.asyncIterator]();
    const interrupt = (): void => {
      this.isInterrupted = true;
      if (debug.busy) return;
      process.exitCode = ExitStatus.interrupted;
      input.close();
    };
    let isOpen = true;
    input.on('SIGINT', interrupt).on('close', () => {
      isOpen = false;
    });
    process.on('SIGINT', interrupt);

    debug.start({ kind: 'start' });
    await this.finishCommand(Number.POSITIVE_INFINITY);
    if (isInteractive) this.print(["'help' lists the commands. Ctrl+C breaks into a run."]);
    for (let lineNumber = 1; process.exitCode !== ExitStatus.interrupted; lineNumber++) {
      if (isInteractive && isOpen) input.prompt();
      const { done, value } = await lines.next();
      if (done) break;
      const reply = this.console.execute(value);
      if (reply.failed) this.refuse(reply.lines[0], lineNumber);
      else this.print(reply.lines);
      if (reply.quit) break;
      if (debug.busy) await this.finishCommand(this.maxFrames);
    }
    process.off('SIGINT', interrupt);
    input.close();
    // A pipe that is still open at the other end would keep the process alive.
    process.stdin.destroy();
  }

  /** A script goes on after a mistake, but has not succeeded. */
  private refuse(message: string, lineNumber: number): void {
    this.print([this.isInteractive ? message : `stdin:${lineNumber}: ${message}`], process.stderr);
    if (!this.isInteractive) process.exitCode ??= ExitStatus.badInput;
  }

  private async finishCommand(maxFrames: number): Promise<void> {
    const { debug, end } = this;
    const { history } = debug;
    let halt: Halt | undefined;
    if (debug.busy === 'running' && end?.cycle === history.now && end.revision === history.revision) {
      debug.pause();
      halt = end.halt;
    }
    this.isInterrupted = false;
    let breathed = performance.now();
    for (let frames = 0; !halt; frames++) {
      const isOver = this.isInterrupted || (debug.busy === 'running' && frames >= maxFrames);
      halt = isOver ? debug.pause() : debug.advance();
      if (halt || performance.now() - breathed < MILLISECONDS_BETWEEN_BREATHS) continue;
      this.print([]);
      await setImmediate();
      breathed = performance.now();
    }
    if (halt.kind === 'ended') this.end = { cycle: history.now, revision: history.revision, halt };
    this.print(this.console.report(halt));
  }

  /** The program's text comes first, and our lines start on one of their own. */
  private print(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
    if (this.text !== '') {
      process.stdout.write(this.text);
      this.isMidLine = !this.text.endsWith('\n');
      this.text = '';
    }
    if (lines.length === 0) return;
    if (this.isMidLine) process.stdout.write('\n');
    this.isMidLine = false;
    stream.write(`${lines.join('\n')}\n`);
  }
}
