/** `x16 run`: runs a program with no window and as fast as it will go. */

import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Command } from 'commander';
import { FileError } from '../core/file-error.ts';
import { NEVER } from '../core/scheduler.ts';
import { hex } from '../core/text.ts';
import { EchoMode } from '../devices/debug-port.ts';
import type { Vera } from '../devices/vera/vera.ts';
import { saveNvram } from '../drive/loading/cartridge-file.ts';
import { encodePicture } from '../library/picture.ts';
import { LONGEST_START } from '../machine/control.ts';
import type { Machine } from '../machine/machine.ts';
import { encodeSnapshot } from '../machine/snapshot-file.ts';
import { encodeWav } from '../machine/wav.ts';
import { ExitStatus } from './exit-status.ts';
import { onHost } from './host-files.ts';
import { addMachineFlags, type MachineFlags, openMachine, wholeNumber } from './machine-flags.ts';
import { PROGRAM_HELP } from './open-program.ts';
import { writeOutput } from './outputs.ts';

/** How often output is passed on, and Ctrl+C is looked for. */
const FRAMES_BETWEEN_BREATHS = 32;
/** The end of the frame under way, and of the one after it. */
const FRAME_ENDS_TO_WHOLE_PICTURE = 2;

interface RunFlags extends MachineFlags {
  frames?: number;
  maxCycles?: number;
  screenshot?: string;
  wav?: string;
  saveState?: string;
  echo?: boolean;
  stats?: boolean;
}

/** Where the counting of frames, cycles and seconds starts. */
interface Mark {
  frame: number;
  cycle: number;
  milliseconds: number;
}

export function runCommand(): Command {
  const command = new Command('run')
    .description('run a program headless, until it ends or reaches a limit')
    .argument('[program]', PROGRAM_HELP)
    .option('--frames <number>', "stop after this many frames from the program's start", wholeNumber(0))
    .option('--max-cycles <number>', 'fail if the program has not ended after this many cycles', wholeNumber(1))
    .option('--screenshot <file.png>', 'write the last complete frame')
    .option('--wav <file>', 'write the sound')
    .option('--save-state <file>', 'write a snapshot at the end')
    .option('--echo', 'also print what goes through CHROUT')
    .option('--stats', 'draw every frame, and end with a line of figures on stderr');
  return addMachineFlags(command).action(run);
}

async function run(given: string | undefined, flags: RunFlags, command: Command): Promise<void> {
  if (given === undefined && Object.keys(flags).length === 0) {
    command.error('error: name a program, or give --frames: the firmware alone would wait at its prompt for ever');
  }
  const { machine, program } = openMachine(given, flags);
  for (const path of [flags.screenshot, flags.wav, flags.saveState]) if (path !== undefined) checkWritable(path);
  machine.vera.drawing = flags.stats === true || flags.screenshot !== undefined;
  machine.mixer.enabled = flags.stats === true || flags.wav !== undefined;
  if (flags.echo) machine.debugPort.echoMode = EchoMode.iso;

  const session = new HeadlessRun(machine, flags);
  const failure = await session.toEnd();
  const stats = session.stats();
  if (failure) {
    process.stderr.write(`x16: ${given ?? flags.bas ?? flags.rom ?? 'the firmware'}: ${failure}\n`);
    process.exitCode ??= ExitStatus.failed;
  }
  if (program) saveNvram(program, machine.bus);
  writeIfAsked(flags.wav, () => encodeWav(session.sound));
  writeIfAsked(flags.saveState, () => encodeSnapshot(machine));
  writeIfAsked(flags.screenshot, () => encodePicture(session.finalPicture()));
  if (flags.stats) process.stderr.write(`${JSON.stringify(stats)}\n`);
}

class HeadlessRun {
  readonly sound: Int16Array[] = [];
  private start: Mark | undefined;
  private text = '';
  private hasReturned = false;

  constructor(
    private readonly machine: Machine,
    private readonly flags: RunFlags,
  ) {
    if (machine.launcher.start) this.start = this.mark();
    machine.debugPort.onText = (text) => {
      this.text += text;
    };
    machine.debugPort.onLog = (line) => process.stderr.write(`${line}\n`);
  }

  /** Returns what went wrong, if anything did. Ctrl+C ends the run too, so that its files are still written. */
  async toEnd(): Promise<string | undefined> {
    process.once('SIGINT', () => {
      process.exitCode = ExitStatus.interrupted;
    });
    while (process.exitCode !== ExitStatus.interrupted) {
      let outcome: { failure?: string } | undefined;
      for (let i = 0; i < FRAMES_BETWEEN_BREATHS && !outcome; i++) outcome = this.runFrame();
      if (this.text) process.stdout.write(this.text);
      this.text = '';
      if (outcome) return outcome.failure;
      await setImmediate();
    }
    return `interrupted at $${hex(this.machine.cpu.pc, 4)}`;
  }

  stats(): { frames: number; cycles: number; seconds: number } {
    const end = this.mark();
    const { frame, cycle, milliseconds } = this.start ?? end;
    const seconds = Number(((end.milliseconds - milliseconds) / 1000).toFixed(6));
    return { frames: end.frame - frame, cycles: end.cycle - cycle, seconds };
  }

  /** A program that has returned to READY may have drawn up to its last moment, so the machine runs on to show that. */
  finalPicture(): Vera['picture'] {
    const { machine } = this;
    for (let frame = 0; this.hasReturned && frame < FRAME_ENDS_TO_WHOLE_PICTURE; frame++) machine.runFrame();
    return machine.vera.picture;
  }

  /** Returns undefined while the run goes on. */
  private runFrame(): { failure?: string } | undefined {
    const { machine, start } = this;
    const { frames = NEVER, maxCycles = NEVER, bas, wav } = this.flags;
    const limit = start ? start.cycle + maxCycles : bas === undefined ? LONGEST_START : NEVER;
    if (start && machine.vera.frame - start.frame >= frames) return {};
    if (machine.scheduler.now >= limit) {
      const what = start ? `still running after ${maxCycles} cycles` : 'the ROM did not start the program';
      return { failure: `${what}, at $${hex(machine.cpu.pc, 4)}` };
    }
    if (machine.cpu.activity === 'stopped') return {};

    const stop = machine.runFrame(limit);
    const block = machine.mixer.drain();
    if (wav !== undefined) this.sound.push(block);
    if (stop?.kind === 'started') this.start ??= this.mark();
    this.hasReturned = stop?.kind === 'returned';
    if (!stop || stop.kind === 'started') return undefined;
    return { failure: stop.kind === 'unsupported' ? stop.message : undefined };
  }

  private mark(): Mark {
    return { frame: this.machine.vera.frame, cycle: this.machine.scheduler.now, milliseconds: performance.now() };
  }
}

/** A mistyped path should not cost a long run. */
function checkWritable(path: string): void {
  onHost(path, () => accessSync(existsSync(path) ? path : dirname(path), constants.W_OK));
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new FileError(path, 'is a folder, not a file');
}

function writeIfAsked(path: string | undefined, contents: () => Uint8Array): void {
  if (path !== undefined) writeOutput(path, contents());
}
