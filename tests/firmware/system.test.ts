import { expect, it } from 'vitest';
import { underBothFirmwares } from '../support/guest.ts';
import { address, bytes, DATA, Guest, K, SPARE, word } from './kernal-guest.ts';

underBothFirmwares((rom) => {
  it('starts a program with the banks, stack and cursor row that BASIC gives', (context) => {
    const guest = new Guest(rom(context));
    expect(guest.launch).toEqual({ kind: 'started' });
    expect(guest.peek(0, 2)).toEqual([1, 4]);
    expect(guest.machine.cpu).toMatchObject({ sp: 0xf6, a: 0 });
    expect(guest.machine.cpu.p & 0x0c).toBe(0);
    expect(guest.cursor()).toEqual([15, 0]);
    expect(guest.peek(0x0376)).toEqual([0x61]);
    expect(guest.peek(K.KERNAL_VERSION, 1, 0)).toEqual([49]);
  });

  it.for([512, 1024, 2048])('counts %i KB of banked RAM', (ramKb, context) => {
    const top = new Guest(rom(context), { ramKb }).call(K.MEMTOP, { carry: true });
    expect(top).toMatchObject({ a: (ramKb / 8) & 0xff, x: 0x00, y: 0x9f });
  });

  it('enters an IRQ handler in bank 0, with a frame that PLY PLX PLA RTI unwinds', (context) => {
    const guest = new Guest(rom(context));
    const result = guest.call(
      guest.assemble(`
        sei
        lda #<handler
        sta CINV
        lda #>handler
        sta CINV + 1
        lda #6
        sta ROM_BANK
        lda #$11
        ldx #$22
        ldy #$33
        cli
        wai
        nop
        rts
      handler:
        lda ROM_BANK
        sta ${DATA}
        tsx
        lda $0107,x
        sta ${DATA + 1}
        lda #VERA_IRQ_VSYNC
        sta VERA_ISR
        ply
        plx
        pla
        rti`),
    );
    expect(result).toMatchObject({ a: 0x11, x: 0x22, y: 0x33 });
    expect(guest.peek(DATA, 2)).toEqual([0, 6]);
    expect(guest.peek(1)).toEqual([6]);
  });

  it('sends BRK through CBINV and NMI through NMINV', (context) => {
    const guest = new Guest(rom(context));
    guest.poke(DATA, [0, 0]);
    guest.assemble(`
        brk
        nop
        rts
        .res 13
        inc ${DATA}
        ply
        plx
        pla
        rti
        .res 9
        inc ${DATA + 1}
        pla
        sta ROM_BANK
        pla
        rti`);
    guest.poke(K.CBINV, [...word(SPARE + 16), ...word(SPARE + 32)]);
    expect(guest.call(SPARE, { a: 5 }).a).toBe(5);
    guest.machine.input({ type: 'press', button: 'nmi' });
    guest.wait();
    expect(guest.peek(DATA, 2)).toEqual([1, 1]);
    expect(guest.peek(1)).toEqual([4]);
  });

  it('calls into RAM and ROM banks with JSRFAR, passing registers both ways', (context) => {
    const guest = new Guest(rom(context));
    const [LDY_ZERO_PAGE, INC_A, SEC, RTS] = [0xa4, 0x1a, 0x38, 0x60];
    guest.poke(0xa000, [LDY_ZERO_PAGE, 0, INC_A, SEC, RTS], 9);
    guest.assemble('jsr JSRFAR\n.word $A000\n.byte 9\nrts');
    expect(guest.call(SPARE, { a: 1, x: 2 })).toMatchObject({ a: 2, x: 2, y: 9, carry: true });
    guest.assemble('jsr JSRFAR\n.word SCREEN\n.byte 0\nrts');
    expect(guest.call(SPARE)).toMatchObject({ x: 80, y: 60 });
    expect(guest.peek(0, 2)).toEqual([1, 4]);
  });

  it('has the far-call stub that programs in ROM use', (context) => {
    const guest = new Guest(rom(context));
    guest.poke(0x02e0, word(K.SCREEN));
    guest.assemble('lda #4\npha\nphp\npha\nlda #0\njmp $02C4');
    expect(guest.call(SPARE)).toMatchObject({ x: 80, y: 60 });
    expect(guest.peek(1)).toEqual([4]);
  });

  it('prints the text after a call to PRIMM', (context) => {
    const guest = new Guest(rom(context));
    guest.assemble('stz ROM_BANK\njsr PRIMM\n.byte $93, "HELLO", 0\nrts');
    expect(guest.call(SPARE, { a: 1, x: 2, y: 3 })).toMatchObject({ a: 1, x: 2, y: 3 });
    expect(guest.lines[0]).toBe('HELLO');
  });

  it('counts frames, carrying into the third byte', (context) => {
    const guest = new Guest(rom(context));
    guest.wait(1);
    guest.call(K.SETTIM, { a: 0xfe, x: 0xff, y: 1 });
    guest.call(guest.assemble('wai\nwai\nwai\nrts'));
    expect(guest.call(K.RDTIM)).toMatchObject({ a: 1, x: 0, y: 2 });
  });

  it('sets the clock, which then runs over the end of a year', (context) => {
    const guest = new Guest(rom(context));
    guest.poke(K.r0, [131, 12, 31, 23, 59, 59, 0, 3]);
    guest.call(K.clock_set_date_time);
    guest.wait(90);
    guest.call(K.clock_get_date_time);
    expect(guest.peek(K.r0, 8)).toEqual([132, 1, 1, 0, 0, 0, 0, 4]);
  });

  it('reads and writes I2C registers, singly and in batches', (context) => {
    const guest = new Guest(rom(context));
    const [RTC, NVRAM] = [0x6f, 0x20];
    expect(guest.call(K.i2c_read_byte, { x: 0x30 }).carry).toBe(true);
    guest.poke(DATA, [NVRAM, ...bytes('ABC')]);
    expect(guest.call(K.i2c_batch_write, { x: RTC, r: [DATA, 4] }).carry).toBe(false);
    expect(guest.r(2)).toBe(4);
    guest.call(K.i2c_write_byte, { a: 0x5a, x: RTC, y: NVRAM + 3 });
    expect(guest.call(K.i2c_read_byte, { x: RTC, y: NVRAM })).toMatchObject({ a: 0x41, carry: false });
    guest.call(K.i2c_batch_read, { x: RTC, r: [DATA, 3] });
    expect(guest.peek(DATA, 3)).toEqual(bytes('BCZ'));
  });

  it('copies the vectors out, and restores them', (context) => {
    const guest = new Guest(rom(context));
    const vectors = guest.peek(K.CINV, 32);
    guest.call(K.VECTOR, { ...address(DATA), carry: true });
    expect(guest.peek(DATA, 32)).toEqual(vectors);
    guest.poke(K.IBSOUT, word(guest.assemble('lda #7\nrts')));
    expect(guest.call(K.CHROUT).a).toBe(7);
    guest.call(K.RESTOR);
    expect(guest.peek(K.CINV, 32)).toEqual(vectors);
  });

  it('gives changing entropy', (context) => {
    const guest = new Guest(rom(context));
    const draws = Array.from({ length: 20 }, () => JSON.stringify(guest.call(K.entropy_get)));
    expect(new Set(draws).size).toBeGreaterThan(15);
  });
});
