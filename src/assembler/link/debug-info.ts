/** Describes a linked program for debuggers: its segments, scopes, symbols and lines. */
import type { Diagnostics } from '../diagnostics.ts';
import { LOCAL_NAME_MARK } from '../language/macros.ts';
import type { Section } from '../language/sections.ts';
import type { AsmSymbol, Scope } from '../language/symbols.ts';
import type { Module } from '../language/unit.ts';
import type { BuildResult, LinkedLine, LinkedScope, LinkedSegment, LinkedSymbol } from '../types.ts';
import type { Segment } from './layout.ts';
import type { Linked } from './linker.ts';

type DebugInfo = Pick<BuildResult, 'symbols' | 'scopes' | 'lines' | 'segments'>;

/** Works out every symbol, so it also reports faults in those that no instruction uses. */
export function describeProgram(
  modules: readonly Module[],
  { segments, values }: Linked,
  diagnostics: Diagnostics,
): DebugInfo {
  const offsets = new Map<Section, number>(segments.flatMap((segment) => [...segment.offsets]));
  const scopes: LinkedScope[] = [];
  const symbols: LinkedSymbol[] = [];

  const addSymbol = (symbol: AsmSymbol, scope: number, prefix: string, owner?: number): void => {
    const { name, definedAt: at, exported, size, kind } = symbol;
    if (!at || kind === 'variable' || name.includes(LOCAL_NAME_MARK)) return;
    const section = symbol.section ?? values.sectionOf(symbol.value);
    // A label in an empty segment that the configuration leaves out has no address.
    if (section && !offsets.has(section)) return;
    const value = diagnostics.attempt(() => values.valueOf(symbol, at));
    if (value === undefined) return;
    const index = symbols.length;
    symbols.push({
      name,
      qualifiedName: prefix + name,
      scope,
      owner,
      value: Number(value),
      kind: kind === 'label' ? 'label' : 'constant',
      exported,
      segment: section?.name,
      bank: section && values.placements.get(section)?.bank,
      size: (kind === 'label' ? symbol.scope?.children.get(name)?.size : undefined) ?? size,
      file: at.file,
      line: at.line,
      column: at.column,
    });
    for (const cheap of symbol.cheapLabels?.values() ?? []) addSymbol(cheap, scope, prefix + name, index);
  };

  const known = new Map<Scope | undefined, { index: number; prefix: string }>();
  for (const module of modules) {
    for (const scope of module.scopes) {
      const { name, kind, start, size = 0 } = scope;
      const parent = known.get(scope.parent);
      const prefix = (parent?.prefix ?? '') + (name && `${name}::`);
      const base = start && offsets.get(start.section);
      const range =
        start && base !== undefined ? { segment: start.section.name, offset: base + start.offset, size } : undefined;
      const index = scopes.push({ name, kind, module: module.name, parent: parent?.index, range }) - 1;
      known.set(scope, { index, prefix });
      for (const symbol of scope.symbols.values()) addSymbol(symbol, index, prefix);
    }
  }
  for (const symbol of values.linkerSymbols) addSymbol(symbol, 0, '');
  return { symbols, scopes, lines: segments.flatMap(linesOf), segments: segments.map(describeSegment) };
}

function linesOf({ offsets, address, bank, rule }: Segment): LinkedLine[] {
  return [...offsets].flatMap(([section, base]) =>
    section.spans.map(({ offset, size, kind, origin, at }) => ({
      address: origin ?? address + base + offset,
      bank,
      size,
      kind,
      segment: rule.name,
      offset: base + offset,
      file: at.file,
      line: at.line,
      column: at.column,
      call: at.call,
    })),
  );
}

function describeSegment({ rule, address, loadAddress, bank, size, bytes, output }: Segment): LinkedSegment {
  const { name, type } = rule;
  return {
    name,
    address,
    loadAddress,
    bank,
    size,
    bytes,
    zeroPage: type === 'zp',
    readOnly: type === 'ro',
    output: output?.path ? output : undefined,
  };
}
