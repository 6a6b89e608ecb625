/** A list of names as text: one to a line. Comments, which start with `#`, are kept with them. */
import { FileError } from '../../core/file-error.ts';
import { decodeText } from '../../core/text.ts';
import { namesIn } from '../rules/fields.ts';

const MAX_LIST_BYTES = 64 << 10;

export const nameLines = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** Throws a FileError. The schema says what a name may be. */
export function readNameList(file: string, bytes: Uint8Array): string[] {
  if (bytes.length > MAX_LIST_BYTES) throw new FileError(file, `is larger than ${MAX_LIST_BYTES >> 10} KB`);
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new FileError(file, 'is not a text file');
  const lines = nameLines(text);
  if (namesIn(lines).length === 0) throw new FileError(file, 'holds no names');
  return lines;
}
