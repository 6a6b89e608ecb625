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

interface Entry<Item> {
  item: Item;
  from: number;
  end: number;
  order: number;
}

/** An item is listed among the smallest blocks that are as large as it is, and so in at most two. */
const BLOCK_SIZES = [0x10, 0x100, 0x1000, 0x10000];

export class AddressIndex<Item extends { bank?: number }> {
  private readonly blocks = BLOCK_SIZES.map((size) => Array.from({ length: 0x10000 / size }, (): Entry<Item>[] => []));
  private count = 0;

  add(item: Item, from: number, size: number): void {
    const end = Math.min(from + size, 0x10000);
    if (from < 0 || from >= end) return;
    const entry = { item, from, end, order: this.count++ };
    const level = BLOCK_SIZES.findIndex((blockSize) => end - from <= blockSize);
    const blockSize = BLOCK_SIZES[level];
    for (let block = Math.floor(from / blockSize); block * blockSize < end; block++)
      this.blocks[level][block].push(entry);
  }

  /** In the order in which they were added. */
  at(at: Address): Item[] {
    return this.blocksAt(at)
      .flatMap((block) => block.filter((entry) => covers(entry, at)))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  }

  has(at: Address): boolean {
    return this.blocksAt(at).some((block) => block.some((entry) => covers(entry, at)));
  }

  private blocksAt({ address }: Address): Entry<Item>[][] {
    return BLOCK_SIZES.map((size, level) => this.blocks[level][Math.floor(address / size)]);
  }
}

function covers({ item, from, end }: Entry<{ bank?: number }>, { address, bank }: Address): boolean {
  return address >= from && address < end && sameBank(address, bank, item.bank);
}
