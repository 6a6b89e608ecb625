/** Follows lines through an edit, so that breakpoints and the current line stay with their code. */

/** A changed stretch with more pairs of lines than this is not searched for lines in common. */
const MOST_PAIRS = 4_000_000;

/**
 * Gives, for a line of `before`, its line in `after`; both count from 1. A line that was changed or removed maps to
 * the line that took its place.
 */
export function lineMap(before: string, after: string): (line: number) => number {
  if (before === after) return (line) => line;
  const from = before.split('\n');
  const to = after.split('\n');
  const shorter = Math.min(from.length, to.length);
  let head = 0;
  while (head < shorter && from[head] === to[head]) head++;
  let tail = 0;
  while (head + tail < shorter && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  const middle = align(from.slice(head, from.length - tail), to.slice(head, to.length - tail));
  return (line) => {
    if (line <= head) return line;
    if (line > from.length - tail) return line + to.length - from.length;
    return Math.min(head + middle[line - 1 - head] + 1, to.length);
  };
}

/** For each line of `from`, an index into `to`, along a longest common subsequence. */
function align(from: string[], to: string[]): number[] {
  if (from.length * to.length > MOST_PAIRS) return from.map((_, i) => Math.min(i, to.length));
  const common = Array.from({ length: from.length + 1 }, () => new Uint16Array(to.length + 1));
  for (let i = from.length - 1; i >= 0; i--) {
    for (let j = to.length - 1; j >= 0; j--) {
      common[i][j] = from[i] === to[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  let j = 0;
  return from.map((line, i) => {
    while (j < to.length && line !== to[j] && common[i][j + 1] > common[i + 1][j]) j++;
    // Passing over a line of each loses nothing if one replaced the other.
    const isPaired = j < to.length && (line === to[j] || common[i + 1][j + 1] === common[i][j]);
    return isPaired ? j++ : j;
  });
}
