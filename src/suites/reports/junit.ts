/** JUnit XML, as CI services read it. */

import { type TestResult, tally } from '../results.ts';
import { describeFailure, plainLine, type Reporter } from './reporter.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const escaped = (text: string): string => plainLine(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(String(value))}"`)
    .join('');
}

function testCase(file: string, { name, failure, skipped }: TestResult): string {
  const opening = `    <testcase${attributes({ name, classname: file })}`;
  if (!failure) return skipped ? `${opening}><skipped/></testcase>\n` : `${opening}/>\n`;
  const details = describeFailure(failure).map(escaped).join('\n');
  return `${opening}>\n      <failure${attributes({ message: failure.message })}>${details}</failure>\n    </testcase>\n`;
}

/** The root element holds the totals, so nothing is written until the end. */
export function junitReporter(): Reporter {
  let suites = '';
  return {
    begin: () => '',
    suite({ file, tests, seconds }) {
      const { failed, skipped } = tally(tests);
      const counts = {
        name: file,
        tests: tests.length,
        failures: failed,
        errors: 0,
        skipped,
        time: seconds.toFixed(3),
      };
      suites += `  <testsuite${attributes(counts)}>\n${tests.map((test) => testCase(file, test)).join('')}  </testsuite>\n`;
      return '';
    },
    end({ passed, failed, skipped }) {
      const counts = attributes({ tests: passed + failed + skipped, failures: failed });
      return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites${counts}>\n${suites}</testsuites>\n`;
    },
  };
}
