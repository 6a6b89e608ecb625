import { describe, expect, test } from 'vitest';
import { Flag } from '../../src/cpu/core.ts';
import { flatCpu } from '../support/flat-cpu.ts';

const [NOP, CLI, SEI, SED, PLP, RTI, WAI, STP, INX, LDA_ABS] = [
  0xea, 0x58, 0x78, 0xf8, 0x28, 0x40, 0xcb, 0xdb, 0xe8, 0xad,
];
const IRQ_HANDLER = 0x3000;
const NMI_HANDLER = 0x4000;

/** Runs `code` from $0200, among NOPs, with one line pulled from cycle `at` onwards. */
function setUp(code, { line = 'irq', at = 0, p = 0 } = {}) {
  const rig = flatCpu();
  const { cpu, bus, scheduler } = rig;
  bus.memory.fill(NOP, 0x200, 0x5000).set(code, 0x200);
  bus.memory.set([0x00, NMI_HANDLER >> 8, 0x00, 0x02, 0x00, IRQ_HANDLER >> 8], 0xfffa);
  cpu.p = p;
  const pin = rig[line].pin('test');
  scheduler.alarm('test', (due) => pin.set(true, due)).set(at);
  scheduler.catchUp();
  const entries = [];
  bus.interrupted = (kind, returnAddress) => entries.push({ kind, returnAddress, cycle: scheduler.now });
  const run = (cycles = 100) => {
    while (scheduler.now < cycles) cpu.runSlice(cycles);
    return entries;
  };
  return { ...rig, pin, run };
}

describe('IRQ', () => {
  test('is polled before the last cycle of an instruction', () => {
    const load = [LDA_ABS, 0x00, 0x10];
    expect(setUp(load, { at: 3 }).run()).toEqual([{ kind: 'irq', returnAddress: 0x203, cycle: 4 + 7 }]);
    expect(setUp(load, { at: 4 }).run()).toEqual([{ kind: 'irq', returnAddress: 0x204, cycle: 4 + 2 + 7 }]);
  });

  test('takes seven bus cycles, pushes B clear, and leaves decimal mode', () => {
    const { cpu, bus } = setUp([SED], { at: 1 });
    cpu.step();
    const log = bus.record();
    cpu.step();
    expect(log).toEqual([
      [0x201, NOP, 'read'],
      [0x201, NOP, 'read'],
      [0x1ff, 0x02, 'write'],
      [0x1fe, 0x01, 'write'],
      [0x1fd, Flag.unused | Flag.decimal, 'write'],
      [0xfffe, 0x00, 'read'],
      [0xffff, 0x30, 'read'],
    ]);
    expect(cpu.p).toBe(Flag.unused | Flag.interrupt);
  });

  test('waits for one more instruction after CLI or PLP', () => {
    expect(setUp([NOP, CLI], { p: Flag.interrupt }).run()[0].returnAddress).toBe(0x203);
    expect(setUp([NOP, PLP], { p: Flag.interrupt }).run()[0].returnAddress).toBe(0x203);
  });

  test('still gets in just after SEI, and between CLI and SEI', () => {
    expect(setUp([SEI], { at: 1 }).run()[0].returnAddress).toBe(0x201);
    expect(setUp([SEI], { at: 2 }).run()).toEqual([]);
    expect(setUp([CLI, SEI], { p: Flag.interrupt }).run()[0].returnAddress).toBe(0x202);
  });

  test('comes again straight after RTI if nobody acknowledged it', () => {
    const { bus, run } = setUp([], { at: 1 });
    bus.memory[IRQ_HANDLER] = RTI;
    expect(run(30).map(({ returnAddress, cycle }) => [returnAddress, cycle])).toEqual([
      [0x201, 9],
      [0x201, 22],
      [0x201, 35],
    ]);
  });
});

describe('NMI', () => {
  test('ignores the mask, and comes once for each edge', () => {
    const { run, pin, cpu } = setUp([], { line: 'nmi', at: 1, p: Flag.interrupt });
    expect(run(50)).toEqual([{ kind: 'nmi', returnAddress: 0x201, cycle: 9 }]);
    expect(cpu.pc >> 8).toBe(NMI_HANDLER >> 8);
    pin.set(false);
    pin.set(true);
    pin.set(false);
    expect(run(100)).toHaveLength(2);
  });

  test('goes before an IRQ', () => {
    const { run, irq } = setUp([], { line: 'nmi', at: 0 });
    irq.pin('other').set(true);
    expect(run().map(({ kind }) => kind)).toEqual(['nmi']);
  });
});

describe('WAI and STP', () => {
  test('WAI sleeps until the interrupt, and returns after itself', () => {
    expect(setUp([WAI], { at: 1000 }).run(2000)).toEqual([{ kind: 'irq', returnAddress: 0x201, cycle: 1001 + 7 }]);
  });

  test('with interrupts masked, WAI simply goes on', () => {
    const { run, cpu } = setUp([WAI, INX], { at: 1000, p: Flag.interrupt });
    run(1001);
    expect(cpu.x).toBe(0);
    expect(run(1003)).toEqual([]);
    expect(cpu.x).toBe(1);
  });

  test.for(['irq', 'nmi'])('only a reset ends STP, not %s', (line) => {
    const { run, cpu, scheduler } = setUp([STP], { line, at: 50 });
    expect(run()).toEqual([]);
    cpu.reset();
    expect([cpu.activity, cpu.pc, cpu.sp, scheduler.now]).toEqual(['running', 0x200, 0xfc, 107]);
  });
});

test('where slices end makes no difference', () => {
  for (let at = 0; at < 20; at++) {
    const code = [CLI, LDA_ABS, 0, 0x10, SEI, INX, CLI, WAI];
    const whole = setUp(code, { at, p: Flag.interrupt });
    const stepped = setUp(code, { at, p: Flag.interrupt });
    for (let cycle = 1; cycle < 100; cycle++) stepped.run(cycle);
    expect(stepped.run()).toEqual(whole.run());
    expect(stepped.cpu.snapshot()).toEqual(whole.cpu.snapshot());
  }
});
