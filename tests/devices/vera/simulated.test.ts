/**
 * simulated.json holds SHA-256 hashes of what VERA's Verilog (vera-module 6e8bea6, under Verilator) gave for each case:
 * the bytes read, or the picture as RGBA. They are not this emulator's output, so never update them from it.
 */
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Rig } from './rig.ts';
import hashes from './simulated.json' with { type: 'json' };
import { SIMULATED_CASES } from './simulated-cases.ts';

test.for(Object.entries(hashes))('%s', ([name, hash]) => {
  expect(createHash('sha256').update(SIMULATED_CASES[name](new Rig())).digest('hex')).toBe(hash);
});
