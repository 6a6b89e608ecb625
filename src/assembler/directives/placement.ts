/** The directives that say where things go: segments, the program counter and scopes. */
import { ABSOLUTE, FAR, LONG, ZERO_PAGE } from '../language/estimate.ts';
import { parseInRange } from '../language/expression-parser.ts';
import { STANDARD_SEGMENTS } from '../language/sections.ts';
import type { Directives, Unit } from '../language/unit.ts';
import { readable } from '../source/files.ts';
import type { Token } from '../source/token.ts';

const ADDRESS_SIZES = {
  zeropage: ZERO_PAGE,
  zp: ZERO_PAGE,
  direct: ZERO_PAGE,
  absolute: ABSOLUTE,
  abs: ABSOLUTE,
  near: ABSOLUTE,
  far: FAR,
  long: LONG,
  dword: LONG,
};

/** Reads the `: zeropage` that may follow the name of a segment, a scope or a symbol. */
export function parseAddressSize({ stream }: Unit): number | undefined {
  if (!stream.accept(':')) return undefined;
  return ADDRESS_SIZES[stream.expectWord(Object.keys(ADDRESS_SIZES) as (keyof typeof ADDRESS_SIZES)[])];
}

export function setOrigin(unit: Unit): void {
  unit.emitter.origin = parseInRange(unit, 'the address', 0, 0xffffff);
}

function openScope({ symbols, emitter }: Unit, name: string, kind: 'proc' | 'scope'): void {
  symbols.open(name, kind, emitter.statement).start = { section: emitter.section, offset: emitter.section.size };
}

function closeScope(kind: 'proc' | 'scope') {
  return ({ symbols, stream }: Unit, directive: Token): void => {
    const { start, kind: open } = symbols.current;
    if (open !== kind) throw stream.error(`'${directive.text}' has no '.${kind}' before it`, directive);
    symbols.close(start && start.section.size - start.offset);
  };
}

function selectSegment(unit: Unit): void {
  const { token } = unit.stream;
  const name = unit.stream.expectString();
  if (!/^[a-z_]\w*$/i.test(name)) throw unit.stream.error(`'${readable(name)}' is not a valid segment name`, token);
  unit.emitter.select(name, parseAddressSize(unit));
}

export const PLACEMENT_DIRECTIVES: Directives = {
  ...Object.fromEntries(
    STANDARD_SEGMENTS.map((name) => [`.${name.toLowerCase()}`, (unit: Unit) => unit.emitter.select(name)]),
  ),
  '.segment': selectSegment,
  '.org': setOrigin,
  '.reloc'({ emitter }) {
    emitter.origin = undefined;
  },
  '.proc'(unit) {
    const { stream, symbols, build } = unit;
    const name = build.diagnostics.attempt(() => {
      const token = stream.require('name', "the procedure's name");
      const symbol = symbols.current.symbol(stream.advance().text);
      symbol.declaredSize = parseAddressSize(unit);
      unit.defineLabel(symbol, stream.locate(token));
      return token.text;
    });
    if (name === undefined) stream.skipLine();
    openScope(unit, name ?? '', 'proc');
  },
  '.scope'(unit) {
    openScope(unit, unit.stream.at('name') ? unit.stream.advance().text : '', 'scope');
    parseAddressSize(unit);
  },
  '.endproc': closeScope('proc'),
  '.endscope': closeScope('scope'),
};
