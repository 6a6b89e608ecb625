/** Input scripts as text: one event a line, `FRAME ACTION ARGUMENTS`. docs/input.md describes the format. */
import { FileError } from '../../core/file-error.ts';
import { hex } from '../../core/text.ts';
import { PAD_COUNT } from '../../devices/joypads.ts';
import {
  CASE_BUTTONS,
  type InputEvent,
  MOUSE_BUTTONS,
  type MouseButton,
  nearestPixel,
  PAD_BUTTONS,
  PICTURE_HEIGHT,
  PICTURE_WIDTH,
  WHEEL_LIMIT,
  wholeNotches,
} from './events.ts';
import { isX16Key, KEY_NUMBERS } from './keys.ts';

export interface TimedEvent {
  /** Counted from the program's first instruction. */
  frame: number;
  event: InputEvent;
}

export const SCRIPT_VERSION = 1;
/** An hour of unbroken mouse movement records 214,000 lines, in 4 MB. */
const MOST_LINES = 500_000;
const MOST_MEGABYTES = 16;

const HEADER = /^\s*#\s*x16 input script, version (\d+)/;
const KEY_CODES = [...KEY_NUMBERS.keys()];
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '\\': '\\', '#': '#' };
const LONGEST_QUOTE = 40;

class LineError extends Error {}

const quote = (word: string): string =>
  JSON.stringify(word.length > LONGEST_QUOTE ? `${word.slice(0, LONGEST_QUOTE)}...` : word);

/** The words after the action, taken one at a time. */
class Words {
  private readonly words: string[];

