import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assembleText } from '../../src/assembler/index.ts';
import { readRom } from '../../src/cli/machine-flags.ts';
import { MemoryStore } from '../../src/drive/memory-store.ts';
import { Machine } from '../../src/machine/machine.ts';
import { decodeSnapshot, encodeSnapshot, resumeSnapshot, SNAPSHOT_VERSION } from '../../src/machine/snapshot-file.ts';

const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));

/** Each sample is this machine, saved by the release that brought its version in. */
function halfWay() {
  const prg = assembleText(sample('snapshot.s').toString()).bytes;
  const machine = new Machine({ rom: readRom(), program: { name: 'P.PRG', prg, files: new MemoryStore() } });
  while ((machine.launcher.programFrame ?? 0) < 5) machine.runFrame();
  return machine;
}

function finish(machine) {
  let text = '';
  machine.debugPort.onText = (more) => {
    text += more;
  };
  const stop = machine.runUntil(machine.scheduler.now + 8e6);
  return { text, stop, corner: [...machine.vera.picture.subarray(0, 3)] };
}

/** The names and types of the fields, without their values. */
function shapeOf(state) {
  if (ArrayBuffer.isView(state)) return state.constructor.name;
  if (Array.isArray(state)) return state.slice(0, 1).map(shapeOf);
  if (typeof state !== 'object' || state === null) return typeof state;
  const fields = Object.entries(state).filter(([, value]) => value !== undefined);
  return Object.fromEntries(fields.map(([key, value]) => [key, shapeOf(value)]));
}

const ENDING = { text: 'BEFORE AFTER', stop: { kind: 'exit' }, corner: [255, 0, 0] };
const VERSIONS = Array.from({ length: SNAPSHOT_VERSION }, (_, i) => i + 1);

test('a machine carries on from its file exactly as it would have', () => {
  const machine = halfWay();
  const resumed = resumeSnapshot('s', encodeSnapshot(machine), { rom: readRom() });
  expect(finish(resumed)).toEqual(ENDING);
  finish(machine);
  expect(Buffer.from(encodeSnapshot(resumed)).equals(encodeSnapshot(machine))).toBe(true);
});

test.for(VERSIONS)('the sample of version %i has every field of today, and runs to its end', (version) => {
  const file = sample(`version-${version}.x16state`);
  expect(shapeOf(decodeSnapshot('s', file).state)).toEqual(shapeOf(halfWay().snapshot()));
  expect(finish(resumeSnapshot('s', file, { rom: new Uint8Array(0x4000) }))).toEqual(ENDING);
});

test('another ROM is not stored, and must be supplied again', () => {
  const rom = new Uint8Array(0x4000).fill(0xea);
  const file = encodeSnapshot(new Machine({ rom, ramKb: 2048 }));
  expect(decodeSnapshot('s', file).firmware).toBeUndefined();
  expect(resumeSnapshot('s', file, { rom }).bus.banks.ramKb).toBe(2048);
  expect(() => resumeSnapshot('s', file, { rom: readRom() })).toThrow(/^s: was saved with another ROM/);
});

test.for([
  ['empty', () => new Uint8Array(0), 'is empty'],
  ['cut off in its header', (file) => file.subarray(0, 12), 'cut off or damaged'],
  ['cut off', (file) => file.subarray(0, file.length >> 1), 'cut off or damaged'],
  ['changed', (file) => file.with(file.length >> 1, ~file[file.length >> 1]), 'cut off or damaged'],
  ['from a newer release', (file) => file.with(8, 99), 'version 99'],
  ['huge', (file) => file.with(15, 0x7f), 'more than 256 MB'],
])('a snapshot that is %s is refused', ([, spoil, message]) => {
  expect(() => decodeSnapshot('s', spoil(encodeSnapshot(halfWay())))).toThrow(message);
});
