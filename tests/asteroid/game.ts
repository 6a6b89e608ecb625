/** Drives Asteroid Commander on the emulator: by mouse and keys as a player does, or by calling its routines. */
import { readdirSync, readFileSync } from 'node:fs';
import { BANK } from '../../src/colony/index.ts';
import { BUILD_BUTTON, CLOSEUP, NAV, SCREEN, ZOOM_BUTTON } from '../../src/colony/screen-plan.ts';
import { loadProgram } from '../../src/drive/loading/load-program.ts';
import type { MouseButton } from '../../src/machine/input/events.ts';
import { Machine } from '../../src/machine/machine.ts';

const ROMS = new URL('../../roms/', import.meta.url);
const readRoms = (path: string) => new Uint8Array(readFileSync(new URL(path, ROMS)));

export const FRAME_CYCLES = 134_400;
export const NO_DESIGN = 0xff;
export const [HEADQUARTERS, POWER_PLANT, GREENHOUSE, HABITAT, MINE] = [0, 1, 2, 3, 4];

/** A pixel of the game's 256 x 192 screen. */
export type Point = readonly [x: number, y: number];

/** `direction` is 0-7, anticlockwise from the right. */
export const arrow = (direction: number): Point => [
  Math.floor(NAV.X + 15 * Math.cos((direction * Math.PI) / 4)),
  Math.floor(NAV.Y - 15 * Math.sin((direction * Math.PI) / 4)),
];
export const ZOOM_IN: Point = [ZOOM_BUTTON.X + 7, ZOOM_BUTTON.IN_Y + 7];
export const ZOOM_OUT: Point = [ZOOM_BUTTON.X + 7, ZOOM_BUTTON.OUT_Y + 7];
export const BUILD: Point = [BUILD_BUTTON.X + 20, BUILD_BUTTON.Y + 5];
export const menuRow = (row: number): Point => [CLOSEUP.X + 50, CLOSEUP.Y + 18 + 12 * row];

const [PICTURE_LEFT, PICTURE_TOP, PICTURE_WIDTH] = [64, 48, 640];
const [VERA_IEN, VERA_ISR] = [6, 7];
const PATIENCE = 600 * FRAME_CYCLES;

/** Exported labels come first in the file, so the first of a name wins. */
const LABELS = new Map(
  [...readFileSync(new URL('asteroid/ASTEROID.lbl', ROMS), 'utf8').matchAll(/^al (\w+) \.(\S+)/gm)]
    .map(([, address, name]) => [name, Number.parseInt(address, 16)] as const)
    .reverse(),
);

export interface GameOptions {
  /** Our firmware, unless given. */
  rom?: Uint8Array;
  /** In place of the built files of the same names. Undefined takes a file away. */
  files?: ReadonlyMap<string, Uint8Array | undefined>;
}

export class Game {
  readonly machine: Machine;

  /** Power-on memory is noise, so that a variable that is never set shows. */
  constructor({ rom = readRoms('firmware/firmware.bin'), files = new Map() }: GameOptions = {}) {
    const names = new Set([...readdirSync(new URL('asteroid/', ROMS)), ...files.keys()]);
    const given = [...names].flatMap((path) => {
      const data = files.has(path) ? files.get(path) : readRoms(`asteroid/${path}`);
      return data ? [{ path, data }] : [];
    });
    this.machine = new Machine({ rom, program: loadProgram(given), seed: 1 });
  }

  /** A game that has just shown its first picture. */
  static start(options?: GameOptions): Game {
    const game = new Game(options);
    game.runTo('main_loop');
    game.settle();
    return game;
  }

  get now(): number {
    return this.machine.scheduler.now;
  }

  address(label: string): number {
    const address = LABELS.get(label);
    if (address === undefined) throw new Error(`the game has no label ${label}`);
    return address;
  }

  /** A byte of low RAM. */
  get(label: string, offset = 0): number {
    return this.machine.bus.peek(this.address(label) + offset);
  }

  set(label: string, value: number, offset = 0): void {
    this.machine.bus.poke(this.address(label) + offset, value);
  }

  bytes(label: string, count: number): number[] {
    return Array.from({ length: count }, (_, offset) => this.get(label, offset));
  }

  /** A byte of one of the per-cell tables. */
  cell(table: keyof typeof BANK, site: number, cell: number): number {
    return this.machine.bus.peek(0xa000 + 64 * site + cell, BANK[table]);
  }

  setCell(table: keyof typeof BANK, site: number, cell: number, value: number): void {
    this.machine.bus.poke(0xa000 + 64 * site + cell, value, BANK[table]);
  }

