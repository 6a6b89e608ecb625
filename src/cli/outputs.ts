/** The files that a subcommand is asked to write. */
import { statSync, writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../devices/vera/vera.ts';
import { onHost, writeAtomically } from './host-files.ts';

export function writeOutput(path: string, contents: Uint8Array): void {
  onHost(path, () => {
    // A pipe or a device must be written to, not replaced.
    const isSpecial = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
    (isSpecial ? writeFileSync : writeAtomically)(path, contents);
  });
}

export function encodePicture(rgba: Uint8Array): Uint8Array {
  const data = rgba.filter((_, index) => index % 4 !== 3);
  return encode({ width: SCREEN_WIDTH, height: SCREEN_HEIGHT, channels: 3, data });
}
