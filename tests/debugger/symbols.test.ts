import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatDbg } from '../../src/assembler/index.ts';
import { firmwareSymbols, openSymbolFile } from '../../src/cli/debug-symbols.ts';
import { readRom } from '../../src/cli/machine-flags.ts';
import { readSymbolFile } from '../../src/debugger/symbols/symbol-file.ts';
import { Symbols } from '../../src/debugger/symbols/symbols.ts';
import { scratchFolder } from '../drive/scratch-folder.ts';
import { x16 } from '../support/cli.ts';
import { needProgram } from '../support/outside.ts';
import { buildGuest } from './guests.ts';

const C_PROGRAM = `unsigned char total;
static int square(int n) {
  int result = n * n;
  return result;
}
int main(void) {
  unsigned char i;
  for (i = 0; i < 4; ++i) {
    total += square(i);
  }
  return 0;
}
`;

const ASSEMBLY = `.macro bump place
        inc place
        inc place
.endmacro
.segment "STARTUP"
        stz count
        jsr tick
        jmp $FFFF
.code
.proc tick
@again: bump count
        rts
.endproc
.bss
count:  .res 1
.segment "BANKRAM02"
far:    rts
.segment "ONCE"
.segment "INIT"
`;

function compile(context, name, source, flags) {
  const cl65 = needProgram(context, 'cl65');
  const cwd = scratchFolder({ [name]: source });
  execFileSync(cl65, ['-t', 'cx16', '-g', ...flags, '-Wl', '--dbgfile,game.dbg', '-o', 'game.prg', name], { cwd });
  return cwd;
}

/** The source lines at which it stopped, and the values that it printed. */
function debug(folder, commands) {
  const { status, stdout, stderr } = x16(['debug', join(folder, 'game.prg')], { input: commands.join('\n') });
  expect([status, stderr]).toEqual([0, '']);
  return {
    stdout,
    seen: [...stdout.matchAll(/^ {2}(game\.\w:\d+)|^\$\w+ \((\d+)\)$/gm)].map(
      ([, line, value]) => line ?? Number(value),
    ),
  };
}

test('a C program from cc65 is debugged by its lines', (context) => {
  const folder = compile(context, 'game.c', C_PROGRAM, []);
  const { seen, stdout } = debug(folder, [
    'break game.c:9 if [total] = 1',
    'continue',
    'stepline 2',
    'where',
    'nextline',
    'backline',
    'delete',
    'until game.c:11',
    'print [total]',
  ]);
  expect(seen).toEqual(['game.c:9', 'game.c:3', 'game.c:4', 'game.c:3', 'game.c:11', 0 + 1 + 4 + 9]);
  expect(stdout).toMatch(/#0 \S+ _square\S* at game.c:3\n#1 \S+ _main\S* at game.c:9/);
  expect(stdout).toContain('game.c:3  int result = n * n;');
  expect(stdout).not.toContain('warning');
});

test('an assembly program from ca65 is debugged by its lines, and its banks are known', (context) => {
  const folder = compile(context, 'game.s', ASSEMBLY, ['-C', 'cx16-bank.cfg', '-u', '__EXEHDR__']);
  const { seen } = debug(folder, [
    'break tick@again',
    'continue',
    'stepline',
    'print [count]',
    'finish',
    'print .bank(far)',
  ]);
  expect(seen).toEqual(['game.s:6', 'game.s:11', 'game.s:12', 2, 'game.s:8', 2]);
  const symbols = new Symbols();
  symbols.load('game', openSymbolFile(join(folder, 'game.dbg')));
  expect([1, 2].map((bank) => symbols.place({ address: 0xa000, bank }).source?.line)).toEqual([undefined, 17]);
});

const WITH_ORG = `.org $07FF
        .word $0801
        .byte $0B, $08, $0A, $00, $9E, "2061", 0, 0, 0
pointer := $22
        stz pointer
again:  ; alone on its line

        inx
.org $0400
moved:  iny
`;

test('lines after .org are where their labels are, wherever ld65 put the segment', (context) => {
  const symbols = new Symbols();
  symbols.load(
    'game',
    openSymbolFile(join(compile(context, 'game.s', WITH_ORG, ['-t', 'none', '--cpu', '65C02']), 'game.dbg')),
  );
  const addressOf = (line) => symbols.addressesOf({ file: 'game.s', line })[0].address;
  expect([5, 8, 10].map(addressOf)).toEqual([0x80d, 0x80f, 0x400]);
});

test("a program's names, as C spells them or in a scope, come before the firmware's", () => {
  const info = (...names) => ({
    symbols: names.map(([name, value]) => ({ name, value, kind: 'label' })),
    lines: [],
    sources: {},
  });
  const symbols = new Symbols();
  symbols.load('firmware', info(['add', 0xc000], ['loop', 0xc001], ['CHROUT', 0xffd2]));
  symbols.load('program', info(['_add', 0x900], ['main::loop', 0x901], ['chrout', 0x902], ['__ZP_FILEOFFS__', 0]));
  const found = (name) => symbols.find(name).value;
  expect(['add', 'loop', 'CHROUT', '__ZP_FILEOFFS__'].map(found)).toEqual([0x900, 0x901, 0xffd2, 0]);
  expect(symbols.nameAt({ address: 0 })).toBeUndefined();
});

test("the firmware's lines know their ROM banks", () => {
  const inRom = firmwareSymbols(readRom())?.lines.filter(({ address }) => address >= 0xc000) ?? [];
  const banks = new Set(inRom.map(({ bank }) => bank));
  expect([0, 4, undefined].map((bank) => banks.has(bank))).toEqual([true, true, false]);
});

const bytesOf = (text) => new TextEncoder().encode(text);

test('VICE labels, as several tools write them', () => {
  const text = '\ufeffal 00080D .start\r\nal C:0810 .loop\r\nbreak 0810\r\nal 03A000 .far\r\n';
  expect(readSymbolFile('a.lbl', bytesOf(text)).symbols).toEqual([
    { name: 'start', kind: 'label', value: 0x80d },
    { name: 'loop', kind: 'label', value: 0x810 },
    { name: 'far', kind: 'label', value: 0xa000, bank: 3 },
  ]);
});

test("our assembler's .dbg file is read; a cut one, and one of another kind, are refused by name", () => {
  const text = formatDbg(buildGuest('.proc main\n@loop: bra @loop\n.endproc'));
  const { symbols } = readSymbolFile('a.dbg', bytesOf(text));
  expect(symbols).toContainEqual(expect.objectContaining({ name: 'main', value: 0x80d, isRoutine: true }));
  expect(() => readSymbolFile('a.dbg', bytesOf(text.slice(0, text.length / 2)))).toThrow('a.dbg: is cut off');
  expect(() => readSymbolFile('a.dbg', bytesOf('version major=9,minor=0'))).toThrow('version 9');
  expect(() => readSymbolFile('a.lbl', bytesOf('<html>'))).toThrow('a.lbl: is neither');
});
