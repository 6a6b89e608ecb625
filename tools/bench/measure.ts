/** One timed run. It is bundled, and runs in a fresh worker of Node or Chromium. */

import { Debugger } from '../../src/debugger/debugger.ts';
import { History } from '../../src/debugger/history/history.ts';
import { MemoryStore, type NamedFile } from '../../src/drive/memory-store.ts';
import { parseInputScript } from '../../src/machine/input/script.ts';
import { Machine } from '../../src/machine/machine.ts';

export interface Job {
  rom: Uint8Array;
  prg: Uint8Array;
  files: NamedFile[];
  ramKb: number;
  script: string;
  drawing: boolean;
  /** Keep the history for rewind, with the debugger attached and no stop set. */
  debugging: boolean;
  /** The frames, counted from the program's start, between which the time is taken. */
  from: number;
  to: number;
}

/** Milliseconds a frame. Sound is always computed, and every drawn picture is fetched. */
export function measure(job: Job, milliseconds: () => number): number {
  const program = { name: 'BENCH.PRG', prg: job.prg, files: new MemoryStore(job.files) };
  const machine = new Machine({ rom: job.rom, ramKb: job.ramKb, program });
  machine.vera.drawing = job.drawing;
  machine.mixer.enabled = true;
  machine.play(parseInputScript('input', job.script));
  const runFrame = job.debugging ? underDebugger(machine) : () => machine.runFrame();

  const runTo = (frame: number): number => {
    while ((machine.launcher.programFrame ?? 0) < frame) {
      runFrame();
      if (machine.cpu.activity === 'stopped') throw new Error('the program has stopped');
      machine.mixer.drain();
      if (job.drawing) void machine.vera.picture;
    }
    return milliseconds();
  };
  const start = runTo(job.from);
  return (runTo(job.to) - start) / (job.to - job.from);
}

function underDebugger(machine: Machine): () => void {
  const session = new Debugger(new History(machine));
  session.start({ kind: 'continue' });
  return () => {
    if (session.advance()) session.start({ kind: 'continue' });
  };
}
