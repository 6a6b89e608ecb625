/** The operations on data: loads, logic, arithmetic, shifts and bit changes. */

import { type Core, Flag } from './core.ts';

export function lda(cpu: Core, value: number): void {
  cpu.a = cpu.result = value & 0xff;
}

export function ldx(cpu: Core, value: number): void {
  cpu.x = cpu.result = value & 0xff;
}

export function ldy(cpu: Core, value: number): void {
  cpu.y = cpu.result = value & 0xff;
}

export function ora(cpu: Core, value: number): void {
  lda(cpu, cpu.a | value);
}

export function and(cpu: Core, value: number): void {
  lda(cpu, cpu.a & value);
}

export function eor(cpu: Core, value: number): void {
  lda(cpu, cpu.a ^ value);
}

export function compare(cpu: Core, register: number, value: number): void {
  const difference = register - value;
  cpu.carry = (~difference >> 8) & 1;
  cpu.result = difference & 0xff;
}

export function bit(cpu: Core, value: number): void {
  cpu.overflow = (value & Flag.overflow) !== 0;
  cpu.result = ((value & Flag.negative) << 1) | (cpu.a & value);
}

/** Sets Z alone, as `bit #n`, TSB and TRB do. */
export function testBits(cpu: Core, value: number): void {
  cpu.result = (cpu.negative ? 0x100 : 0) | (cpu.a & value ? 1 : 0);
}

/** In decimal mode ADC and SBC take one more cycle, which reads their operand again. With an immediate one, these. */
const ADC_IMMEDIATE_REREAD = 0x7f;
const SBC_IMMEDIATE_REREAD = 0x00;

export function adc(cpu: Core, address: number): void {
  add(cpu, cpu.read(address), address);
}

export function adcImmediate(cpu: Core): void {
  add(cpu, cpu.fetch(), ADC_IMMEDIATE_REREAD);
}

export function sbc(cpu: Core, address: number): void {
  subtract(cpu, cpu.read(address), address);
}

export function sbcImmediate(cpu: Core): void {
  subtract(cpu, cpu.fetch(), SBC_IMMEDIATE_REREAD);
}

function add(cpu: Core, value: number, reread: number): void {
  if (cpu.decimal) addDecimal(cpu, value, reread);
  else addBinary(cpu, value);
}

function subtract(cpu: Core, value: number, reread: number): void {
  if (cpu.decimal) subtractDecimal(cpu, value, reread);
  else addBinary(cpu, value ^ 0xff);
}

function addBinary(cpu: Core, value: number): void {
  const sum = cpu.a + value + cpu.carry;
  cpu.overflow = ((cpu.a ^ sum) & (value ^ sum) & 0x80) !== 0;
  cpu.carry = sum >> 8;
  lda(cpu, sum);
}

/** V comes from the sum before its high digit is corrected; N and Z, unlike on the NMOS 6502, from the result. */
function addDecimal(cpu: Core, value: number, reread: number): void {
  cpu.dummyRead(reread);
  let low = (cpu.a & 0x0f) + (value & 0x0f) + cpu.carry;
  if (low > 9) low = ((low + 6) & 0x0f) + 0x10;
  const sum = (cpu.a & 0xf0) + (value & 0xf0) + low;
  cpu.overflow = ((cpu.a ^ sum) & (value ^ sum) & 0x80) !== 0;
  cpu.carry = sum >= 0xa0 ? 1 : 0;
  lda(cpu, sum + cpu.carry * 0x60);
}

/** C and V are those of the binary subtraction. */
function subtractDecimal(cpu: Core, value: number, reread: number): void {
  cpu.dummyRead(reread);
  const lowBorrows = (cpu.a & 0x0f) + cpu.carry <= (value & 0x0f);
  addBinary(cpu, value ^ 0xff);
  lda(cpu, cpu.a - (cpu.carry ? 0 : 0x60) - (lowBorrows ? 0x06 : 0));
}

/** An operation that changes a byte, in A or in memory. It sets the flags and returns the new byte. */
type Change = (cpu: Core, value: number) => number;

export function asl(cpu: Core, value: number): number {
  cpu.carry = value >> 7;
  return flagged(cpu, value << 1);
}

export function lsr(cpu: Core, value: number): number {
  cpu.carry = value & 1;
  return flagged(cpu, value >> 1);
}

export function rol(cpu: Core, value: number): number {
  const shifted = (value << 1) | cpu.carry;
  cpu.carry = value >> 7;
  return flagged(cpu, shifted);
}

export function ror(cpu: Core, value: number): number {
  const shifted = (value >> 1) | (cpu.carry << 7);
  cpu.carry = value & 1;
  return flagged(cpu, shifted);
}

export function inc(cpu: Core, value: number): number {
  return flagged(cpu, value + 1);
}

export function dec(cpu: Core, value: number): number {
  return flagged(cpu, value - 1);
}

export function tsb(cpu: Core, value: number): number {
  testBits(cpu, value);
  return value | cpu.a;
}

export function trb(cpu: Core, value: number): number {
  testBits(cpu, value);
  return value & ~cpu.a;
}

function flagged(cpu: Core, value: number): number {
  cpu.result = value & 0xff;
  return cpu.result;
}

export function modifyA(cpu: Core, change: Change): void {
  cpu.a = change(cpu, cpu.a);
}

export function modify(cpu: Core, address: number, change: Change): void {
  cpu.write(address, change(cpu, readToModify(cpu, address)));
}

export function rmb(cpu: Core, address: number, bitNumber: number): void {
  cpu.write(address, readToModify(cpu, address) & ~(1 << bitNumber));
}

export function smb(cpu: Core, address: number, bitNumber: number): void {
  cpu.write(address, readToModify(cpu, address) | (1 << bitNumber));
}

/** Where the NMOS 6502 writes twice, the 65C02 reads twice, so `inc DATA0` steps VERA's address three times. */
export function readToModify(cpu: Core, address: number): number {
  const value = cpu.read(address);
  cpu.dummyRead(address);
  return value;
}
