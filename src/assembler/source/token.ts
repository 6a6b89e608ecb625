/** The words of the source. */
import type { Position } from '../types.ts';

export interface Token extends Position {
  /**
   * One of `name`, `cheap` (`@name`), `unnamed` (`:+`), `number`, `character`, `string`, `newline`, `end` and `invalid`.
   * Punctuation, registers, size overrides (`z:`) and directives are each a kind of their own, spelled in lower case.
   */
  readonly kind: string;
  /** The spelling. For a string its contents, and for an invalid token what is wrong with it. */
  readonly text: string;
  /** Of a number or a character. For an unnamed label, how many labels ahead it is. */
  readonly value: bigint;
}

export function makeToken(kind: string, text: string, value: bigint, { file, line, column }: Position): Token {
  return { kind, text, value, file, line, column };
}

export function numberToken(value: number, at: Position): Token {
  return makeToken('number', String(value), BigInt(value), at);
}

export function movedTo(token: Token, at: Position): Token {
  return makeToken(token.kind, token.text, token.value, at);
}

export function endsLine(token: Token): boolean {
  return token.kind === 'newline' || token.kind === 'end';
}

export function isName(token: Token): boolean {
  return token.kind === 'name' || token.kind === 'cheap';
}

/** How a message refers to the token. */
export function describe(token: Token): string {
  if (endsLine(token)) return 'the end of the line';
  return token.kind === 'string' ? 'a string' : `'${token.text}'`;
}
