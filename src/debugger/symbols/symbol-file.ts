/** Reads a symbol file: ld65's `.dbg`, or VICE labels. */
import { FileError } from '../../core/file-error.ts';
import { decodeText } from '../../core/text.ts';
import { RAM_WINDOW } from '../../machine/memory.ts';
import { parseDbg, type ReadSource } from './dbg-file.ts';
import type { DebugInfo, DebugSymbol } from './debug-info.ts';

const MAX_SYMBOL_FILE_MB = 64;

/** `al 00080D .start` from ld65, `al C:080d .start` from others. A bank may come before the address's four digits. */
const LABEL_LINE = /^(?:al|add_label)\s+(?:c:)?\$?([\da-f]{1,8})\s+\.?(\S+)/i;

/** The kind is told by the contents. `readSource` is asked for each source that a `.dbg` file names. */
export function readSymbolFile(name: string, bytes: Uint8Array, readSource: ReadSource = () => undefined): DebugInfo {
  if (bytes.length > MAX_SYMBOL_FILE_MB << 20) throw new FileError(name, `is larger than ${MAX_SYMBOL_FILE_MB} MB`);
  const text = decodeText(bytes).trimStart();
  if (text === '') throw new FileError(name, 'is empty');
  if (/^version\s+major=/.test(text)) return parseDbg(name, text, readSource);
  const symbols = text.split('\n').flatMap(parseLabel);
  if (symbols.length === 0) throw new FileError(name, 'is neither an ld65 .dbg file nor VICE labels');
  return { symbols, lines: [], sources: {} };
}

function parseLabel(line: string): DebugSymbol[] {
  const match = LABEL_LINE.exec(line.trim());
  if (!match) return [];
  const value = Number.parseInt(match[1], 16);
  const [bank, address] = [value >>> 16, value & 0xffff];
  const isBanked = bank > 0 && bank <= 0xff && address >= RAM_WINDOW;
  return [{ name: match[2], kind: 'label', ...(isBanked ? { value: address, bank } : { value }) }];
}
