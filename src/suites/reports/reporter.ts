/** What the reports have in common. */

import type { Failure, SuiteResult, Tally } from '../results.ts';

/** Gives the text of a report piece by piece, so that a long run shows its progress and keeps little in memory. */
export interface Reporter {
  begin(): string;
  suite(result: SuiteResult): string;
  end(total: Tally): string;
}

/** A failure in full, as lines of plain text. */
export function describeFailure({ message, expected, actual, source, notes = [], trace = [] }: Failure): string[] {
  return [
    message,
    ...(expected === undefined ? [] : [`expected: ${expected}`]),
    ...(actual === undefined ? [] : [`actual:   ${actual}`]),
    ...(source ? [`${source.file}:${source.line}${source.text ? `: ${source.text}` : ''}`] : []),
    ...notes,
    ...(trace.length > 0 ? ['last instructions:', ...trace.map((line) => `  ${line}`)] : []),
  ];
}

/** Users' text as one line, with nothing that a terminal would obey or that XML forbids. */
export function plainLine(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}