  frames(count: number): void {
    for (let frame = 0; frame < count; frame++) {
      const stop = this.machine.runFrame();
      if (stop) throw new Error(`the game stopped: ${JSON.stringify(stop)}`);
    }
  }

  /** Runs until the last move is on the screen. */
  settle(): void {
    for (let waited = 0; this.get('view_moving'); waited++) {
      if (waited > 60) throw new Error('the views were never finished');
      this.frames(1);
    }
    this.frames(2);
  }

  /** Calls back each time the program reaches a label in low RAM. Returns a function that stops that. */
  watch(label: string, execute: () => void): () => void {
    const address = this.address(label);
    return this.machine.probes.attach({ from: address, to: address, execute });
  }

  /** Runs until the program next reaches a label in low RAM, and returns the cycles that took. */
  runTo(label: string): number {
    const start = this.now;
    const detach = this.watch(label, () => this.now > start && this.machine.probes.stop());
    let stop = this.machine.runUntil(start + PATIENCE);
    if (stop?.kind === 'started') stop = this.machine.runUntil(start + PATIENCE);
    detach();
    if (stop?.kind !== 'probe') throw new Error(`the game did not reach ${label}: ${JSON.stringify(stop)}`);
    return this.now - start;
  }

  /** Calls a routine in low RAM as a task would, between two others. Returns its cycles. */
  call(label: string, registers: { a?: number; x?: number; y?: number } = {}): number {
    const { cpu, bus } = this.machine;
    const loop = this.address('main_loop');
    if (cpu.pc !== loop) this.runTo('main_loop');
    for (const byte of [(loop - 1) >> 8, (loop - 1) & 255]) bus.poke(0x100 + cpu.sp--, byte);
    this.set('more_urgent', 0);
    Object.assign(cpu, registers, { pc: this.address(label) });
    return this.runTo('main_loop');
  }

  /** Stops the VSYNC interrupt, with nothing left to do, so that a routine can be timed or looked at alone. */
  freeze(): void {
    do this.runTo('main_loop');
    while (this.get('FLAG'));
    this.call('present_sprites');
    this.machine.vera.write(VERA_IEN, 0);
    this.machine.vera.write(VERA_ISR, 0xff);
  }

  /** Centres a site at a zoom and a roll. The drawing is still to do. */
  look(site: number, zoom = 0, roll = 0): number {
    this.set('view_site', site);
    this.set('view_zoom', zoom);
    this.set('view_roll', roll);
    return this.call('load_site_list') + this.call('view_redraw');
  }

  /** Puts a building down without asking the rules. */
  place(design: number, site: number): void {
    this.call('site_build', { a: design, x: site });
  }

  moveTo([x, y]: Point): void {
    this.machine.input({ type: 'move', x: PICTURE_LEFT + 2 * x, y: PICTURE_TOP + 2 * y });
  }

  button(down: boolean, button: MouseButton = 'left'): void {
    this.machine.input({ type: 'button', button, down });
  }

  /** Clicks, and waits for the result. */
  click(point: Point, button: MouseButton = 'left'): void {
    this.moveTo(point);
    this.button(true, button);
    this.button(false, button);
    this.frames(8);
    this.settle();
  }

  /** Presses a key by its `KeyboardEvent.code`, and waits for the result. */
  press(code: string): void {
    for (const down of [true, false]) this.machine.input({ type: 'key', code, down });
    this.frames(6);
    this.settle();
  }

  /** The last frame, as $RGB for each of the 256 x 192 pixels. */
  screen(): Uint16Array {
    const { picture } = this.machine.vera;
    return Uint16Array.from({ length: SCREEN.WIDTH * SCREEN.HEIGHT }, (_, index) => {
      const [x, y] = [index % SCREEN.WIDTH, Math.floor(index / SCREEN.WIDTH)];
      const at = 4 * ((PICTURE_TOP + 2 * y + 1) * PICTURE_WIDTH + PICTURE_LEFT + 2 * x + 1);
      return ((picture[at] >> 4) << 8) | (picture[at + 1] & 0xf0) | (picture[at + 2] >> 4);
    });
  }

  /** Collects each line of text as the game draws it as a paragraph or sends it to the ticker. */
  messages(): string[] {
    const lines: string[] = [];
    const note = () => lines.push(String.fromCharCode(...this.bytes('line', this.get('line_length'))));
    for (const label of ['text_paragraph', 'ticker_say']) this.watch(label, note);
    return lines;
  }
}
