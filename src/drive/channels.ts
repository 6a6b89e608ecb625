/** The drive's open files, by secondary address. A file that is being written reaches the volume when it is closed. */
import type { Stateful } from '../core/state.ts';
import { MAX_FILE_BYTES } from './file-store.ts';
import { listing } from './listing.ts';
import { type FileSpec, hasWildcard, parseSpec } from './names.ts';
import { DosError, Status } from './status.ts';
import type { Volume } from './volume.ts';

const CHANNEL_COUNT = 16;
const LOAD_CHANNEL = 0;
const SAVE_CHANNEL = 1;
const SMALLEST_BUFFER = 256;

export interface Channel {
  /** Where the file goes when it is closed; null if it is only for reading. */
  path: string | null;
  /** The file is the first `size` bytes. */
  data: Uint8Array;
  size: number;
  position: number;
  isChanged: boolean;
}

export type ChannelsState = (Channel | null)[];

export class Channels implements Stateful<ChannelsState> {
  private channels: ChannelsState = Array(CHANNEL_COUNT).fill(null);
  /** The buffers that no snapshot and no store shares. Any other is copied before it is written. */
  private unshared = new WeakSet<Uint8Array>();

  constructor(private readonly volume: Volume) {}

  get(number: number): Channel | null {
    return this.channels[number];
  }

  /** `request` is a listing, or a name with the options `,type,mode`, of which only R, W, A and M matter. */
  open(number: number, request: string): void {
    if (request.startsWith('$') && number !== SAVE_CHANNEL) {
      this.openBytes(number, listing(this.volume, request.slice(1)));
      return;
    }
    const [name, ...options] = request.split(',');
    const given = options.map((option) => option.charAt(0).toUpperCase()).findLast((letter) => /[RWAM]/.test(letter));
    this.openFile(number, parseSpec(name), modeOf(number, given));
  }

  openBytes(number: number, data: Uint8Array, path: string | null = null): Channel {
    const channel = { path, data, size: data.length, position: 0, isChanged: false };
    this.channels[number] = channel;
    return channel;
  }

  write(number: number, byte: number): void {
    const channel = this.channels[number];
    if (!channel) return;
    if (channel.position >= MAX_FILE_BYTES) {
      this.channels[number] = null;
      throw new DosError(Status.full);
    }
    const isFull = channel.position === channel.data.length;
    if (isFull || !this.unshared.has(channel.data)) {
      const buffer = new Uint8Array(isFull ? Math.max(2 * channel.size, SMALLEST_BUFFER) : channel.data.length);
      buffer.set(channel.data);
      channel.data = buffer;
      this.unshared.add(buffer);
    }
    channel.data[channel.position++] = byte;
    channel.size = Math.max(channel.size, channel.position);
    channel.isChanged = true;
  }

  close(number: number): void {
    const channel = this.channels[number];
    this.channels[number] = null;
    if (channel?.path && channel.isChanged) this.volume.write(channel.path, channel.data.slice(0, channel.size));
  }

  closeAll(): void {
    for (let number = 0; number < CHANNEL_COUNT; number++) this.close(number);
  }

  /** Drops every open file, as a loss of power does. What they were to replace stays whole. */
  reset(): void {
    this.channels.fill(null);
  }

  snapshot(): ChannelsState {
    this.unshared = new WeakSet();
    return this.channels.map((channel) => channel && { ...channel });
  }

  restore(state: ChannelsState): void {
    this.channels = state.map((channel) => channel && { ...channel });
  }

  private openFile(number: number, spec: FileSpec, mode: string): void {
    const { volume } = this;
    const file = volume.findFile(spec);
    if (mode === 'W' || (mode === 'M' && !file && !hasWildcard(spec.name))) {
      this.openBytes(number, new Uint8Array(), volume.claim(spec)).isChanged = true;
    } else if (mode === 'R') {
      this.openBytes(number, volume.read(file));
    } else {
      volume.requireWritable(file);
      const channel = this.openBytes(number, volume.read(file), file?.path);
      if (mode === 'A') channel.position = channel.size;
    }
  }
}

/** LOAD's channel always reads and SAVE's always writes, though it may append. */
function modeOf(number: number, given = 'R'): string {
  if (number === LOAD_CHANNEL) return 'R';
  return number === SAVE_CHANNEL && given === 'R' ? 'W' : given;
}
