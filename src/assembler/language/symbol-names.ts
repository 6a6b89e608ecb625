/** Reads the name of a symbol, which may be cheap (`@loop`) or carry its scopes (`player::x`, `::top`). */
import type { Location } from '../types.ts';
import type { AsmSymbol, Scope } from './symbols.ts';
import type { Unit } from './unit.ts';

export interface SymbolName {
  readonly name: string;
  readonly cheap: boolean;
  /** The scope that was named in front of it. */
  readonly scope: Scope | undefined;
  readonly at: Location;
}

export function parseSymbolName({ stream, symbols }: Unit): SymbolName {
  const at = stream.locate();
  if (stream.at('cheap')) return { name: stream.advance().text, cheap: true, scope: undefined, at };
  let scope = stream.accept('::') ? symbols.root : undefined;
  let name = stream.expect('name', 'a name').text;
  while (stream.accept('::')) {
    scope = scope
      ? scope.child(name, at)
      : (symbols.current.findScopeOutwards(name) ?? symbols.current.child(name, at));
    name = stream.expect('name', 'a name').text;
  }
  return { name, cheap: false, scope, at };
}

/** The symbol that a use or a definition means. A plain name always means one of the current scope, for now. */
export function obtainSymbol({ symbols }: Unit, { name, cheap, scope, at }: SymbolName): AsmSymbol {
  if (cheap) return symbols.cheapLabel(name, at);
  if (!scope) return symbols.current.symbol(name);
  const isNew = !scope.symbols.has(name);
  const symbol = scope.symbol(name);
  symbol.qualified ||= isNew && scope.size !== undefined;
  return symbol;
}

/** The symbol that a question such as `.defined` is about. Asking does not create it. */
export function findSymbol({ symbols }: Unit, { name, cheap, scope }: SymbolName): AsmSymbol | undefined {
  if (cheap) return symbols.findCheapLabel(name);
  return scope ? scope.symbols.get(name) : symbols.current.findOutwards(name);
}

export function findScope({ symbols }: Unit, { name, scope }: SymbolName): Scope | undefined {
  return scope ? scope.children.get(name) : symbols.current.findScopeOutwards(name);
}
