/**
 * One machine, from power-on until another replaces it. Every frame runs through `runFrame` and every input through
 * `input`, so whatever records, rewinds or stops the machine has just these two to hook.
 */

import { saveNvram } from '../../src/drive/loading/cartridge-file.ts';
import type { InputEvent } from '../../src/machine/input/events.ts';
import { jumpTableIsMapped, Kernal } from '../../src/machine/input/kernal.ts';
import { Machine } from '../../src/machine/machine.ts';
import type { Stop } from '../../src/machine/probes.ts';
import { localTime, type PersistentProgram } from './persistent-program.ts';

/** Start-up runs unpaced, but a ROM that never reaches its prompt must not hold up the page. */
const LONGEST_BOOT_FRAMES = 600;
/** A program has started once it has shown something, without loading, for this many frames on end. */
const SETTLED_FRAMES = 4;
const LONGEST_START_FRAMES = 180;

const FRAMES_BETWEEN_NVRAM_SAVES = 60;

export class Session {
  readonly machine: Machine;
  /** Whether the program has asked the KERNAL for a mouse pointer. */
  hasPointer = false;

  constructor(
    readonly opened: PersistentProgram,
    rom: Uint8Array,
    ramKb: number,
  ) {
    const machine = new Machine({ rom, ramKb, program: opened.program, clock: Math.floor(localTime() / 1000) });
    this.machine = machine;
    machine.probes.attach({
      from: Kernal.mouse_config,
      to: Kernal.mouse_config,
      execute: () => {
        if (jumpTableIsMapped(machine)) this.hasPointer = machine.cpu.a !== 0;
      },
    });
  }

  input(event: InputEvent): void {
    this.machine.input(event);
  }

  /** A frame that nobody will see is not drawn. A program's start and its return to the prompt are no reason to stop. */
  runFrame(isSeen: boolean): Stop | undefined {
    const { machine } = this;
    machine.vera.drawing = isSeen;
    let stop = machine.runFrame();
    while (stop?.kind === 'started' || stop?.kind === 'returned') stop = machine.runFrame();
    if (machine.vera.frame % FRAMES_BETWEEN_NVRAM_SAVES === 0) saveNvram(this.opened.program, machine.bus);
    return stop;
  }

  /** Runs from power-on until the program has something to show. */
  boot(): Stop | undefined {
    const { launcher, drive } = this.machine;
    let stop: Stop | undefined;
    for (let frame = 0; !stop && !launcher.start && frame < LONGEST_BOOT_FRAMES; frame++) stop = this.runFrame(false);
    for (let frame = 0, settled = 0; !stop && settled < SETTLED_FRAMES && frame < LONGEST_START_FRAMES; frame++) {
      stop = this.runFrame(true);
      settled = drive.role === 'talker' || this.isBlank ? 0 : settled + 1;
    }
    return stop;
  }

  /** Saves what is otherwise only saved now and then. */
  flush(): void {
    saveNvram(this.opened.program, this.machine.bus);
    this.opened.flush();
  }

  private get isBlank(): boolean {
    const { buffer, byteOffset, length } = this.machine.vera.picture;
    const pixels = new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT);
    return pixels.every((pixel) => pixel === pixels[0]);
  }
}
