import { describe, expect, test } from 'vitest';
import {
  AssemblyError,
  assemble,
  assembleText,
  formatDbg,
  formatLabels,
  formatListing,
} from '../../src/assembler/index.ts';
import { hexOf, inMemory } from './projects.ts';

describe('with no configuration, the PRG', () => {
  /** The load address $0801, then the BASIC line `800 SYS2061`. */
  const HEADER = '01080b0820039e32303631000000';
  const OWN_STUB = '.word last, 10\n.byte $9E, "2061", 0\nlast: .word 0\njmp *';
  const WITH_OWN_STUB = '01080b080a009e323036310000004c0d08';

  test.for([
    ['of bare code gets a stub', 'jmp *', `${HEADER}4c0d08`],
    ['of code at .org $080D gets a stub', '.org $080D\njmp *', `${HEADER}4c0d08`],
    ['of code further up is padded to it', '.org $0810\njmp *', '01080b0820039e323036340000000000004c1008'],
    ['of aligned code starts at it', '.align 16\njmp *', '01080b0820039e323036340000000000004c1008'],
    ['of code that a stub cannot precede loads at its origin', '.org $0400\njmp *', '00044c0004'],
    ['keeps a stub of its own', OWN_STUB, WITH_OWN_STUB],
    ['keeps a stub of its own at .org $0801', `.org $0801\n${OWN_STUB}`, WITH_OWN_STUB],
    ['keeps a load address of its own', `.word * + 2\n${OWN_STUB}`, WITH_OWN_STUB],
    [
      'keeps the segments LOADADDR and EXEHDR',
      `.segment "LOADADDR"\n.word $0801\n.segment "EXEHDR"\n${OWN_STUB}`,
      WITH_OWN_STUB,
    ],
    [
      'has any other segment between DATA and BSS',
      '.bss\nend:\n.segment "MORE"\n.word end\n.data\n.byte 1\n.code\nrts',
      `${HEADER}60011108`,
    ],
    ['has its zero page from $22', '.segment "MINE": zeropage\nfirst: .res 1\n.code\nlda first', `${HEADER}a522`],
  ])('%s', ([, source, expected]) => {
    expect(hexOf(assembleText(source).bytes)).toBe(expected);
  });
});

test('some syntax of later ca65 releases is accepted', () => {
  const source = `brk #7
    .pushcharmap
    .charmap 'a', 1
    .byte "a"
    .literal "a"
    .popcharmap
    .byte "a", ahead::value, 0 && undefined
    .struct Port
    .org $20
    first .byte
    .endstruct
    .scope ahead
    value = Port::first
    .endscope`;
  expect(hexOf(assembleText(source, { target: 'none' }).bytes)).toBe('00070161612000');
});

test('assemble throws the errors', () => {
  expect(() => assembleText('jmp nowhere')).toThrow(AssemblyError);
  expect(() => assembleText('jmp nowhere')).toThrow("main.s:1:5: 'nowhere' is not defined");
});

describe('what a debugger is told', () => {
  const source = [
    '.macro twice',
    '  inx',
    '  inx',
    '.endmacro',
    'LIMIT = 3',
    '.scope player',
    '.proc move',
    '@next: twice',
    '  rts',
    '.endproc',
    '.endscope',
    '.segment "FAR"',
    'table: .byte 1, 2, 3, 4, 5',
    '  .res 2',
  ];
  const config = `MEMORY { LOW: start = $800, size = 16; HIGH: start = $A000, size = 16, bank = 2; }
    SEGMENTS { CODE: load = LOW, type = ro; FAR: load = HIGH; }`;
  const result = assemble(inMemory({ 'a.s': source.join('\n'), 'a.cfg': config }));

  test('symbols have scopes, banks and sizes', () => {
    expect(result.symbols).toMatchObject([
      { qualifiedName: 'LIMIT', value: 3, kind: 'constant', line: 5, segment: undefined },
      { qualifiedName: 'table', value: 0xa000, kind: 'label', bank: 2, size: 5, segment: 'FAR' },
      { qualifiedName: 'player::move', name: 'move', value: 0x800, bank: undefined, size: 3 },
      { qualifiedName: 'player::move@next', name: '@next', value: 0x800, owner: 2 },
    ]);
  });

  test('lines tell code from data, and know their macro call', () => {
    const call = { macro: 'twice', file: 'a.s', line: 8, column: 8 };
    expect(result.lines).toMatchObject([
      { address: 0x800, size: 1, line: 2, kind: 'code', call },
      { address: 0x801, size: 1, line: 3, kind: 'code', call },
      { address: 0x802, size: 1, line: 9, kind: 'code', call: undefined },
      { address: 0xa000, bank: 2, size: 5, line: 13, kind: 'data' },
      { address: 0xa005, bank: 2, size: 2, line: 14, kind: 'space' },
    ]);
  });

  test('the label file', () => {
    expect(formatLabels(result)).toBe('al 00A000 .table\nal 000800 .move\nal 000800 .@next\n');
  });

  test('the listing', () => {
    expect(formatListing(result).split('\n').slice(8, 16)).toEqual([
      '   0800  E8 E8              8  @next: twice',
      '   0802  60                 9    rts',
      '                           10  .endproc',
      '                           11  .endscope',
      '                           12  .segment "FAR"',
      '02:A000  01 02 03 04       13  table: .byte 1, 2, 3, 4, 5',
      '         05',
      '02:A005                    14    .res 2',
    ]);
  });

  test("the debug file has ld65's records", () => {
    expect(formatDbg(result).split('\n')).toEqual(
      expect.arrayContaining([
        'version\tmajor=2,minor=0',
        'line\tid=0,file=0,line=2,type=2,count=1,span=0',
        'line\tid=1,file=0,line=8,span=0+1',
        'seg\tid=1,name="FAR",start=0x00A000,size=0x0007,addrsize=absolute,type=rw,oname="a.out",ooffs=3,bank=2',
        'span\tid=3,seg=1,start=0,size=5,type=0',
        'scope\tid=2,name="move",mod=0,type=scope,size=3,parent=1,span=6,sym=2',
        'sym\tid=3,name="@next",addrsize=absolute,parent=2,def=1,val=0x800,seg=0,type=lab',
      ]),
    );
  });
});
