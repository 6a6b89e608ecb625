/** Writes the mixer's sound as a WAV file: 16-bit stereo PCM. */
import { SAMPLE_RATE } from './mixer.ts';

const HEADER_SIZE = 44;
const FORMAT_SIZE = 16;
const FORMAT_PCM = 1;
const CHANNELS = 2;
const SAMPLE_SIZE = 2;
const FRAME_SIZE = CHANNELS * SAMPLE_SIZE;

/** The format holds only whole rates. This one is 2.6 parts in a million slow. */
const WAV_RATE = Math.round(SAMPLE_RATE);

/** The format's sizes have 32 bits, which is a little over six hours. */
const LARGEST_DATA = 2 ** 32 - HEADER_SIZE;

/** A WAV file of what `Mixer.drain` returned, one block or many. */
export function encodeWav(sound: Int16Array | readonly Int16Array[]): Uint8Array {
  const blocks = sound instanceof Int16Array ? [sound] : sound;
  const dataSize = blocks.reduce((size, block) => size + block.byteLength, 0);
  if (dataSize > LARGEST_DATA) throw new RangeError('a WAV file holds at most six hours of sound');

  const file = new Uint8Array(HEADER_SIZE + dataSize);
  const view = new DataView(file.buffer);
  let at = 0;
  const text = (characters: string): void => {
    for (const character of characters) file[at++] = character.charCodeAt(0);
  };
  const word = (value: number): void => {
    view.setUint16(at, value, true);
    at += 2;
  };
  const long = (value: number): void => {
    view.setUint32(at, value, true);
    at += 4;
  };

  text('RIFF');
  long(file.length - 8);
  text('WAVEfmt ');
  long(FORMAT_SIZE);
  word(FORMAT_PCM);
  word(CHANNELS);
  long(WAV_RATE);
  long(WAV_RATE * FRAME_SIZE);
  word(FRAME_SIZE);
  word(8 * SAMPLE_SIZE);
  text('data');
  long(dataSize);
  for (const block of blocks) block.forEach(word);
  return file;
}
