/** The files that a subcommand is asked to write. */
import { statSync, writeFileSync } from 'node:fs';
import { onHost, writeAtomically } from './host-files.ts';

export function writeOutput(path: string, contents: Uint8Array): void {
  onHost(path, () => {
    // A pipe or a device must be written to, not replaced.
    const isSpecial = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
    (isSpecial ? writeFileSync : writeAtomically)(path, contents);
  });
}
