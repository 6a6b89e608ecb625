/** The addressing modes. Each spends its cycles, dummy reads included, and returns the effective address. */

import type { Core } from './core.ts';

/** Modes with no operand read the byte after the opcode all the same. */
export function implied(cpu: Core): Core {
  cpu.dummyRead(cpu.pc);
  return cpu;
}

export function zeroPage(cpu: Core): number {
  return cpu.fetch();
}

export function zeroPageIndexed(cpu: Core, index: number): number {
  const base = cpu.fetch();
  cpu.dummyRead(base);
  return (base + index) & 0xff;
}

export function absolute(cpu: Core): number {
  return cpu.fetch() | (cpu.fetch() << 8);
}

/** For loads, shifts and rotates, which take an extra cycle only across a page. */
export function absoluteIndexed(cpu: Core, index: number): number {
  return addIndex(cpu, absolute(cpu), index);
}

/**
 * For stores, INC and DEC, which always take the extra cycle. Within a page it reads the target, as measured on
 * WDC's chips, so `sta DATA0,x` steps VERA's address twice.
 */
export function absoluteIndexedStore(cpu: Core, index: number): number {
  const base = absolute(cpu);
  const address = (base + index) & 0xffff;
  if (crossesPage(base, address)) rereadOperand(cpu);
  else cpu.dummyRead(address);
  return address;
}

export function indirect(cpu: Core): number {
  return readPointer(cpu, cpu.fetch());
}

export function indexedIndirect(cpu: Core): number {
  return readPointer(cpu, zeroPageIndexed(cpu, cpu.x));
}

export function indirectIndexed(cpu: Core): number {
  return addIndex(cpu, indirect(cpu), cpu.y);
}

/** Unlike `sta abs,x`, this never reads its target. */
export function indirectIndexedStore(cpu: Core): number {
  const base = indirect(cpu);
  rereadOperand(cpu);
  return (base + cpu.y) & 0xffff;
}

export function crossesPage(from: number, to: number): boolean {
  return (from ^ to) > 0xff;
}

export function rereadOperand(cpu: Core): void {
  cpu.dummyRead((cpu.pc - 1) & 0xffff);
}

function addIndex(cpu: Core, base: number, index: number): number {
  const address = (base + index) & 0xffff;
  if (crossesPage(base, address)) rereadOperand(cpu);
  return address;
}

function readPointer(cpu: Core, pointer: number): number {
  return cpu.read(pointer) | (cpu.read((pointer + 1) & 0xff) << 8);
}
