/** A listing: each source file that gave bytes, with the final address and the bytes beside each line. */
import { decodeText, hex } from '../../core/text.ts';
import { callsOf } from '../diagnostics.ts';
import type { BuildResult } from '../types.ts';

const BYTES_PER_ROW = 4;
/** A line that gives more, such as an `.incbin`, is cut short. */
const ROWS_PER_LINE = 4;
const MARGIN = 'BB:AAAA  00 00 00 00 ...'.length;

interface Emitted {
  place: string;
  bytes: number[];
  size: number;
}

export function formatListing({ lines, segments, files }: BuildResult): string {
  const contents = new Map(segments.map((segment) => [segment.name, segment.bytes]));
  const byFile = new Map<string, Map<number, Emitted>>();
  for (const entry of lines) {
    // A macro's bytes are shown at its call.
    const { file, line } = callsOf(entry).at(-1) ?? entry;
    const byLine = byFile.get(file) ?? new Map<number, Emitted>();
    const bank = entry.bank === undefined ? '   ' : `${hex(entry.bank, 2)}:`;
    const emitted = byLine.get(line) ?? { place: bank + hex(entry.address, 4), bytes: [], size: 0 };
    byFile.set(file, byLine.set(line, emitted));
    if (entry.kind === 'space') continue;
    const shown = Math.min(entry.size, BYTES_PER_ROW * ROWS_PER_LINE - emitted.bytes.length);
    emitted.bytes.push(...(contents.get(entry.segment)?.subarray(entry.offset, entry.offset + shown) ?? []));
    emitted.size += entry.size;
  }
  return [...files]
    .filter(([file]) => byFile.has(file))
    .map(([file, source]) => {
      const texts = decodeText(source).replace(/\n$/, '').split('\n');
      const rows = texts.flatMap((text, index) => rowsOf(index + 1, text, byFile.get(file)?.get(index + 1)));
      return `; ${file}\n${rows.join('\n')}\n`;
    })
    .join('\n');
}

function rowsOf(
  line: number,
  text: string,
  { place, bytes, size }: Emitted = { place: '', bytes: [], size: 0 },
): string[] {
  const rows: string[] = [];
  for (let start = 0; start === 0 || start < bytes.length; start += BYTES_PER_ROW) {
    const shown = bytes.slice(start, start + BYTES_PER_ROW).map((byte) => hex(byte, 2));
    rows.push(`${start === 0 ? place : ' '.repeat(place.length)}  ${shown.join(' ')}`);
  }
  if (size > bytes.length) rows[rows.length - 1] += ' ...';
  rows[0] = `${rows[0].padEnd(MARGIN)}${String(line).padStart(5)}  ${text}`.trimEnd();
  return rows;
}
