/**
 * Where the bytes of a `.dbg` file's spans run. The file has only their offsets in a segment, and says nothing of
 * `.org`. But a label after one has an address and no segment, and the source shows which bytes it stands before.
 */
import { fileOf, type Row, type Tables } from './dbg-tables.ts';

export type Locate = (span: Row) => number;

/** From `offset` on, a segment's bytes run as if the segment began at `start`. */
interface Origin {
  offset: number;
  start: number;
}

/** Not `name := value`, which the file also calls a label. */
const DEFINES_LABEL = /^\s*(@?\w+\s*:(?!=)|\.proc\b)/i;
const GIVES_NOTHING = /^\s*(@?\w+\s*:|\.proc\s+\w+)?\s*(;.*)?$/is;
const LINES_FROM_LABEL_TO_BYTES = 16;

export function locateSpans(tables: Tables, sources: [file: string, text: string][]): Locate {
  const origins = findOrigins(tables, sources);
  return (span) => {
    const offset = tables.number(span, 'start');
    const known = origins.get(span.seg) ?? [];
    const origin = known.findLast((other) => other.offset <= offset) ?? known.at(0);
    return (origin?.start ?? startOfSegment(tables, span)) + offset;
  };
}

function startOfSegment(tables: Tables, span: Row): number {
  return tables.number(tables.get('seg', span.seg), 'start');
}

/** By segment, in order of offset. */
function findOrigins(tables: Tables, sources: [string, string][]): Map<string | undefined, Origin[]> {
  const texts = new Map(sources.map(([file, text]) => [file, text.split('\n')]));
  // A line that gave bytes in several places, as in a macro, fixes none of them.
  const spanByLine = new Map<string, string | undefined>();
  for (const { file, line, span } of tables.all('line')) {
    const key = `${file} ${line}`;
    if (span) spanByLine.set(key, spanByLine.has(key) || span.includes('+') ? undefined : span);
  }

  function spanAfter(label: Row): string | undefined {
    const row = tables.get('line', label.def?.split('+')[0]);
    const first = tables.number(row, 'line');
    const lines = texts.get(fileOf(tables, row))?.slice(first - 1, first + LINES_FROM_LABEL_TO_BYTES) ?? [];
    const further = lines.findIndex((text) => !GIVES_NOTHING.test(text));
    return further >= 0 && DEFINES_LABEL.test(lines[0]) ? spanByLine.get(`${row.file} ${first + further}`) : undefined;
  }

  const found = tables.all('sym').flatMap((label) => {
    const id = label.type === 'lab' && label.def !== undefined ? spanAfter(label) : undefined;
    if (id === undefined) return [];
    const span = tables.get('span', id);
    const offset = tables.number(span, 'start');
    const start = label.seg === undefined ? tables.number(label, 'val') - offset : startOfSegment(tables, span);
    return [{ segment: span.seg, offset, start }];
  });
  const origins = new Map<string | undefined, Origin[]>();
  for (const origin of found.sort((a, b) => a.offset - b.offset)) {
    const known = origins.get(origin.segment) ?? [];
    if (known.at(-1)?.start !== origin.start) known.push(origin);
    origins.set(origin.segment, known);
  }
  return origins;
}
