/** Takes a command's text apart. Arguments are parted by commas, or, if there are none, by spaces that are not round an operator. */
import type { Debugger } from '../debugger.ts';
import { DebugError } from '../types.ts';

/** Thrown when the arguments do not fit a command. The console answers with its usage. */
export class UsageError extends Error {}

const STRING = /^"(.*)"$/;
/** Quoted text is matched too, only to be passed over. */
const SPACED_OPERATOR = /"[^"]*"|'.'|\s+([-+*/&|^]|<<|>>)\s+/g;

const closeUp = (match: string, operator: string | undefined): string => operator ?? match;

/** Neither parts what is in quotes or brackets. */
export function splitArguments(text: string, least: number, most = least): string[] {
  const byCommas = splitOutside(text, /,/);
  const parts =
    most === 1
      ? [text.trim()].filter(Boolean)
      : byCommas.length > 1
        ? byCommas
        : splitOutside(text.replace(SPACED_OPERATOR, closeUp), /\s/);
  if (parts.length < least || parts.length > most) throw new UsageError();
  return parts;
}

function splitOutside(text: string, separator: RegExp): string[] {
  const parts = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/"[^"]*"|'.'|./gs)) {
    if (token === '(' || token === '[') depth++;
    if (token === ')' || token === ']') depth--;
    if (depth === 0 && token.length === 1 && separator.test(token)) parts.push('');
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** `TEXT if CONDITION`. */
export function splitCondition(text: string): [text: string, condition: string | undefined] {
  const match = /(^|\s)if\b/i.exec(text);
  if (!match) return [text, undefined];
  const condition = text.slice(match.index + match[0].length).trim();
  if (condition === '') throw new UsageError();
  return [text.slice(0, match.index).trim(), condition];
}

export function countOf(debug: Debugger, text: string | undefined, otherwise: number): number {
  const count = text ? debug.evaluate(text) : otherwise;
  if (count < 1) throw new DebugError('the count must be 1 or more');
  return count;
}

/** Each is an expression, or ASCII text in quotes. */
export function bytesOf(debug: Debugger, parts: readonly string[]): number[] {
  return parts.flatMap((part) => {
    const text = STRING.exec(part)?.[1];
    return text === undefined ? [debug.evaluate(part)] : [...text].map((character) => character.charCodeAt(0));
  });
}

export function choiceOf<Choice extends string>(text: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((other) => other === text.toLowerCase());
  if (!choice) throw new UsageError();
  return choice;
}