  constructor(text: string) {
    this.words = text.replace(/#.*/s, '').split(/\s+/).filter(Boolean);
  }

  get more(): boolean {
    return this.words.length > 0;
  }

  integer(what: string, lowest: number, highest: number): number {
    const word = this.take(what);
    const value = /^[+-]?\d+$/.test(word) ? Number(word) : Number.NaN;
    if (value >= lowest && value <= highest) return value;
    throw new LineError(`${what} must be a whole number from ${lowest} to ${highest}, not ${quote(word)}`);
  }

  choice<Name extends string>(what: string, names: readonly Name[], hint = names.join(', ')): Name {
    const word = this.take(what);
    const name = names.find((candidate) => candidate.toLowerCase() === word.toLowerCase());
    if (name) return name;
    throw new LineError(`${quote(word)} is not ${what} (${hint})`);
  }

  end(): void {
    if (this.more) throw new LineError(`unexpected ${quote(this.words[0])} at the end`);
  }

  private take(what: string): string {
    const word = this.words.shift();
    if (word === undefined) throw new LineError(`${what} is missing`);
    return word;
  }
}

/** The pointer may leave the picture, by up to the picture's own size. */
const coordinate = (words: Words, name: string, size: number): number => words.integer(name, -size, 2 * size);
const move = (words: Words): InputEvent => ({
  type: 'move',
  x: coordinate(words, 'x', PICTURE_WIDTH),
  y: coordinate(words, 'y', PICTURE_HEIGHT),
});
const button = (words: Words): MouseButton => (words.more ? words.choice('a mouse button', MOUSE_BUTTONS) : 'left');
const key = (words: Words): string =>
  words.choice('a key', KEY_CODES, 'use names such as KeyA, Digit1, Enter, ArrowUp');
const tap = (event: { type: 'key'; code: string } | { type: 'button'; button: MouseButton }): InputEvent[] => [
  { ...event, down: true },
  { ...event, down: false },
];

function padEvent(words: Words): InputEvent {
  const pad = words.integer('the pad', 1, PAD_COUNT);
  const action = words.choice('a pad action', ['down', 'up', 'plug', 'unplug']);
  if (action === 'plug' || action === 'unplug') return { type: 'plug', pad, connected: action === 'plug' };
  return { type: 'pad', pad, button: words.choice('a pad button', PAD_BUTTONS), down: action === 'down' };
}

const ACTIONS: Readonly<Record<string, (words: Words) => InputEvent[]>> = {
  move: (words) => [move(words)],
  click: (words) => [...(words.more ? [move(words)] : []), ...tap({ type: 'button', button: button(words) })],
  down: (words) => [{ type: 'button', button: button(words), down: true }],
  up: (words) => [{ type: 'button', button: button(words), down: false }],
  wheel: (words) => [{ type: 'wheel', delta: words.integer('the number of notches', -WHEEL_LIMIT, WHEEL_LIMIT) }],
  key: (words) => tap({ type: 'key', code: key(words) }),
  keydown: (words) => [{ type: 'key', code: key(words), down: true }],
  keyup: (words) => [{ type: 'key', code: key(words), down: false }],
  pad: (words) => [padEvent(words)],
  press: (words) => [{ type: 'press', button: words.choice('a button on the case', CASE_BUTTONS) }],
  release: () => [{ type: 'release' }],
};
const ACTION_NAMES = [...Object.keys(ACTIONS), 'type'];

/** BASIC is full of `#`, so in text a comment needs space on both sides of it, or must follow a final `\n`. */
function parseText(rest: string): string {
  const written = rest.replace(/(?<=\s)#(\s.*)?$|(?<=\\n\s{1,80})#.*/s, '').trim();
  if (written === '') throw new LineError('the text to type is missing');
  return written.replace(/\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|(.))/gs, (whole, byte, unit, letter) =>
    letter ? (ESCAPES[letter] ?? whole) : String.fromCharCode(Number.parseInt(byte ?? unit, 16)),
  );
}

function parseLine(line: string): TimedEvent[] {
  const [, head, rest] = /^\s*([^\s#]*\s*[^\s#]*)(.*)$/s.exec(line) ?? ['', '', ''];
  const start = new Words(head);
  if (!start.more) return [];
  const frame = start.integer('the frame', 0, 2 ** 31 - 1);
  const action = start.choice('an action', ACTION_NAMES);
  if (action === 'type') return [{ frame, event: { type: 'text', text: parseText(rest) } }];
  const words = new Words(rest);
  const events = ACTIONS[action](words);
  words.end();
  return events.map((event) => ({ frame, event }));
}

/** Reads a script, given as `decodeText` returns it. The events come back in order of frame, and then of line. */
export function parseInputScript(name: string, text: string): TimedEvent[] {
  const lines = text.split('\n', MOST_LINES + 2);
  if (text.length > MOST_MEGABYTES * 2 ** 20 || lines.length > MOST_LINES + 1) {
    throw new FileError(name, `an input script is at most ${MOST_LINES} lines and ${MOST_MEGABYTES} MB`);
  }
  const version = Number(HEADER.exec(text)?.[1] ?? SCRIPT_VERSION);
  if (version > SCRIPT_VERSION) throw new FileError(name, `input script version ${version} needs a newer release`);
  const events = lines.flatMap((line, index) => {
    try {
      return parseLine(line);
    } catch (error) {
      throw error instanceof LineError ? new FileError(name, `line ${index + 1}: ${error.message}`) : error;
    }
  });
  return events.sort((a, b) => a.frame - b.frame);
}

function formatText(text: string): string {
  return text.replace(/^ | $|[\\#\p{Cc}]|[^\S ]/gu, (character) => {
    const letter = Object.keys(ESCAPES).find((name) => ESCAPES[name] === character);
    const code = character.charCodeAt(0);
    return `\\${letter ?? (code > 0xff ? `u${hex(code, 4)}` : `x${hex(code, 2)}`)}`;
  });
}

/** An event as the machine takes it, or undefined for one that it ignores. */
function formatEvent(event: InputEvent): string | undefined {
  switch (event.type) {
    case 'move':
      return `move ${nearestPixel(event.x, PICTURE_WIDTH)} ${nearestPixel(event.y, PICTURE_HEIGHT)}`;
    case 'button':
      return `${event.down ? 'down' : 'up'} ${event.button}`;
    case 'wheel':
      return `wheel ${wholeNotches(event.delta)}`;
    case 'key':
      return isX16Key(event.code) ? `${event.down ? 'keydown' : 'keyup'} ${event.code}` : undefined;
    case 'text':
      return event.text === '' ? undefined : `type ${formatText(event.text)}`;
    case 'pad':
      return `pad ${event.pad} ${event.down ? 'down' : 'up'} ${event.button}`;
    case 'plug':
      return `pad ${event.pad} ${event.connected ? 'plug' : 'unplug'}`;
    case 'press':
      return `press ${event.button}`;
    case 'release':
      return 'release';
  }
}

/** Writes a recording as a script. */
export function formatInputScript(events: readonly TimedEvent[]): string {
  const lines = events.flatMap(({ frame, event }) => {
    const action = formatEvent(event);
    return action ? [`${frame} ${action}\n`] : [];
  });
  return `# x16 input script, version ${SCRIPT_VERSION}\n${lines.join('')}`;
}
