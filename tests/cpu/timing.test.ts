import { expect, test } from 'vitest';
import { Flag } from '../../src/cpu/core.ts';
import { OPCODES } from '../../src/cpu/opcodes.ts';
import { flatCpu } from '../support/flat-cpu.ts';

/** From the data sheet: no page crossed, binary mode, conditional branches not taken. A row is 16 opcodes. */
const CYCLES = [
  '7621535532216465',
  '2551546524216475',
  '6621335542214465',
  '2551446524214475',
  '6621335532213465',
  '2551446524318475',
  '6621335542216465',
  '2551446524416475',
  '3621333522214445',
  '2651444525214555',
  '2621333522214445',
  '2551444524214445',
  '2621335522234465',
  '2551446524334475',
  '2621335522214465',
  '2551446524414475',
]
  .join('')
  .split('')
  .map(Number);
// Shifts and rotates on abs,x need their seventh cycle only across a page.
for (const code of [0x1e, 0x3e, 0x5e, 0x7e]) CYCLES[code] = 6;

const TRANSFERS_CONTROL = /^(brk|jmp|jsr|rts|rti)$/;

test.for(OPCODES)('opcode $code ($mnemonic $mode) takes its documented cycles and bytes', (opcode) => {
  // With a branch offset of 0, one of the two opposite starting states leaves each branch untaken.
  const runs = [0x00, 0xff].map((fill) => {
    const { cpu, bus, scheduler } = flatCpu([opcode.code, opcode.mode === 'rel' ? 0 : 0x10, 0]);
    bus.memory[0x10] = fill;
    cpu.p = fill & ~Flag.decimal;
    cpu.step();
    return { cycles: scheduler.now, length: cpu.pc - 0x200 };
  });
  expect(Math.min(...runs.map(({ cycles }) => cycles))).toBe(CYCLES[opcode.code]);
  if (!TRANSFERS_CONTROL.test(opcode.mnemonic)) expect(runs[0].length).toBe(opcode.length);
});

test('the 44 reserved opcodes change nothing but PC', () => {
  const reserved = OPCODES.filter((opcode) => opcode.reserved);
  expect(reserved).toHaveLength(44);
  for (const { code } of reserved) {
    const { cpu, bus } = flatCpu([code, 0x12, 0x34]);
    const before = cpu.snapshot();
    const log = bus.record();
    cpu.step();
    expect({ ...cpu.snapshot(), pc: 0 }).toEqual({ ...before, pc: 0 });
    expect(log.filter(([, , direction]) => direction === 'write')).toEqual([]);
  }
});

test('jmp ($xxFF) takes its high byte from the next page', () => {
  const { cpu, bus } = flatCpu([0x6c, 0xff, 0x30]);
  bus.memory.set([0x34, 0x12], 0x30ff);
  bus.memory[0x3000] = 0x99;
  cpu.step();
  expect(cpu.pc).toBe(0x1234);
});
