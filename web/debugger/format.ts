/** How numbers and places are written in the panes. */

import { hex } from '../../src/core/text.ts';
import type { Address, Place, SourceLine } from '../../src/debugger/types.ts';
import { nameOf } from '../../src/drive/file-store.ts';

export const byte = (value: number): string => `$${hex(value, 2)}`;
export const word = (value: number): string => `$${hex(value, 4)}`;
export const count = (value: number): string => value.toLocaleString('en');
export const plural = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

/** As the debugger reads it back: `$080D`, `2:$A000` or `vram:$1B000`. */
export function addressText({ address, bank, space }: Address): string {
  if (space === 'vram') return `vram:$${hex(address, 5)}`;
  return bank === undefined ? word(address) : `${bank}:${word(address)}`;
}

export const placeText = (place: Place): string => place.label ?? addressText(place);
export const lineText = ({ file, line }: SourceLine): string => `${nameOf(file)}:${line}`;

/** Whether a place is on that line, or at that address. A missing bank matches any. */
export function isAt(place: Place, at: SourceLine | Address): boolean {
  if ('file' in at) return place.source?.file === at.file && place.source.line === at.line;
  return place.address === at.address && (place.bank ?? at.bank) === (at.bank ?? place.bank);
}

/** Bytes as a programmer types them: hexadecimal pairs, with or without `$`, and "text" in quotes. */
export function parseBytes(text: string): Uint8Array {
  const parts = text.match(/"[^"]*"|[^\s,]+/g) ?? [];
  if (parts.length === 0) throw new Error('Give at least one byte, such as A9 00 or "TEXT".');
  const values = parts.flatMap((part) => {
    if (/^"[ -\xff]*"$/.test(part)) return Array.from(part.slice(1, -1), (character) => character.charCodeAt(0));
    const digits = /^(?:\$|0x)?([\da-f]|(?:[\da-f]{2})+)$/i.exec(part)?.[1];
    if (!digits) throw new Error(`${part} is not a byte in hexadecimal, or "text" in quotes.`);
    return Array.from(digits.matchAll(/..?/g), ([pair]) => Number.parseInt(pair, 16));
  });
  return Uint8Array.from(values);
}
