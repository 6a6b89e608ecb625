import type { Scheduler } from '../core/scheduler.ts';
import type { Cpu } from '../cpu/cpu.ts';
import type { Bus } from './bus.ts';
import type { Probes } from './probes.ts';

/** What the parts that watch or help the guest, such as the drive hook and the launcher, know of the machine. */
export interface Board {
  readonly scheduler: Scheduler;
  readonly cpu: Cpu;
  readonly bus: Bus;
  readonly probes: Probes;
}
