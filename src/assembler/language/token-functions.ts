/**
 * The functions that give tokens: `.left`, `.sprintf`, `.ident` and the like. They work anywhere in a line. Each is
 * entered after its `(` and stops on its `)`.
 */
import { CHARACTERS_PER_TOKEN, LIMITS } from '../limits.ts';
import { readable } from '../source/files.ts';
import { isName, makeToken, type Token } from '../source/token.ts';
import { parseConstant, parseInRange } from './expression-parser.ts';
import type { Unit } from './unit.ts';

export type TokenFunction = (unit: Unit, at: Token) => Token[];

function countArgument(unit: Unit): number {
  const count = Math.max(0, Number(parseConstant(unit)));
  unit.stream.expect(',');
  return count;
}

/** Joins two parts of a string that is being built. */
function append({ stream, build }: Unit, text: string, more: string): string {
  if (text.length + more.length > LIMITS.length) {
    throw stream.error(`the string is longer than ${LIMITS.length} characters`);
  }
  build.budget.tokens -= Math.ceil(more.length / CHARACTERS_PER_TOKEN);
  return text + more;
}

const FORMAT_PIECE = /[^%]+|%%|%([-+ #0]*)(\d{0,5})(?:\.(\d{0,5}))?(.?)/gs;
const RADIXES: Record<string, number> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };
const RADIX_PREFIXES: Record<string, string> = { o: '0', x: '0x', X: '0X' };

function formatArgument(unit: Unit, [piece, flags, width, precision, conversion]: RegExpMatchArray): string {
  const { stream } = unit;
  if (!RADIXES[conversion] && conversion !== 's' && conversion !== 'c') {
    throw stream.error(`'${readable(piece)}' is not a format that .sprintf knows`);
  }
  stream.expect(',', `a value for '${piece}'`);
  let prefix = '';
  let text: string;
  if (conversion === 's')
    text = stream.expectString().slice(0, precision === undefined ? undefined : Number(precision));
  else if (conversion === 'c') text = String.fromCharCode(parseInRange(unit, 'a character', 1, 0xff));
  else {
    let value = parseConstant(unit);
    if (conversion === 'd' || conversion === 'i') {
      prefix = value < 0n ? '-' : ([...'+ '].find((sign) => flags.includes(sign)) ?? '');
      if (value < 0n) value = -value;
    } else if (flags.includes('#')) prefix = RADIX_PREFIXES[conversion] ?? '';
    const zeroFilled = flags.includes('0') && !flags.includes('-') ? Number(width) - prefix.length : 0;
    text = BigInt.asUintN(64, value).toString(RADIXES[conversion]);
    text = text.padStart(precision === undefined ? zeroFilled : Number(precision), '0');
    if (conversion === 'X') text = text.toUpperCase();
  }
  // For strings and characters, ca65 gives `-` the opposite of its meaning in C.
  const alignsLeft = flags.includes('-') === conversion in RADIXES;
  return alignsLeft ? (prefix + text).padEnd(Number(width)) : (prefix + text).padStart(Number(width));
}

export const TOKEN_FUNCTIONS: Record<string, TokenFunction> = {
  '.left'(unit) {
    const count = countArgument(unit);
    return unit.stream.tokenList(')').slice(0, count);
  },
  '.mid'(unit) {
    const start = countArgument(unit);
    const count = countArgument(unit);
    return unit.stream.tokenList(')').slice(start, start + count);
  },
  '.right'(unit) {
    const count = countArgument(unit);
    const tokens = unit.stream.tokenList(')');
    return tokens.slice(Math.max(0, tokens.length - count));
  },
  '.concat'(unit, at) {
    let text = '';
    unit.stream.list(() => {
      text = append(unit, text, unit.stream.expectString());
    });
    return [makeToken('string', text, 0n, at)];
  },
  '.sprintf'(unit, at) {
    let text = '';
    for (const piece of unit.stream.expectString().matchAll(FORMAT_PIECE)) {
      const isLiteral = piece[1] === undefined;
      text = append(unit, text, isLiteral ? piece[0].replace('%%', '%') : formatArgument(unit, piece));
    }
    return [makeToken('string', text, 0n, at)];
  },
  '.string'(unit, at) {
    const { stream } = unit;
    const isVerbatim = (): boolean => isName(stream.token) || stream.at('::') || stream.at('string');
    let text = isVerbatim() ? '' : String(parseConstant(unit));
    while (isVerbatim()) text = append(unit, text, stream.advance().text);
    return [makeToken('string', text, 0n, at)];
  },
  '.ident'({ stream, dialect }, at) {
    const name = stream.expectString();
    const cheap = name.startsWith(dialect.cheapPrefix);
    if (name.length > LIMITS.nameLength)
      throw stream.error(`the name is longer than ${LIMITS.nameLength} characters`, at);
    if (!/^[a-z_.][\w@$]*$/i.test(cheap ? name.slice(1) : name)) {
      throw stream.error(`'${readable(name)}' is not a valid name`, at);
    }
    return [makeToken(cheap ? 'cheap' : 'name', dialect.fold(name), 0n, at)];
  },
};
