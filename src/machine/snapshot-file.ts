/**
 * Snapshots as files. The header is `X16STATE`, then three little-endian 32-bit numbers: the format's version, and the
 * length and FNV-1a checksum of the contents. The contents follow, packed (see `pack`) and deflated.
 */

import { deflateSync, inflateSync } from 'fflate';
import { checksum } from '../core/checksum.ts';
import { FileError } from '../core/file-error.ts';
import { pack, unpack } from '../core/pack.ts';
import { isOwnFirmware } from './firmware.ts';
import { Machine, type MachineOptions, type MachineState } from './machine.ts';
import type { MemoryState } from './memory.ts';

const MAGIC = 'X16STATE';
const Header = { version: 8, length: 12, checksum: 16, size: 20 } as const;
const MAX_CONTENTS_MB = 256;

export interface SnapshotContents {
  ramKb: number;
  romChecksum: number;
  /** Our firmware goes along, so that a later release with other firmware can resume. The official ROM never does. */
  firmware?: Uint8Array;
  state: MachineState;
}

/** Entry N turns the contents of version N + 1 into the next. Add one whenever a part's state changes its shape. */
const MIGRATIONS: readonly ((contents: SnapshotContents) => void)[] = [];
export const SNAPSHOT_VERSION = MIGRATIONS.length + 1;

export function isSnapshot(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, MAGIC.length)) === MAGIC;
}

export function encodeSnapshot(machine: Machine): Uint8Array {
  const { rom, ramKb } = machine.bus.banks;
  const firmware = isOwnFirmware(rom) ? rom : undefined;
  const contents: SnapshotContents = { ramKb, romChecksum: checksum(rom), firmware, state: machine.snapshot() };
  const packed = pack(contents);
  const deflated = deflateSync(packed, { level: 1 });
  const file = new Uint8Array(Header.size + deflated.length);
  const header = new DataView(file.buffer);
  file.set(new TextEncoder().encode(MAGIC));
  header.setUint32(Header.version, SNAPSHOT_VERSION, true);
  header.setUint32(Header.length, packed.length, true);
  header.setInt32(Header.checksum, checksum(packed), true);
  file.set(deflated, Header.size);
  return file;
}

/** The contents of a snapshot of any version, brought up to the current one. */
export function decodeSnapshot(name: string, file: Uint8Array): SnapshotContents {
  if (!isSnapshot(file)) throw new FileError(name, file.length === 0 ? 'is empty' : 'is not a snapshot');
  const damaged = new FileError(name, 'the snapshot is cut off or damaged');
  if (file.length <= Header.size) throw damaged;
  const header = new DataView(file.buffer, file.byteOffset);
  const version = header.getUint32(Header.version, true);
  const length = header.getUint32(Header.length, true);
  if (version > SNAPSHOT_VERSION) throw new FileError(name, `is a version ${version} snapshot, from a newer release`);
  if (length > MAX_CONTENTS_MB << 20) throw new FileError(name, `unpacks to more than ${MAX_CONTENTS_MB} MB`);
  try {
    const packed = inflateSync(file.subarray(Header.size), { out: new Uint8Array(length) });
    if (version < 1 || checksum(packed) !== header.getInt32(Header.checksum, true)) throw damaged;
    const contents = unpack(packed) as SnapshotContents;
    for (const migrate of MIGRATIONS.slice(version - 1)) migrate(contents);
    return contents;
  } catch {
    throw damaged;
  }
}

/**
 * A new machine that carries on from a snapshot file. `options` supplies what the file does not hold: the official
 * ROM, a cartridge, an SD card, and those of drive 8's files that the guest had not changed.
 */
export function resumeSnapshot(name: string, file: Uint8Array, options: MachineOptions): Machine {
  const { ramKb, romChecksum, firmware, state } = decodeSnapshot(name, file);
  const machine = new Machine({ ...options, ramKb, rom: firmware ?? options.rom });
  const { rom, ram } = machine.bus.banks;
  if (checksum(rom) !== romChecksum) {
    throw new FileError(name, 'was saved with another ROM; supply that one (--rom, or drop it on the page)');
  }
  if ((state.memory as MemoryState).ram.length !== ram.length) {
    throw new FileError(name, 'was saved with another cartridge, or with none');
  }
  if ('sdCard' in state !== 'sdCard' in machine.snapshot()) {
    throw new FileError(name, `was saved ${'sdCard' in state ? 'with' : 'without'} an SD card`);
  }
  machine.restore(state);
  return machine;
}
