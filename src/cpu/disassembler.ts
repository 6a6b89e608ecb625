/** Turns bytes back into ca65 source, one instruction at a time. */
import { hex } from '../core/text.ts';
import { branchTarget } from './control.ts';
import { type AddressingMode, OPCODES } from './opcodes.ts';

/** `*` stands for the operand. */
// biome-ignore format: a table
const OPERAND_FORMS: Record<AddressingMode, string> = {
  imp: '', acc: 'a', imm: '#*', rel: '*', zpr: '*',
  zp: '*', zpx: '*,x', zpy: '*,y', izp: '(*)', izx: '(*,x)', izy: '(*),y',
  abs: '*', abx: '*,x', aby: '*,y', ind: '(*)', iax: '(*,x)',
};

/** The bytes of the instruction at an address. */
export function instructionBytes(address: number, peek: (address: number) => number): number[] {
  return Array.from({ length: OPCODES[peek(address)].length }, (_, i) => peek((address + i) & 0xffff));
}

/** `nameOf` may give a name for an address. A reserved opcode comes out as `.byte`, since no assembler emits it. */
export function disassemble(
  address: number,
  bytes: readonly number[],
  nameOf: (address: number) => string | undefined = () => undefined,
): string {
  const { mnemonic, mode, length, reserved } = OPCODES[bytes[0]];
  if (reserved) return `.byte ${bytes.map((byte) => `$${hex(byte, 2)}`).join(',')}`;
  const named = (value: number, digits: number): string => nameOf(value) ?? `$${hex(value, digits)}`;
  const target = (): string => named(branchTarget(address + length, bytes[length - 1]), 4);

  function operand(): string {
    if (mode === 'imm') return `$${hex(bytes[1], 2)}`;
    if (mode === 'rel') return target();
    if (mode === 'zpr') return `${named(bytes[1], 2)},${target()}`;
    if (length === 2) return named(bytes[1], 2);
    const word = bytes[1] | (bytes[2] << 8);
    const wouldShrink = word <= 0xff && mode.startsWith('ab') && !mnemonic.startsWith('j');
    return (wouldShrink ? 'a:' : '') + named(word, 4);
  }
  return `${mnemonic} ${OPERAND_FORMS[mode].replace('*', operand)}`.trimEnd();
}
