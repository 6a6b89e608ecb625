/** The sizes past which a build is refused, so that no source can hang it or exhaust memory. */
import { FatalError } from './diagnostics.ts';
import type { Location } from './types.ts';

const MEGABYTE = 1 << 20;

export const LIMITS = {
  /** Tokens that one statement may expand to, through macros, `.repeat` and files included more than once. */
  statementTokens: 4_000_000,
  /** The same for all statements of a build together. The firmware, whose fonts are macros, takes about 7 million. */
  buildTokens: 50_000_000,
  /** Bytes assembled, and bytes written, in one build. Also the size of any one file that is read. */
  bytes: 16 * MEGABYTE,
  /** Includes, macros and repeats inside each other. Scopes and parentheses have the same limit. */
  nesting: 256,
  /** Operators and symbols that one value depends on, one behind the other. */
  expressionDepth: 2000,
  /** Characters in a string that is built, and tokens in one argument. */
  length: 65_536,
  errors: 200,
  /** Warnings and `.out` notes. Later ones are dropped. */
  remarks: 10_000,
} as const;

export const BYTE_LIMIT_TEXT = `${LIMITS.bytes / MEGABYTE} MB`;

/** A line, or a call such as `.sprintf`, takes as long as reading this many tokens, and counts as that. */
export const TOKENS_PER_LINE = 16;

/** Text that yields no tokens still takes time to read. */
export const CHARACTERS_PER_TOKEN = 16;

/** What is left of the limits that all modules of a build share. */
export class Budget {
  /** What the current statement has left. */
  tokens: number = LIMITS.statementTokens;
  private allowance: number = LIMITS.statementTokens;
  private buildTokens: number = LIMITS.buildTokens;
  private bytes: number = LIMITS.bytes;

  startStatement(): void {
    this.buildTokens -= this.allowance - this.tokens;
    this.allowance = Math.min(LIMITS.statementTokens, this.buildTokens);
    this.tokens = this.allowance;
  }

  /** Refuses work of `count` tokens if it cannot be finished. */
  expectTokens(count: number, at: Location): void {
    if (count <= this.tokens) return;
    const [what, limit] =
      this.allowance < LIMITS.statementTokens ? ['build', LIMITS.buildTokens] : ['statement', LIMITS.statementTokens];
    throw new FatalError(at, `the ${what} expands past the limit of ${limit / 1e6} million tokens`);
  }

  spendBytes(count: number, at: Location): void {
    this.bytes -= count;
    if (this.bytes < 0) throw new FatalError(at, `the program is larger than ${BYTE_LIMIT_TEXT}`);
  }
}
