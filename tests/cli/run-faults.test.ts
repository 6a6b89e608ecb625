/** `x16 run` when the host gets in the way: signals, closed pipes and full disks. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { bytes, sysPrg } from '../drive/guest.ts';
import { scratchFolder } from '../drive/scratch-folder.ts';
import { x16Arguments } from '../support/cli.ts';
import { needProgram } from '../support/outside.ts';

const PRINTS_FOR_EVER = sysPrg('\xa9A\x8d\xbb\x9f\x80\xf9');

function setUp(files = {}) {
  const cwd = scratchFolder({ 'P.PRG': PRINTS_FOR_EVER, ...files });
  return { cwd, read: (name) => readFileSync(join(cwd, name)), names: () => readdirSync(cwd).sort() };
}

/** Starts the program, and does `disturb` once it has printed. */
async function disturbed(cwd, args, disturb) {
  const child = spawn(process.execPath, x16Arguments(['run', 'P.PRG', ...args]), { cwd });
  onTestFinished(() => child.kill('SIGKILL'));
  const [stderr, exit] = [text(child.stderr), once(child, 'exit')];
  await once(child.stdout, 'data');
  disturb(child);
  return [(await exit)[0], await stderr];
}

test.skipIf(process.platform === 'win32').for([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s ends the run, and its files are whole', async ([signal, status]) => {
  const { cwd, read, names } = setUp();
  const result = await disturbed(cwd, ['--wav', 'w', '--save-state', 's'], (child) => child.kill(signal));
  expect(result).toEqual([status, expect.stringMatching(/^x16: P\.PRG: interrupted at \$08..\n$/)]);
  expect([names(), read('w').readUInt32LE(40)]).toEqual([['P.PRG', 's', 'w'], read('w').length - 44]);
});

test('a closed stdout ends a run quietly, unless it has files to write', async () => {
  const { cwd, names } = setUp();
  const close = (child) => child.stdout.destroy();
  expect(await disturbed(cwd, [], close)).toEqual([0, '']);
  const [status, stderr] = await disturbed(cwd, ['--frames', '60', '--stats', '--screenshot', 's'], close);
  expect([status, JSON.parse(stderr).frames, names()]).toEqual([0, 60, ['P.PRG', 's']]);
});

/** Runs with room for 12 KB in each file. */
function cramped(context, cwd, args, stdout = 'ignore') {
  if (process.platform !== 'linux') context.skip('prlimit is part of Linux');
  const command = ['--fsize=12288', process.execPath, ...x16Arguments(['run', ...args])];
  const options = { cwd, encoding: 'utf8', stdio: ['ignore', stdout, 'pipe'] };
  const { status, stderr } = spawnSync(needProgram(context, 'prlimit'), command, options);
  return [status, stderr.replaceAll(/: the disk.*/g, '').replace(cwd, '')];
}

test('each file that does not fit is named and left as it was, and the others are written', (context) => {
  const cartridge = new Uint8Array(512);
  cartridge.set(bytes('CX16 CARTRIDGE\r\n'));
  cartridge[288] = 4;
  const { cwd, read, names } = setUp({ 'a.crt': cartridge, w: 'old', s: 'old' });
  const args = ['a.crt', '--frames', '10', '--wav', 'w', '--save-state', 's', '--screenshot', 'p'];
  expect(cramped(context, cwd, args)).toEqual([2, 'x16: /a.nvram\nx16: w\nx16: s\n']);
  expect([names(), `${read('w')} ${read('s')}`]).toEqual([['P.PRG', 'a.crt', 'p', 's', 'w'], 'old old']);
});

test('so is stdout', (context) => {
  const { cwd } = setUp();
  const descriptor = openSync(join(cwd, 'out'), 'w');
  onTestFinished(() => closeSync(descriptor));
  expect(cramped(context, cwd, ['P.PRG'], descriptor)).toEqual([2, 'x16: stdout\n']);
});
