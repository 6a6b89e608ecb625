/** The stack of files, macros and repeats that tokens are read from, and the current token. */
import { FatalError, SourceError } from '../diagnostics.ts';
import { type Budget, CHARACTERS_PER_TOKEN, checkNesting, LIMITS, TOKENS_PER_LINE } from '../limits.ts';
import type { Location, MacroCall, Position } from '../types.ts';
import type { Dialect } from './features.ts';
import { Lexer } from './lexer.ts';
import { describe, endsLine, makeToken, type Token } from './token.ts';

export interface Input {
  next(): Token | undefined;
}

export function inputOf(tokens: readonly Token[]): Input {
  let index = 0;
  return { next: () => tokens[index++] };
}

/** Gives the tokens that stand for the current one, having read its arguments, or undefined to leave it as it is. */
type Substitution = (token: Token) => Input | undefined;

export class TokenStream {
  token: Token;
  /** The macro call that the current token comes from. */
  call: MacroCall | undefined;
  private readonly inputs: { input: Input; call: MacroCall | undefined; isExpansion: boolean }[] = [];
  private readonly filesRead = new Set<string>();
  private depth = 0;

  constructor(
    start: Position,
    private readonly dialect: Dialect,
    private readonly budget: Budget,
    private readonly substitute: Substitution,
  ) {
    this.token = makeToken('newline', '', 0n, start);
  }

  /** The input is read once the current token has been consumed. */
  push(input: Input, at: Position, call = this.call, isExpansion = true): void {
    checkNesting('includes, macros and repeats', this.inputs.length, this.locate(at));
    this.inputs.push({ input, call, isExpansion });
  }

  pushFile(file: string, text: string, at: Position): void {
    const isRepeated = this.filesRead.has(file);
    this.filesRead.add(file);
    // Comments yield no tokens.
    this.budget.tokens -= Math.floor(text.length / CHARACTERS_PER_TOKEN);
    this.push(new Lexer(file, text, this.dialect), at, this.call, isRepeated);
  }

  /** The files that are being read, the innermost first. */
  openFiles(): string[] {
    return this.inputs.flatMap(({ input }) => (input instanceof Lexer ? [input.file] : [])).reverse();
  }

  /** Drops all input. */
  abandon(): void {
    this.inputs.length = 0;
  }

  /** Drops the rest of the current macro's body. As in ca65, a `.repeat` in it first runs to its end. */
  leaveMacro(onLeaving: () => undefined): void {
    const body = this.inputs.find(({ call }) => call === this.call);
    if (body) body.input = { next: onLeaving };
  }

  /** Moves on, and returns the token that was current. */
  advance(): Token {
    const previous = this.token;
    for (;;) {
      const token = this.advanceLiterally();
      const replacement = this.substitute(token);
      if (!replacement) return previous;
      this.push(replacement, token);
    }
  }

  /** Moves on with no substitution, and returns the new token. */
  advanceLiterally(): Token {
    const { budget } = this;
    if (budget.isOverdrawn) budget.check(this.locate());
    // An input stays on the stack until a read finds it empty, so a macro that ends by calling itself is seen to nest.
    for (let top = this.inputs.at(-1); top; top = this.inputs.at(-1)) {
      const token = top.input.next();
      if (token) {
        if (token.kind !== 'newline') budget.tokens -= 1 + Math.floor(token.text.length / CHARACTERS_PER_TOKEN);
        else {
          // A blank line is as cheap as a token.
          budget.tokens -= this.atLineEnd() ? 1 : TOKENS_PER_LINE;
          if (!top.isExpansion) budget.startStatement();
        }
        this.call = top.call;
        this.token = token;
        return token;
      }
      this.inputs.pop();
    }
    this.call = undefined;
    this.token = makeToken('end', '', 0n, this.token);
    return this.token;
  }

  at(kind: string): boolean {
    return this.token.kind === kind;
  }

  atLineEnd(): boolean {
    return endsLine(this.token);
  }

  accept(kind: string): boolean {
    if (!this.at(kind)) return false;
    this.advance();
    return true;
  }

  /** Gives the current token, which must be of this kind, and stays on it. */
  require(kind: string, what = `'${kind}'`): Token {
    if (!this.at(kind)) throw this.unexpected(what);
    return this.token;
  }

  expect(kind: string, what?: string): Token {
    this.require(kind, what);
    return this.advance();
  }

  expectString(): string {
    return this.expect('string', 'a string').text;
  }

  /** Reads a name that must be one of `choices`, in either letter case. */
  expectWord<Word extends string>(choices: readonly Word[]): Word {
    const word = this.at('name') && choices.find((choice) => choice === this.token.text.toLowerCase());
    if (!word) throw this.unexpected(`one of ${choices.join(', ')}`);
    this.advance();
    return word;
  }

  requireLineEnd(): void {
    if (!this.atLineEnd()) throw this.unexpected('the end of the line');
  }

  skipLine(): void {
    while (!this.atLineEnd()) this.advanceLiterally();
  }

  /** Calls `item` for each of a list with commas between. */
  list(item: () => void): void {
    do item();
    while (this.accept(','));
  }

  /** Reads a list of tokens in braces, or else up to `terminator` or the end of the line. */
  tokenList(terminator: string): Token[] {
    const tokens: Token[] = [];
    const braced = this.accept('{');
    while (!this.at(braced ? '}' : terminator) && !this.atLineEnd()) {
      if (tokens.push(this.advance()) > LIMITS.length) {
        throw new FatalError(this.locate(), `the argument is longer than ${LIMITS.length} tokens`);
      }
    }
    if (braced) this.expect('}');
    return tokens;
  }

  /** Runs a parser that may call itself, within the nesting limit. */
  nested<T>(parse: () => T): T {
    if (this.depth >= LIMITS.nesting) throw this.error(`the expression is nested more than ${LIMITS.nesting} deep`);
    this.depth++;
    try {
      return parse();
    } finally {
      this.depth--;
    }
  }

  locate({ file, line, column }: Position = this.token): Location {
    return { file, line, column, call: this.call };
  }

  error(message: string, at: Position = this.token): SourceError {
    return new SourceError(this.locate(at), message);
  }

  unexpected(what: string): SourceError {
    return this.error(this.at('invalid') ? this.token.text : `expected ${what}, found ${describe(this.token)}`);
  }
}
