/** The parts of the documented KERNAL interface that the input layer watches or calls, in either firmware. */
import type { Board } from '../board.ts';
import type { Probe } from '../probes.ts';

export const Kernal = {
  extapi: 0xfeab,
  kbdbuf_peek: 0xfebd,
  kbdbuf_put: 0xfec3,
  mouse_config: 0xff68,
  CHRIN: 0xffcf,
  GETIN: 0xffe4,
} as const;

export const KERNAL_BANK = 0;
/** BASIC's bank has a copy of the jump table, and stays selected in a program that BASIC started. */
const BASIC_BANK = 4;

export const RETURN = 0x0d;

export function jumpTableIsMapped({ bus }: Board): boolean {
  return bus.romBank === KERNAL_BANK || bus.romBank === BASIC_BANK;
}

export function peekWord({ bus }: Board, address: number): number {
  return bus.peek(address) | (bus.peek((address + 1) & 0xffff) << 8);
}

/** A probe on the instructions in a range that is chosen, or given up, as the state of its owner changes. */
export class MovableProbe {
  private probe?: Probe;
  private detach?: () => void;

  constructor(
    private readonly board: Board,
    private readonly execute: (address: number) => void,
  ) {}

  /** With no range, the probe is taken off and costs nothing. */
  watch(from?: number, to = from): void {
    if (this.probe?.from === from && this.probe?.to === to) return;
    this.detach?.();
    this.probe = from === undefined || to === undefined ? undefined : { from, to, execute: this.execute };
    this.detach = this.probe && this.board.probes.attach(this.probe);
  }
}
