/** Packs tables into consecutive RAM banks, as one file for the KERNAL's LOAD. */
export const BANK_SIZE = 0x2000;
export const BANK_WINDOW = 0xa000;
export const PAGE = 256;

export interface BankAddress {
  readonly bank: number;
  readonly address: number;
}

export class BankFile {
  private readonly banks: { bytes: Uint8Array; used: number }[] = [];

  constructor(readonly firstBank: number) {}

  get nextBank(): number {
    return this.firstBank + this.banks.length;
  }

  /** Adds a table that starts a bank and may run on through several. Returns its first bank. */
  addBanks(table: Uint8Array): number {
    const first = this.nextBank;
    for (let offset = 0; offset < table.length; offset += BANK_SIZE) {
      const part = table.subarray(offset, offset + BANK_SIZE);
      const bytes = new Uint8Array(BANK_SIZE);
      bytes.set(part);
      this.banks.push({ bytes, used: part.length });
    }
    return first;
  }

  /** Adds a table on a page boundary of the first bank that has room for it. */
  add(table: Uint8Array): BankAddress {
    const start = (used: number) => Math.ceil(used / PAGE) * PAGE;
    const index = this.banks.findIndex(({ used }) => start(used) + table.length <= BANK_SIZE);
    if (index < 0) return { bank: this.addBanks(table), address: BANK_WINDOW };
    const bank = this.banks[index];
    const offset = start(bank.used);
    bank.bytes.set(table, offset);
    bank.used = offset + table.length;
    return { bank: this.firstBank + index, address: BANK_WINDOW + offset };
  }

  bytes(): Uint8Array {
    return joinBytes(this.banks.map((bank) => bank.bytes));
  }
}

export function joinBytes(parts: readonly ArrayLike<number>[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

export const lowBytes = (words: readonly number[]): number[] => words.map((word) => word & 255);
export const highBytes = (words: readonly number[]): number[] => words.map((word) => (word >> 8) & 255);

/** Three parallel pages, so that one index register reads all three bytes of an entry. */
export const CHUNK_SIZE = 3 * PAGE;
export type ChunkEntry = readonly [number, number, number];

/** Lays lists of entries into chunks, never splitting a list. Returns the chunks and where each list starts. */
export function packChunks(lists: readonly (readonly ChunkEntry[])[]) {
  const chunks: Uint8Array[] = [];
  const used: number[] = [];
  const starts = lists.map((list) => {
    // Open chunks are tried newest first, because the 65C02 pays for each change of chunk.
    let chunk = used.findLastIndex((count) => count + list.length <= PAGE);
    if (chunk < 0) {
      chunk = chunks.push(new Uint8Array(CHUNK_SIZE)) - 1;
      used.push(0);
    }
    const offset = used[chunk];
    list.forEach((entry, index) => {
      for (let page = 0; page < entry.length; page++) chunks[chunk][page * PAGE + offset + index] = entry[page];
    });
    used[chunk] += list.length;
    return { chunk, offset };
  });
  return { chunks, starts };
}
