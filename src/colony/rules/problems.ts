/** What can be wrong with a rule set. Each problem says where it is. */
import { FileError } from '../../core/file-error.ts';

export interface Place {
  /** Such as `buildings.json`. */
  readonly file: string;
  /** The entry's id, or its position from 1 if it has none. */
  readonly entry?: string;
  /** Such as `cost.metal` or `goals.2.subject`. */
  readonly field?: string;
}

export interface Problem extends Place {
  /** A set with only warnings still compiles and plays. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

const reasonOf = ({ entry, field, message }: Problem) => [entry, field, message].filter(Boolean).join(': ');

export const formatProblem = (problem: Problem): string => `${problem.file}: ${reasonOf(problem)}`;

/** A rule set that cannot be played. The message is its first error's. */
export class RulesError extends FileError {
  constructor(readonly problems: readonly Problem[]) {
    const first = problems.find(({ severity }) => severity === 'error') ?? problems[0];
    super(first.file, reasonOf(first));
  }
}

export const rulesError = (place: Place, message: string) => new RulesError([{ ...place, severity: 'error', message }]);
