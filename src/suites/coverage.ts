/** Line coverage of assembly, and its lcov file. */

import { keyOf } from '../debugger/symbols/address-index.ts';
import type { DebugInfo } from '../debugger/symbols/debug-info.ts';
import type { Board } from '../machine/board.ts';
import { ROM_WINDOW } from '../machine/memory.ts';
import type { LineCounts } from './results.ts';
import { isAssertionLibrary } from './trace.ts';

/** Counts the instructions that run from RAM from now on. The function that it returns gives the counts by line. */
export function countLines({ probes, bus }: Board, { lines }: DebugInfo): () => LineCounts {
  const inAnyBank = new Float64Array(ROM_WINDOW);
  const inBanks = new Map<number, number>();
  probes.attach({
    from: 0,
    to: ROM_WINDOW - 1,
    execute(address) {
      inAnyBank[address]++;
      const key = keyOf({ address, bank: bus.bankAt(address) });
      if (key !== address) inBanks.set(key, (inBanks.get(key) ?? 0) + 1);
    },
  });
  return () => {
    const counts: LineCounts = new Map();
    for (const span of lines) {
      if (!span.isCode || span.size === 0 || isAssertionLibrary(span.file)) continue;
      const key = keyOf(span);
      const runs = (key === span.address ? inAnyBank[key] : inBanks.get(key)) ?? 0;
      // A macro's call is several instructions, and has run as often as the busiest of them.
      combine(counts, span.file, span.line, (before) => Math.max(before, runs));
    }
    return counts;
  };
}

export function addCounts(total: LineCounts, more: LineCounts, nameOf: (file: string) => string): void {
  for (const [file, lines] of more) {
    const name = nameOf(file);
    for (const [line, runs] of lines) combine(total, name, line, (before) => before + runs);
  }
}

export function formatLcov(counts: LineCounts): string {
  const records = [...counts.keys()].sort().map((file) => {
    const lines = [...(counts.get(file) ?? [])].sort(([a], [b]) => a - b);
    const data = lines.map(([line, runs]) => `DA:${line},${runs}\n`).join('');
    return `SF:${file}\n${data}LF:${lines.length}\nLH:${lines.filter(([, runs]) => runs > 0).length}\nend_of_record\n`;
  });
  return records.join('');
}

function combine(counts: LineCounts, file: string, line: number, update: (before: number) => number): void {
  const lines = counts.get(file) ?? new Map<number, number>();
  counts.set(file, lines.set(line, update(lines.get(line) ?? 0)));
}
