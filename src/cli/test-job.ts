/** Runs one suite file, on whichever thread. */

import { basename, dirname, join } from 'node:path';
import { build, formatDiagnostic } from '../assembler/index.ts';
import { FileError } from '../core/file-error.ts';
import { type DebugInfo, infoFromBuild } from '../debugger/symbols/debug-info.ts';
import type { FileStore } from '../drive/file-store.ts';
import { LayeredStore } from '../drive/layered-store.ts';
import { checkPrg } from '../drive/loading/file-kind.ts';
import { MemoryStore } from '../drive/memory-store.ts';
import { Machine } from '../machine/machine.ts';
import { runFlatImage } from '../suites/flat-image.ts';
import { runProgramSuite } from '../suites/program-suite.ts';
import { type SuiteResult, WHOLE_SUITE } from '../suites/results.ts';
import { MAX_VECTOR_BYTES, parseVectors, runVectors } from '../suites/vectors.ts';
import { programSymbols } from './debug-symbols.ts';
import { flatAddress } from './flat-address.ts';
import { readHostFile, readText } from './host-files.ts';
import { HostFolder } from './host-folder.ts';
import { openProgram } from './open-program.ts';
import { describeSource, type SuiteFile, shortPath } from './test-files.ts';
import { checkPictureFile } from './test-pictures.ts';

const MEGABYTE = 1 << 20;

export interface Shard {
  /** From 0. */
  index: number;
  count: number;
}

/** What all the jobs of a run share. */
export interface JobSettings {
  rom: Uint8Array;
  ramKb?: number;
  seed?: number;
  maxCycles: number;
  /** In lower case. */
  filter: string;
  coverage: boolean;
  update: boolean;
  /** A flat image's addresses, as they were typed. */
  start: string;
  pass: string;
  /** The share of each file of vectors to run. */
  cases?: Shard;
}

export interface JobResult extends SuiteResult {
  /** Why the file could not be used. */
  badFile?: string;
  /** The files that it was made from, for `--watch`. */
  inputs: string[];
}

type Outcome = Pick<SuiteResult, 'tests' | 'coverage'>;

interface SuiteProgram {
  prg: Uint8Array;
  files: FileStore;
  debugInfo(): DebugInfo;
}

export function shareOf<Item>(items: readonly Item[], { index, count }: Shard = { index: 0, count: 1 }): Item[] {
  return items.filter((_, position) => position % count === index);
}

export function runJob(suite: SuiteFile, settings: JobSettings): JobResult {
  const start = performance.now();
  const { path } = suite;
  const inputs = [path];
  let outcome: Outcome & { badFile?: string };
  try {
    outcome = runFile(suite, settings, inputs);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    outcome = { tests: [{ name: WHOLE_SUITE, failure: { message: error.message } }], badFile: error.message };
  }
  const tests = outcome.tests.filter(({ name }) => name === WHOLE_SUITE || isWanted(path, name, settings));
  return { ...outcome, file: path, tests, inputs, seconds: (performance.now() - start) / 1000 };
}

function isWanted(path: string, name: string, { filter }: JobSettings): boolean {
  return filter === '' || [name, basename(path)].some((text) => text.toLowerCase().includes(filter));
}

/** Adds the files that it reads to `inputs`. */
function runFile({ path, kind }: SuiteFile, settings: JobSettings, inputs: string[]): Outcome {
  if (kind === 'flat') {
    const [start, pass] = [settings.start, settings.pass].map((text) => flatAddress(path, text));
    return { tests: [runFlatImage(path, readHostFile(path, MEGABYTE), { ...settings, start, pass })] };
  }
  if (kind === 'vectors') {
    const vectors = shareOf(parseVectors(path, readText(path, MAX_VECTOR_BYTES)), settings.cases);
    return { tests: runVectors(vectors.filter(({ name }) => isWanted(path, name, settings))) };
  }
  if (kind === 'prg') return runProgram(path, openPrg(path), settings);

  const { options, drive } = describeSource(path);
  const built = build(options);
  inputs.push(...built.files.keys());
  const errors = built.diagnostics.filter(({ severity }) => severity === 'error').map(formatDiagnostic);
  if (errors.length > 0) {
    const notes = errors.flatMap((error) => error.split('\n'));
    return { tests: [{ name: WHOLE_SUITE, failure: { message: 'the suite does not assemble', notes } }] };
  }
  const [main, ...others] = built.outputs;
  const outputs = new MemoryStore(others.map((output) => ({ path: basename(output.path), data: output.bytes })));
  const program = {
    prg: checkPrg(path, main?.bytes ?? new Uint8Array(0)),
    files: new LayeredStore(new HostFolder(drive), outputs),
    debugInfo: () => infoFromBuild(built),
  };
  return runProgram(path, program, settings);
}

function openPrg(path: string): SuiteProgram {
  const program = openProgram(path);
  const { prg, files } = program;
  if (!prg) throw new FileError(path, 'is not a PRG');
  return { prg, files, debugInfo: () => programSymbols(program) ?? { symbols: [], lines: [], sources: {} } };
}

/** The guest chooses the name, and files are written there, so it may not lead out of the suite's folder. */
function picturePath(suite: string, picture: string): string {
  const names = picture.split(/[\\/]/);
  if (names[0] === '' || names.includes('..') || picture.includes(':')) {
    throw new FileError(picture, "a picture must be in the suite's folder, or below it");
  }
  return shortPath(join(dirname(suite), ...names));
}

function runProgram(path: string, { prg, files, debugInfo }: SuiteProgram, settings: JobSettings): Outcome {
  const { rom, ramKb, seed, maxCycles, coverage, update } = settings;
  return runProgramSuite({
    maxCycles,
    coverage,
    debugInfo,
    makeMachine() {
      // What a suite saves lasts for its run alone, so that it cannot disturb another suite or its own replay.
      const program = { name: basename(path), prg, files: new LayeredStore(files, new MemoryStore()) };
      return new Machine({ rom, ramKb, seed, program });
    },
    checkPicture(picture, pixels) {
      try {
        checkPictureFile(picturePath(path, picture), pixels, update, '--update');
        return undefined;
      } catch (error) {
        if (error instanceof FileError) return error.message;
        throw error;
      }
    },
  });
}
