/**
 * Unpacks a zip. fflate inflates, but the directory is read here: its own reader checks no CRC, and goes on
 * inflating an entry that is larger than it claims. Not supported: encryption, and methods other than deflate.
 */
import { FileError } from '../../core/file-error.ts';
import { decodeText } from '../../core/text.ts';
import { MAX_FILE_BYTES } from '../file-store.ts';
import type { NamedFile } from '../memory-store.ts';
import { inflateUpTo } from './inflate.ts';

const MAX_ENTRIES = 20_000;

const END = { signature: 0x06054b50, count: 10, directory: 16, bytes: 22, longestComment: 0xffff };
const LOCATOR_64 = { signature: 0x07064b50, end: 8, bytes: 20 };
const END_64 = { count: 32, directory: 48 };
const ENTRY = { signature: 0x02014b50, flags: 8, method: 10, crc: 16, packedSize: 20, size: 24, bytes: 46 };
const ENTRY_TAIL = { nameLength: 28, extraLength: 30, commentLength: 32, unixMode: 40, header: 42 };
const HEADER = { nameLength: 26, extraLength: 28, bytes: 30 };
const EXTRA_64 = 1;
const SEE_EXTRA_64 = 0xffffffff;

const ENCRYPTED = 1;
const STORED = 0;
const DEFLATED = 8;
const UNIX_TYPE_MASK = 0o170000;
const UNIX_LINK = 0o120000;

const DAMAGED = 'is a zip that is damaged or cut off';

interface Entry {
  path: string;
  isLink: boolean;
  isReadable: boolean;
  isDeflated: boolean;
  crc: number;
  size: number;
  packed: Uint8Array;
}

/** A zip's entries, without its links. The path of a folder ends in `/`. */
export function unpackZip(name: string, bytes: Uint8Array): NamedFile[] {
  const entries = readDirectory(name, bytes).filter((entry) => !entry.isLink);
  const total = entries.reduce((sum, entry) => sum + Math.max(entry.size, entry.packed.length), 0);
  if (total > MAX_FILE_BYTES) throw new FileError(name, `unpacks to more than ${MAX_FILE_BYTES >> 20} MB`);
  return entries.map(({ path, isReadable, isDeflated, crc, size, packed }) => {
    if (!isReadable) throw new FileError(name, `${path} is encrypted, or packed by a method other than deflate`);
    const data = isDeflated ? inflateUpTo(packed, size, 'deflate') : new Uint8Array(packed);
    if (data?.length !== size || crc32(data) !== crc) throw new FileError(name, `${path} is damaged`);
    return { path, data };
  });
}

function readDirectory(name: string, bytes: Uint8Array): Entry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const field = (at: number, size: number): number => {
    if (at < 0 || at + size > bytes.length) throw new FileError(name, DAMAGED);
    if (size === 8) return Number(view.getBigUint64(at, true));
    return size === 4 ? view.getUint32(at, true) : view.getUint16(at, true);
  };

  let end = bytes.length - END.bytes;
  while (field(end, 4) !== END.signature) {
    if (bytes.length - end-- > END.bytes + END.longestComment) throw new FileError(name, DAMAGED);
  }
  const locator = end - LOCATOR_64.bytes;
  const end64 = locator >= 0 && field(locator, 4) === LOCATOR_64.signature && field(locator + LOCATOR_64.end, 8);
  const count = end64 ? field(end64 + END_64.count, 8) : field(end + END.count, 2);
  let next = end64 ? field(end64 + END_64.directory, 8) : field(end + END.directory, 4);
  if (count > MAX_ENTRIES) throw new FileError(name, `holds more than ${MAX_ENTRIES} files`);

  return Array.from({ length: count }, () => {
    const at = next;
    if (field(at, 4) !== ENTRY.signature) throw new FileError(name, DAMAGED);
    const nameEnd = at + ENTRY.bytes + field(at + ENTRY_TAIL.nameLength, 2);
    next = nameEnd + field(at + ENTRY_TAIL.extraLength, 2) + field(at + ENTRY_TAIL.commentLength, 2);

    const [size, packedSize, header] = widen([ENTRY.size, ENTRY.packedSize, ENTRY_TAIL.header], at, nameEnd);
    const start = header + HEADER.bytes + field(header + HEADER.nameLength, 2) + field(header + HEADER.extraLength, 2);
    const method = field(at + ENTRY.method, 2);
    return {
      path: decodeText(bytes.subarray(at + ENTRY.bytes, nameEnd)),
      isLink: (field(at + ENTRY_TAIL.unixMode, 2) & UNIX_TYPE_MASK) === UNIX_LINK,
      isReadable: !(field(at + ENTRY.flags, 2) & ENCRYPTED) && (method === STORED || method === DEFLATED),
      isDeflated: method === DEFLATED,
      crc: field(at + ENTRY.crc, 4),
      size,
      packed: bytes.subarray(start, start + packedSize),
    };
  });

  /** Reads an entry's 32-bit fields. Zip64 moves any of them, in order, to an extra block: a tag, a size, the data. */
  function widen(offsets: number[], entry: number, extras: number): number[] {
    const values = offsets.map((offset) => field(entry + offset, 4));
    if (!values.includes(SEE_EXTRA_64)) return values;
    let at = extras;
    while (field(at, 2) !== EXTRA_64) {
      at += 4 + field(at + 2, 2);
      if (at >= next) throw new FileError(name, DAMAGED);
    }
    let moved = 0;
    return values.map((value) => (value === SEE_EXTRA_64 ? field(at + 4 + 8 * moved++, 8) : value));
  }
}

const CRC32_POLYNOMIAL = 0xedb88320;

const CRC32_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC32_POLYNOMIAL : 0);
  return crc;
});

function crc32(data: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < data.length; i++) crc = CRC32_TABLE[(crc ^ data[i]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}
