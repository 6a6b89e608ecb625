/** The grammar of an ld65 configuration: blocks of named entries, each a list of attributes. */
import { SourceError } from '../diagnostics.ts';
import { type BinaryOperator, binary, type Expression, unary } from '../language/expression.ts';
import { AsmSymbol } from '../language/symbols.ts';
import { LIMITS } from '../limits.ts';
import { readable } from '../source/files.ts';
import type { Position } from '../types.ts';

/** A bare word is a symbol in `value`; whether it is meant as a keyword depends on the attribute. */
export interface Attribute {
  readonly value: Expression | string;
  readonly at: Position;
}

export interface Entry {
  /** Upper case, such as `MEMORY`. */
  readonly block: string;
  readonly name: string;
  /** By name, in lower case. */
  readonly attributes: Map<string, Attribute>;
  readonly at: Position;
}

/** What `%O` and `%S` stand for. */
export interface Placeholders {
  output: string;
  startAddress: Expression;
}

const WORD = /\s+|#.*|"[^"\n]*"|[$%]?\w+|./y;
const NUMBER = /^(?:(?:\$|0x)([\da-f]{1,8})|(\d{1,10}))$/i;
const NAME = /^[a-z_]\w*$/i;
const OPERATOR_LEVELS = [
  ['+', '-', '|'],
  ['*', '/', '&', '^'],
];

export class ConfigParser {
  /** Empty at the end of the file. */
  private word = '';
  private at: Position;
  private index = 0;
  private line = 1;
  private lineStart = 0;

  constructor(
    private readonly file: string,
    private readonly text: string,
    private readonly placeholders: Placeholders,
  ) {
    this.at = { file, line: 1, column: 1 };
    this.advance();
  }

  *entries(): Generator<Entry> {
    while (this.word) {
      const block = this.name('the name of a block, such as MEMORY').toUpperCase();
      this.expect('{');
      while (!this.accept('}')) {
        const { at } = this;
        const name = this.string() ?? this.name("a name or '}'");
        this.expect(':');
        yield { block, name, at, attributes: this.attributes() };
      }
    }
  }

  private attributes(): Map<string, Attribute> {
    const attributes = new Map<string, Attribute>();
    while (!this.accept(';')) {
      const { at } = this;
      const name = this.name("an attribute or ';'").toLowerCase();
      if (attributes.has(name)) throw new SourceError(at, `'${name}' is given twice`);
      this.accept('=');
      attributes.set(name, { at, value: this.string() ?? this.expression(0, 0) });
      this.accept(',');
    }
    return attributes;
  }

  private expression(level: number, depth: number): Expression {
    const operators = OPERATOR_LEVELS[level];
    if (!operators) return this.operand(depth);
    let left = this.expression(level + 1, depth);
    while (operators.includes(this.word)) {
      const { at } = this;
      left = binary(this.advance() as BinaryOperator, left, this.expression(level + 1, depth), at);
    }
    return left;
  }

  private operand(depth: number): Expression {
    const { at } = this;
    if (depth > LIMITS.nesting) throw new SourceError(at, `the expression is nested more than ${LIMITS.nesting} deep`);
    if (this.accept('%S')) return this.placeholders.startAddress;
    if (this.accept('+')) return this.operand(depth + 1);
    if (this.accept('-')) return unary('-', this.operand(depth + 1));
    if (this.accept('(')) {
      const inner = this.expression(0, depth + 1);
      this.expect(')');
      return inner;
    }
    const number = NUMBER.exec(this.word);
    if (!number) return importOf(this.name('a value'), at);
    this.advance();
    return BigInt(number[2] ?? `0x${number[1]}`);
  }

  private string(): string | undefined {
    const { output } = this.placeholders;
    if (this.accept('%O')) return output;
    if (!/^".*"$/.test(this.word)) return undefined;
    return readable(this.advance().slice(1, -1)).replace(/%[O%]/g, (escaped) => (escaped === '%O' ? output : '%'));
  }

  private name(what: string): string {
    if (!NAME.test(this.word)) throw this.unexpected(what);
    return this.advance();
  }

  private accept(word: string): boolean {
    return this.word === word && this.advance() === word;
  }

  private expect(word: string): void {
    if (!this.accept(word)) throw this.unexpected(`'${word}'`);
  }

  private unexpected(what: string): SourceError {
    return new SourceError(
      this.at,
      `expected ${what}, found ${this.word ? `'${readable(this.word)}'` : 'the end of the file'}`,
    );
  }

  private advance(): string {
    const previous = this.word;
    do {
      this.at = { file: this.file, line: this.line, column: this.index - this.lineStart + 1 };
      WORD.lastIndex = this.index;
      this.word = WORD.exec(this.text)?.[0] ?? '';
      for (const character of this.word) {
        this.index++;
        if (character !== '\n') continue;
        this.line++;
        this.lineStart = this.index;
      }
    } while (/^[\s#]/.test(this.word));
    return previous;
  }
}

/** An expression for a symbol that a module or the linker exports. */
function importOf(name: string, at: Position): Expression {
  const symbol = new AsmSymbol(name);
  symbol.imported = true;
  return { type: 'symbol', symbol, at };
}
