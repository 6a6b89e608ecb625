/** Runs a 64 KB image by Klaus Dormann's convention: it ends by looping on one instruction, and where tells the result. */

import { FileError } from '../core/file-error.ts';
import { hex } from '../core/text.ts';
import { FlatMachine } from './flat-machine.ts';
import type { TestResult } from './results.ts';
import { formatStep, type Step, stepOf, TRACE_LENGTH } from './trace.ts';

const IMAGE_BYTES = 0x10000;
/** How long the CPU runs at full speed between looks for a loop. */
const STRIDE_CYCLES = 50_000;

export interface FlatRun {
  start: number;
  pass: number;
  maxCycles: number;
}

export function runFlatImage(file: string, image: Uint8Array, { start, pass, maxCycles }: FlatRun): TestResult {
  if (image.length !== IMAGE_BYTES) throw new FileError(file, `is ${image.length} bytes, not a 64 KB image`);
  const powerOn = (): FlatMachine => {
    const machine = new FlatMachine();
    machine.bus.memory.set(image);
    Object.assign(machine.cpu, { pc: start, sp: 0xff });
    return machine;
  };

  const machine = powerOn();
  const { cpu, scheduler } = machine;
  let isLooping = false;
  while (!isLooping && scheduler.now < maxCycles) {
    runTo(machine, Math.min(scheduler.now + STRIDE_CYCLES, maxCycles));
    isLooping = !advances(machine);
  }
  const name = `loops at $${hex(pass, 4)}`;
  if (isLooping && cpu.activity === 'running' && cpu.pc === pass) return { name };

  const ending = cpu.activity === 'running' ? 'looped at another address' : 'halted the CPU';
  const message = `the image ${isLooping ? ending : `was still running after ${maxCycles} cycles`}`;
  const trace = lastSteps(powerOn(), scheduler.now).map((step) => formatStep(step));
  return { name, failure: { message, expected: `$${hex(pass, 4)}`, actual: `$${hex(cpu.pc, 4)}`, trace } };
}

function runTo({ cpu, scheduler }: FlatMachine, cycle: number): void {
  while (scheduler.now < cycle) cpu.runSlice(cycle);
}

/** Runs one instruction, and returns whether it led anywhere else. */
function advances({ cpu }: FlatMachine): boolean {
  const before = cpu.pc;
  cpu.step();
  return cpu.pc !== before;
}

function lastSteps(machine: FlatMachine, end: number): Step[] {
  runTo(machine, end - 2 * STRIDE_CYCLES);
  const steps: Step[] = [];
  do steps.push(stepOf(machine.cpu, (address) => machine.bus.memory[address]));
  while (advances(machine) && machine.cpu.activity === 'running' && machine.scheduler.now < end);
  return steps.slice(-TRACE_LENGTH);
}
