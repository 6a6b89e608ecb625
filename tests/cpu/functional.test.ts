import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flatCpu } from '../support/flat-cpu.ts';
import { needOutside } from '../support/outside.ts';

const START = 0x0400;

test.for([
  ['6502_functional_test.bin', 0x3469],
  ['65C02_extended_opcodes_test.bin', 0x24f1],
])("Klaus Dormann's %s ends at its success loop", ([file, success], context) => {
  const folder = needOutside(context, 'X16_KLAUS_TESTS', "the bin_files folder of Klaus Dormann's functional tests");
  const { cpu, scheduler } = flatCpu(readFileSync(join(folder, file)), 0);
  cpu.pc = START;
  let before: number;
  do {
    cpu.runSlice(scheduler.now + 100_000);
    before = cpu.pc;
    cpu.step();
  } while (cpu.pc !== before && scheduler.now < 200e6);
  expect(cpu.pc).toBe(success);
});
