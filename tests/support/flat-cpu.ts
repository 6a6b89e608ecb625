import { InterruptLine } from '../../src/core/interrupt-line.ts';
import { Scheduler } from '../../src/core/scheduler.ts';
import { Cpu } from '../../src/cpu/cpu.ts';
import { FlatBus } from '../../src/cpu/flat-bus.ts';

/** The machine's CPU on 64 KB of plain RAM, about to run `code` at `origin`. */
export function flatCpu(code: ArrayLike<number> = [], origin = 0x0200) {
  const scheduler = new Scheduler();
  const bus = new FlatBus();
  const irq = new InterruptLine(scheduler);
  const nmi = new InterruptLine(scheduler);
  const cpu = new Cpu(bus, scheduler, irq, nmi);
  bus.memory.set(code, origin);
  cpu.pc = origin;
  cpu.sp = 0xff;
  return { cpu, bus, scheduler, irq, nmi };
}
