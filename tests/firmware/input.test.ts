import { expect, it } from 'vitest';
import { underBothFirmwares } from '../support/guest.ts';
import { bytes, DATA, Guest, K, OWN_ROM, word } from './kernal-guest.ts';

const SPRITE_0 = 0x1fc00;

function typed(guest: Guest, ...chords: string[]) {
  for (const chord of chords) guest.press(...chord.split('+'));
  const { x: count } = guest.call(K.kbdbuf_peek);
  return Array.from({ length: count }, () => guest.call(K.GETIN).a);
}

function mouse(guest: Guest) {
  const { a, x } = guest.call(K.mouse_get, { x: K.r0 });
  return { x: guest.r(0), y: guest.r(1), buttons: a, wheel: x };
}

underBothFirmwares((rom) => {
  it('translates keys to PETSCII', (context) => {
    const keys = ['KeyA', 'ShiftLeft+KeyA', 'AltLeft+KeyA', 'ControlLeft+Digit3', 'ShiftRight+Home', 'F2', 'Numpad7'];
    expect(typed(new Guest(rom(context)), ...keys)).toEqual([0x41, 0xc1, 0xb0, 0x1c, 0x93, 0x89, 0x37]);
  });

  it('translates keys to ISO, with dead keys and Caps Lock', (context) => {
    const guest = new Guest(rom(context));
    guest.print('\x0f');
    expect(typed(guest, 'KeyA', 'AltLeft+KeyS', 'AltRight+KeyU', 'KeyO')).toEqual(bytes('aßö'));
    expect(typed(guest, 'AltLeft+Backquote', 'KeyX', 'CapsLock', 'KeyA', 'Digit1')).toEqual(bytes('`xA1'));
  });

  it('uses a layout that a program has changed in bank 0', (context) => {
    const guest = new Guest(rom(context));
    const KEY_Z = 0x2e;
    const table = Array.from({ length: 11 }, (_, i) => 0xa000 + 128 * i).find((at) => guest.peek(at, 1, 0)[0] === 0);
    guest.poke(Number(table) + KEY_Z, bytes('Y'), 0);
    expect(typed(guest, 'KeyZ')).toEqual(bytes('Y'));
  });

  it('queues ten characters', (context) => {
    const guest = new Guest(rom(context));
    for (const a of bytes('ABCDEFGHIJKL')) guest.call(K.kbdbuf_put, { a });
    expect(typed(guest)).toEqual(bytes('ABCDEFGHIJ'));
    expect(guest.call(K.GETIN)).toMatchObject({ a: 0, zero: true });
  });

  it('reports the modifiers and the STOP key', (context) => {
    const guest = new Guest(rom(context));
    expect(guest.call(K.STOP).zero).toBe(false);
    guest.key('ControlRight', true);
    expect(guest.call(K.kbdbuf_get_modifiers).a).toBe(4);
    guest.press('KeyC');
    expect(guest.call(K.STOP).zero).toBe(true);
  });

  it('passes key numbers through the hook, which can drop them', (context) => {
    const guest = new Guest(rom(context));
    guest.poke(K.KEYHDL, word(guest.assemble(`sta ${DATA}\ncmp #$1F\nbne keep\nlda #0\nkeep: rts`)));
    expect(typed(guest, 'KeyA', 'KeyS')).toEqual(bytes('S'));
    expect(guest.peek(DATA)).toEqual([0xa0]);
  });

  it('reads the keyboard as joystick 0, and the pads', (context) => {
    const guest = new Guest(rom(context));
    guest.key('KeyX', true);
    guest.key('ArrowLeft', true);
    guest.machine.input({ type: 'pad', pad: 2, button: 'Start', down: true });
    guest.machine.input({ type: 'pad', pad: 2, button: 'L', down: true });
    guest.wait();
    expect(guest.call(K.joystick_get, { a: 0 })).toMatchObject({ a: 0xfd, x: 0x7f, y: 0 });
    expect(guest.call(K.joystick_get, { a: 2 })).toMatchObject({ a: 0xef, x: 0xdf, y: 0 });
    expect(guest.call(K.joystick_get, { a: 4 })).toMatchObject({ a: 0xff, x: 0xff, y: 0xff });
    guest.key('KeyX', false);
    expect(guest.call(K.joystick_get, { a: 0 }).x).toBe(0xff);
  });

  it.for([
    [0, 80, 60, 1],
    [3, 40, 30, 2],
  ])('follows the mouse with sprite 0 in screen mode %i', ([mode, x, y, scale], context) => {
    const guest = new Guest(rom(context));
    guest.call(K.screen_mode, { a: mode });
    guest.call(K.mouse_config, { a: 1, x, y });
    expect(mouse(guest)).toMatchObject({ x: x * 4 - 1, y: y * 4 - 1 });
    guest.machine.input({ type: 'move', x: 600, y: 20 });
    guest.machine.input({ type: 'button', button: 'right', down: true });
    guest.machine.input({ type: 'wheel', delta: -2 });
    guest.wait(20);
    expect(mouse(guest)).toEqual({ x: 600 / scale, y: 20 / scale, buttons: 2, wheel: 0xfe });
    expect(mouse(guest).wheel).toBe(0);
    expect(guest.vram(SPRITE_0, 8)).toEqual([0x80, 0x89, ...word(600 / scale), ...word(20 / scale), 0x0c, 0x50]);
    guest.call(K.mouse_config, { a: 0 });
    expect(guest.vram(SPRITE_0 + 6, 1)).toEqual([0]);
  });

  it('places the pointer, with an offset', (context) => {
    const guest = new Guest(rom(context));
    guest.call(K.mouse_config, { a: 1, x: 40, y: 30 });
    guest.call(K.extapi, { a: K.EXTAPI_MOUSE_SPRITE_OFFSET, r: [-8, -4] });
    guest.call(K.extapi, { a: K.EXTAPI_MOUSE_SET_POSITION, x: K.r0, r: [100, 50] });
    expect(mouse(guest)).toMatchObject({ x: 100, y: 50 });
    expect(guest.vram(SPRITE_0 + 2, 4)).toEqual([92, 0, 46, 0]);
  });
});

it("our IRQ ignores decimal mode left on by a handler, and keeps VERA's state and the RAM bank", () => {
  const guest = new Guest(OWN_ROM);
  const [low, high] = guest.peek(K.CINV, 2);
  guest.poke(K.CINV, word(guest.assemble(`sed\njmp ${low | (high << 8)}`)));
  guest.call(K.mouse_config, { a: 1, x: 80, y: 60 });
  guest.call(K.extapi, { a: K.EXTAPI_BLINK_ENABLE, x: 0 });
  guest.seek(0x12345);
  const CACHE_WRITES = 0x40;
  guest.store([0, 7], [0x9f25, 2 << 1], [0x9f29, CACHE_WRITES]);
  guest.machine.input({ type: 'move', x: 27, y: 459 });
  guest.wait(25);
  expect(mouse(guest)).toMatchObject({ x: 27, y: 459 });
  expect(guest.vram(SPRITE_0 + 2, 4)).toEqual([...word(27), ...word(459)]);
  expect([0, 0x9f20, 0x9f21, 0x9f22, 0x9f25, 0x9f29].flatMap((at) => guest.peek(at))).toEqual([
    7,
    0x45,
    0x23,
    0x11,
    4,
    CACHE_WRITES,
  ]);
});
