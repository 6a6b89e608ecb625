import { FileError } from './file-error.ts';

const LINE_ENDS = [0x0a, 0x0d];

/** Decodes a text file as editors save it: UTF-8 or UTF-16 with a BOM, UTF-8, or else Latin-1. Lines end in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return decodeCharacters(bytes).replace(/\r\n?/g, '\n');
}

function decodeCharacters(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('latin1').decode(bytes);
  }
}

/** Refuses a text file of too many lines, at less cost than decoding it. */
export function checkLineCount(name: string, bytes: Uint8Array, most: number): void {
  for (const end of LINE_ENDS) {
    let count = 0;
    for (let at = bytes.indexOf(end); at >= 0; at = bytes.indexOf(end, at + 1)) {
      if (++count > most) throw new FileError(name, `has more than ${most.toLocaleString('en')} lines`);
    }
  }
}

/** Upper-case hexadecimal with no prefix, padded to `digits`. */
export function hex(value: number, digits: number): string {
  return value.toString(16).toUpperCase().padStart(digits, '0');
}
