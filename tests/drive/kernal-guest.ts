import { bytes, Guest } from './guest.ts';

export const Call = {
  MCIOUT: 0xfeb1,
  MACPTR: 0xff44,
  SECOND: 0xff93,
  TKSA: 0xff96,
  ACPTR: 0xffa5,
  CIOUT: 0xffa8,
  UNTLK: 0xffab,
  UNLSN: 0xffae,
  LISTEN: 0xffb1,
  TALK: 0xffb4,
};
export const STATUS = 0x0287;

const JSR = 0x20;
const CALLER = 0x0400;

/** A `Guest` that reaches drive 8 through a machine's KERNAL calls, whatever answers them. */
export class KernalGuest extends Guest {
  machine;

  constructor(machine) {
    super();
    this.machine = machine;
    machine.probes.attach({ from: CALLER + 3, to: CALLER + 3, execute: () => machine.probes.stop() });
  }

  poke(address, data) {
    for (const [i, byte] of data.entries()) this.machine.bus.poke(address + i, byte);
  }

  /** `xy` is X and then Y, low byte first. */
  call(entry, a = 0, xy = 0, carry = 0) {
    const { cpu, scheduler } = this.machine;
    this.poke(1, [0]);
    this.poke(CALLER, [JSR, entry & 0xff, entry >> 8]);
    Object.assign(cpu, { pc: CALLER, a, x: xy & 0xff, y: xy >> 8, p: (cpu.p & ~1) | carry });
    const stop = this.machine.runUntil(scheduler.now + 80_000_000);
    if (stop?.kind !== 'probe') throw new Error(`the call to $${entry.toString(16)} did not return`);
    return { a: cpu.a, xy: cpu.x | (cpu.y << 8), carry: cpu.p & 1, status: this.machine.bus.peek(STATUS) };
  }

  listen(secondary) {
    this.poke(STATUS, [0]);
    this.call(Call.LISTEN, 8);
    this.call(Call.SECOND, secondary);
  }

  talk(channel) {
    this.poke(STATUS, [0]);
    this.call(Call.TALK, 8);
    this.call(Call.TKSA, 0x60 | channel);
  }

  send(secondary, data = '') {
    this.listen(secondary);
    for (const byte of bytes(data)) this.call(Call.CIOUT, byte);
    return this.call(Call.UNLSN).status === 0;
  }

  read(channel, count = 1 << 16) {
    this.talk(channel);
    let result = '';
    for (let a = 0, status = 0; result.length < count && status === 0; ) {
      ({ a, status } = this.call(Call.ACPTR));
      if (!(status & 2)) result += String.fromCharCode(a);
    }
    this.call(Call.UNTLK);
    return result || undefined;
  }
}
