/** A list of names as a text file: one to a line. A line that starts with `#` is a comment. */
import { FileError } from '../../core/file-error.ts';
import { decodeText } from '../../core/text.ts';

const MAX_LIST_BYTES = 64 << 10;

export function parseNames(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

/** Throws a FileError. The schema says what a name may be. */
export function readNameList(file: string, bytes: Uint8Array): string[] {
  if (bytes.length > MAX_LIST_BYTES) throw new FileError(file, `is larger than ${MAX_LIST_BYTES >> 10} KB`);
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new FileError(file, 'is not a text file');
  const names = parseNames(text);
  if (names.length === 0) throw new FileError(file, 'holds no names');
  return names;
}
