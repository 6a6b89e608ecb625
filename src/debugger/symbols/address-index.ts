/** Finds what lies at an address, among things that may each belong to one bank. */
import { RAM_WINDOW } from '../../machine/memory.ts';
import type { Address } from '../types.ts';

/** One number for an address with its bank. */
export function keyOf({ address, bank = 0 }: Address): number {
  return address < RAM_WINDOW ? address : (bank << 16) | address;
}

/** A bank that is not known matches any. */
export function sameBank(address: number, one: number | undefined, other: number | undefined): boolean {
  return address < RAM_WINDOW || one === undefined || other === undefined || one === other;
}

export class AddressIndex<Item extends { bank?: number }> {
  private readonly pages: { item: Item; from: number; end: number }[][] = Array.from({ length: 256 }, () => []);

  add(item: Item, from: number, size: number): void {
    const entry = { item, from, end: Math.min(from + size, 0x10000) };
    if (from < 0 || from >= entry.end) return;
    for (let page = from >> 8; page <= (entry.end - 1) >> 8; page++) this.pages[page].push(entry);
  }

  /** In the order in which they were added. */
  at({ address, bank }: Address): Item[] {
    return this.pages[address >> 8]
      .filter(({ item, from, end }) => address >= from && address < end && sameBank(address, bank, item.bank))
      .map(({ item }) => item);
  }
}
