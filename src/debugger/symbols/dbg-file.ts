/** The debug information of `ld65 --dbgfile`, version 2. C's local variables are left out: it does not locate them. */
import { decodeText } from '../../core/text.ts';
import { type Locate, locateSpans } from './dbg-origins.ts';
import { fileOf, type Row, Tables } from './dbg-tables.ts';
import type { DebugInfo, DebugSymbol, LineSpan } from './debug-info.ts';

export type ReadSource = (path: string) => Uint8Array | undefined;

const MAX_SCOPE_DEPTH = 256;
const LineType = { c: '1', macro: '2' } as const;
/** cc65's own configurations for the X16 give a bank only in the segment's name. */
const BANK_SEGMENT = /^BANKRAM([\da-f]{2})$/i;

export function parseDbg(name: string, text: string, readSource: ReadSource): DebugInfo {
  const tables = new Tables(name, text);
  const rows = tables.all('line').filter(({ span }) => span);
  const sources = [...new Set(rows.map((line) => fileOf(tables, line)))].flatMap((file): [string, string][] => {
    const bytes = readSource(file);
    return bytes ? [[file, decodeText(bytes)]] : [];
  });
  const locate = locateSpans(tables, sources);
  const lines = rows.flatMap((line) => spansOf(tables, line, locate));
  return { symbols: symbolsOf(tables), lines, sources: Object.fromEntries(sources) };
}

function bankOf(segment: Row): number | undefined {
  if (segment.bank !== undefined) return Number(segment.bank);
  const digits = BANK_SEGMENT.exec(segment.name ?? '')?.[1];
  return digits === undefined ? undefined : Number.parseInt(digits, 16);
}

function spansOf(tables: Tables, line: Row, locate: Locate): LineSpan[] {
  const rank = line.type === LineType.macro ? -Number(line.count ?? 1) : Number(line.type === LineType.c);
  return (line.span?.split('+') ?? []).map((id) => {
    const span = tables.get('span', id);
    const segment = tables.get('seg', span.seg);
    return {
      file: fileOf(tables, line),
      line: tables.number(line, 'line'),
      address: locate(span),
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
