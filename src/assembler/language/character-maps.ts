/** What the characters of strings are assembled to, before any `.charmap`. */
import type { Target } from '../types.ts';

/** Control codes that trade places in PETSCII: backspace and delete, line feed and return, and two more. */
const SWAPPED = [
  [0x08, 0x14],
  [0x0a, 0x0d],
  [0x0b, 0x11],
  [0x0c, 0x93],
];

/** ASCII punctuation that PETSCII lacks gets the graphic that looks most like it. */
const LOOKALIKES = { '\\': 0xbf, _: 0xa4, '`': 0xad, '{': 0xb3, '|': 0xdd, '}': 0xab, '~': 0xb1, '\x7f': 0xdf };

function toPetscii(code: number): number {
  const character = String.fromCharCode(code);
  if (character >= 'A' && character <= 'Z') return code + 0x80;
  if (character >= 'a' && character <= 'z') return code - 0x20;
  if (code >= 0xc0 && code <= 0xdf) return code - 0x60;
  const partner = SWAPPED.find((pair) => pair.includes(code))?.find((other) => other !== code);
  return partner ?? LOOKALIKES[character as keyof typeof LOOKALIKES] ?? code;
}

export function characterMapOf(target: Target | undefined): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, code) => (target && target !== 'none' ? toPetscii(code) : code));
}
