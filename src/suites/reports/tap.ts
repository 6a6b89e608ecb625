/** TAP version 13: one stream for all suites, with its plan at the end. */

import type { Failure } from '../results.ts';
import { plainLine, type Reporter } from './reporter.ts';

export function tapReporter(): Reporter {
  let count = 0;
  return {
    begin: () => 'TAP version 13\n',
    suite({ file, tests }) {
      const points = tests.map(({ name, failure, skipped }) => {
        // A bare # would start a directive, and could turn a failure into a TODO.
        const description = plainLine(`${file}: ${name}`).replace(/[\\#]/g, '\\$&');
        const point = `ok ${++count} - ${description}`;
        return failure ? `not ${point}\n${yamlOf(failure)}` : `${point}${skipped ? ' # SKIP' : ''}\n`;
      });
      return points.join('');
    },
    end: () => `1..${count}\n`,
  };
}

/** JSON's strings are YAML's too. */
const quoted = (text: string): string => JSON.stringify(plainLine(text));

function yamlOf({ source, ...failure }: Failure): string {
  const fields = { ...failure, at: source && `${source.file}:${source.line}`, source: source?.text };
  const lines = Object.entries(fields).flatMap(([key, value]) => {
    if (!Array.isArray(value)) return value === undefined ? [] : [`${key}: ${quoted(value)}`];
    return value.length === 0 ? [] : [`${key}:`, ...value.map((item) => `  - ${quoted(item)}`)];
  });
  return ['---', ...lines, '...'].map((line) => `  ${line}\n`).join('');
}
