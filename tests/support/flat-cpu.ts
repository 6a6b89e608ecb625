import { FlatMachine } from '../../src/suites/flat-machine.ts';

/** The machine's CPU on 64 KB of plain RAM, about to run `code` at `origin`. */
export function flatCpu(code: ArrayLike<number> = [], origin = 0x0200) {
  const machine = new FlatMachine();
  machine.bus.memory.set(code, origin);
  machine.cpu.pc = origin;
  machine.cpu.sp = 0xff;
  return machine;
}
