/**
 * Connects drive 8 to the guest by taking over the KERNAL's serial-bus calls in ROM bank 0, which both firmwares go
 * through. Calls for any other unit run in the ROM. It keeps no state: the drive knows whether it has been addressed.
 */
import { type Drive, END_OF_DATA, NO_DATA } from '../drive/drive.ts';
import type { Board } from './board.ts';
import { RAM_BANK_REGISTER, RAM_WINDOW, ROM_WINDOW } from './memory.ts';

const MCIOUT = 0xfeb1;
const MACPTR = 0xff44;
const SECOND = 0xff93;
const TKSA = 0xff96;
const ACPTR = 0xffa5;
const CIOUT = 0xffa8;
const UNTLK = 0xffab;
const UNLSN = 0xffae;
const LISTEN = 0xffb1;
const TALK = 0xffb4;

const KERNAL_BANK = 0;
const STACK = 0x0100;

/** The KERNAL's status byte, which READST gives, and its bits. */
const STATUS = 0x0287;
const READ_TIMEOUT = 0x02;
const END_OF_FILE = 0x40;
const DEVICE_NOT_PRESENT = 0x80;
/** What CMDR-DOS gives for a channel that has nothing to read. */
const NO_DATA_BYTE = 0xc7;

const CARRY = 0x01;
const ZERO = 0x02;
const NEGATIVE = 0x80;

/** The number of bytes that a count of 0 asks for. */
const MACPTR_MOST = 512;
const MCIOUT_MOST = 256;

export const CYCLES_PER_CALL = 20;
/** For MACPTR and MCIOUT. */
export const CYCLES_PER_BYTE = 1;

export interface DriveHookOptions {
  /** The ROM's own DOS is then drive 8, once any program to be launched has been loaded. */
  hasSdCard?: boolean;
}

/** Is given the caller's carry flag, and returns with it clear unless it sets it. */
type Call = (carry: boolean) => void;

export class DriveHook {
  constructor(
    private readonly board: Board,
    private readonly drive: Drive,
    { hasSdCard = false }: DriveHookOptions = {},
  ) {
    const { cpu, bus } = board;
    const isDrive8 = (): boolean => !hasSdCard || drive.isLaunching;
    const isMeant = (): boolean => isDrive8() && cpu.a === drive.unit;
    const isListener = (): boolean => drive.role === 'listener';
    const isTalker = (): boolean => drive.role === 'talker';
    const store = (address: number): void => bus.write(address, this.receive());
    const fetch = (address: number): void => this.send(bus.read(address, false));
    const calls: [entry: number, isOurs: () => boolean, call: Call][] = [
      [LISTEN, isMeant, () => drive.address('listener')],
      [SECOND, isListener, () => drive.second(cpu.a)],
      [CIOUT, isListener, () => this.send(cpu.a)],
      [MCIOUT, isListener, (carry) => this.moveBlock(MCIOUT_MOST, carry, fetch)],
      [UNLSN, isListener, () => drive.release()],
      [TALK, isMeant, () => drive.address('talker')],
      [TKSA, isTalker, () => drive.second(cpu.a)],
      [ACPTR, isTalker, () => this.loadAccumulator(this.receive())],
      [MACPTR, isTalker, (carry) => this.moveBlock(MACPTR_MOST, carry, store)],
      [UNTLK, isTalker, () => drive.release()],
    ];
    for (const [entry, isOurs, call] of calls) {
      const execute = (): void => {
        if (bus.romBank !== KERNAL_BANK) return;
        if (isOurs()) this.answer(call);
        else if (entry === LISTEN || entry === TALK) drive.release();
      };
      board.probes.attach({ from: entry, to: entry, execute });
    }
  }

  /** Does the work of a subroutine, and returns from it. */
  private answer(call: Call): void {
    const { scheduler, cpu, bus } = this.board;
    const pull = (): number => {
      cpu.sp = (cpu.sp + 1) & 0xff;
      return bus.peek(STACK + cpu.sp);
    };
    const carry = (cpu.p & CARRY) !== 0;
    cpu.p &= ~CARRY;
    call(carry);
    cpu.pc = (pull() + (pull() << 8) + 1) & 0xffff;
    scheduler.spend(CYCLES_PER_CALL);
  }

  /**
   * A is the count and Y:X the address, which may be fixed, as for a VERA port. Y:X gives back the number moved.
   * Carry is set if that is none, and the caller then goes on byte by byte.
   */
  private moveBlock(most: number, isFixed: boolean, move: (address: number) => void): void {
    const { scheduler, cpu, bus } = this.board;
    const wanted = cpu.a || most;
    const step = isFixed ? 0 : 1;
    let address = cpu.x | (cpu.y << 8);
    let count = 0;
    for (; count < wanted && this.drive.hasFileReady; count++) {
      scheduler.spend(CYCLES_PER_BYTE);
      move(address);
      address = (address + step) & 0xffff;
      if (step && address === ROM_WINDOW) {
        address = RAM_WINDOW;
        bus.write(RAM_BANK_REGISTER, (bus.ramBank + 1) & 0xff);
      }
    }
    cpu.x = count & 0xff;
    cpu.y = count >> 8;
    if (count === 0) cpu.p |= CARRY;
  }

  private receive(): number {
    const byte = this.drive.read();
    if (byte === NO_DATA) {
      this.setStatus(END_OF_FILE | READ_TIMEOUT);
      return NO_DATA_BYTE;
    }
    if (byte & END_OF_DATA) this.setStatus(END_OF_FILE);
    return byte & 0xff;
  }

  private send(byte: number): void {
    if (!this.drive.write(byte)) this.setStatus(DEVICE_NOT_PRESENT);
  }

  private loadAccumulator(value: number): void {
    const { cpu } = this.board;
    cpu.a = value;
    cpu.p = (cpu.p & ~(NEGATIVE | ZERO)) | (value & NEGATIVE) | (value === 0 ? ZERO : 0);
  }

  private setStatus(bits: number): void {
    const { bus } = this.board;
    bus.poke(STATUS, bus.peek(STATUS) | bits);
  }
}
