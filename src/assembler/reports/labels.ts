/** The VICE label file, as `ld65 -Ln` writes it for sources assembled with `-g`. */
import { hex } from '../../core/text.ts';
import type { BuildResult } from '../types.ts';

/** A line for each label and each export. The format knows no scopes, so the outermost symbols come first. */
export function formatLabels({ symbols, scopes }: Pick<BuildResult, 'symbols' | 'scopes'>): string {
  const isInner = (scope: number): number => Number(scopes[scope].parent !== undefined);
  const lines = symbols
    .filter(({ kind, exported }) => kind === 'label' || exported)
    .sort(
      (first, second) =>
        Number(second.exported) - Number(first.exported) || isInner(first.scope) - isInner(second.scope),
    )
    .map(({ name, value }) => `al ${hex(value >>> 0, 6)} .${name}\n`);
  return [...new Set(lines)].join('');
}
