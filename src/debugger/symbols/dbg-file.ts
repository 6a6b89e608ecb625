/** The debug information of `ld65 --dbgfile`, version 2. C's local variables are left out: it does not locate them. */
import { FileError } from '../../core/file-error.ts';
import { decodeText } from '../../core/text.ts';
import type { DebugInfo, DebugSymbol, LineSpan } from './debug-info.ts';

export type ReadSource = (path: string) => Uint8Array | undefined;

type Row = Partial<Record<string, string>>;

const FIELD = /(?:^|,)(\w+)=(?:"([^"]*)"|([^,]*))/g;
const MAX_SCOPE_DEPTH = 256;
const LineType = { c: '1', macro: '2' } as const;
/** cc65's own configurations for the X16 give a bank only in the segment's name. */
const BANK_SEGMENT = /^BANKRAM([\da-f]{2})$/i;

class Tables {
  private readonly tables = new Map<string, Map<string, Row>>();

  constructor(
    private readonly name: string,
    text: string,
  ) {
    for (const line of text.split('\n')) {
      const [, kind, fields] = /^(\w+)\s+(.*)/.exec(line.trim()) ?? [];
      if (!kind) continue;
      const row: Row = Object.fromEntries(
        [...fields.matchAll(FIELD)].map(([, key, text, bare]) => [key, text ?? bare]),
      );
      this.tables.set(kind, (this.tables.get(kind) ?? new Map()).set(row.id ?? '', row));
    }
    const major = this.all('version')[0]?.major;
    if (major !== '2') throw new FileError(name, `is a version ${major} .dbg file, and only version 2 is known`);
    for (const kind of ['line', 'span', 'sym']) {
      if (this.all(kind).length < Number(this.all('info')[0]?.[kind]))
        throw this.damaged(`some ${kind} lines are missing`);
    }
  }

  all(kind: string): Row[] {
    return [...(this.tables.get(kind)?.values() ?? [])];
  }

  get(kind: string, id: string | undefined): Row {
    const row = this.tables.get(kind)?.get(id ?? '');
    if (!row) throw this.damaged(`there is no ${kind} ${id}`);
    return row;
  }

  number(row: Row, field: string): number {
    const value = Number(row[field]);
    if (!Number.isInteger(value) || value < 0) throw this.damaged(`a ${field} is not a number`);
    return value;
  }

  damaged(why: string): FileError {
    return new FileError(this.name, `is cut off or damaged: ${why}`);
  }
}

export function parseDbg(name: string, text: string, readSource: ReadSource): DebugInfo {
  const tables = new Tables(name, text);
  const lines = tables.all('line').flatMap((line) => spansOf(tables, line));
  const sources = [...new Set(lines.map(({ file }) => file))].flatMap((file) => {
    const bytes = readSource(file);
    return bytes ? [[file, decodeText(bytes)]] : [];
  });
  return { symbols: symbolsOf(tables), lines, sources: Object.fromEntries(sources) };
}

function bankOf(segment: Row): number | undefined {
  if (segment.bank !== undefined) return Number(segment.bank);
  const digits = BANK_SEGMENT.exec(segment.name ?? '')?.[1];
  return digits === undefined ? undefined : Number.parseInt(digits, 16);
}

function spansOf(tables: Tables, line: Row): LineSpan[] {
  const rank = line.type === LineType.macro ? -Number(line.count ?? 1) : Number(line.type === LineType.c);
  return (line.span?.split('+') ?? []).map((id) => {
    const span = tables.get('span', id);
    const segment = tables.get('seg', span.seg);
    return {
      file: (tables.get('file', line.file).name ?? '').replaceAll('\\', '/'),
      line: tables.number(line, 'line'),
      address: tables.number(segment, 'start') + tables.number(span, 'start'),
      bank: bankOf(segment),
      size: tables.number(span, 'size'),
      // Data has a type, and reserved space is in no output.
      isCode: span.type === undefined && segment.oname !== undefined,
      rank,
    };
  });
}

function symbolsOf(tables: Tables): DebugSymbol[] {
  const routines = new Set(tables.all('scope').map(({ sym }) => sym));

  function prefixOf(scopeId: string | undefined, depth = 0): string {
    if (scopeId === undefined) return '';
    if (depth > MAX_SCOPE_DEPTH) throw tables.damaged(`scopes nest more than ${MAX_SCOPE_DEPTH} deep`);
    const { name, parent } = tables.get('scope', scopeId);
    return prefixOf(parent, depth + 1) + (name ? `${name}::` : '');
  }

  return tables
    .all('sym')
    .filter(({ type, val }) => type !== 'imp' && val !== undefined)
    .map((symbol) => {
      const owner = symbol.parent === undefined ? undefined : tables.get('sym', symbol.parent);
      return {
        name: prefixOf((owner ?? symbol).scope) + (owner?.name ?? '') + symbol.name,
        value: Number(symbol.val) | 0,
        bank: symbol.seg === undefined ? undefined : bankOf(tables.get('seg', symbol.seg)),
        kind: symbol.type === 'lab' ? 'label' : 'constant',
        size: symbol.size === undefined ? undefined : tables.number(symbol, 'size'),
        isRoutine: routines.has(symbol.id),
      };
    });
}
