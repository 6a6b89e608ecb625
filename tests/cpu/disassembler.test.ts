import { expect, test } from 'vitest';
import { assembleText } from '../../src/assembler/index.ts';
import { disassemble } from '../../src/cpu/disassembler.ts';
import { OPCODES } from '../../src/cpu/opcodes.ts';

test.each([
  [0x12, 0x34],
  [0xf0, 0x00],
  [0x05, 0x80],
])('every opcode with operand %i, %i assembles to the same bytes', (low, high) => {
  const instructions = OPCODES.map(({ code, length }) => [code, low, high].slice(0, length));
  const source = instructions.map((bytes) => `.org $2000\n${disassemble(0x2000, bytes)}`).join('\n');
  expect([...assembleText(source, { target: 'none' }).bytes]).toEqual(instructions.flat());
});

test('addresses get their names, and immediate values do not', () => {
  const names = { 34: 'FLAG', 4096: 'loop' };
  const text = (...bytes) => disassemble(0x1000, bytes, (address) => names[address]);
  expect([text(0xb1, 0x22), text(0xa9, 0x22), text(0xef, 0x22, 0xfd)]).toEqual([
    'lda (FLAG),y',
    'lda #$22',
    'bbs6 FLAG,loop',
  ]);
});
