/**
 * The blocks of an SD card as the guest sees them: those that it has written, over the image as it was at the start.
 * Writes also go through to the image, but a snapshot holds only the overlay.
 */
import { checksum } from '../../core/checksum.ts';
import { CommitLog } from '../../core/commit-log.ts';
import { CPU_HZ, type Scheduler } from '../../core/scheduler.ts';
import type { Stateful } from '../../core/state.ts';
import { BLOCK_BYTES, type BlockStore } from './block-store.ts';

/** Each block that is written stays in memory twice over, as it was and as it is. */
const MAX_WRITTEN_MB = 64;
const MAX_WRITTEN_BLOCKS = (MAX_WRITTEN_MB << 20) / BLOCK_BYTES;
/** Writes with no longer pause between them are taken for one save. */
export const LONGEST_PAUSE = CPU_HZ / 4;

export interface BlockOverlayState {
  /** By block number. A block's bytes never change, so snapshots share them. */
  blocks: Record<number, Uint8Array>;
  commits: number;
}

export class BlockOverlay implements Stateful<BlockOverlayState> {
  private state: BlockOverlayState = { blocks: {}, commits: 0 };
  private stateIsShared = false;
  /** Each block of the image that has been overwritten: as it was at the start, and as it is now. */
  private readonly touched = new Map<number, { original: Uint8Array; stored: Uint8Array }>();
  private readonly log = new CommitLog<boolean>();
  private restoredSinceWrite = false;
  /** What the save under way has overwritten in the image, and when it last wrote. */
  private readonly undo = new Map<number, Uint8Array>();
  private lastWrite = 0;
  private hasFailed = false;
  private hasTold = false;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly image: BlockStore,
  ) {}

  read(block: number): Uint8Array {
    return this.state.blocks[block] ?? this.touched.get(block)?.original ?? this.image.read(block);
  }

  /** Keeps `data`. Says whether the block was written. */
  write(block: number, data: Uint8Array): boolean {
    if (this.stateIsShared) this.state = { ...this.state, blocks: { ...this.state.blocks } };
    this.stateIsShared = false;
    const commit = { serial: this.state.commits++, cycle: this.scheduler.now, target: String(block), data };
    const written = this.log.once(commit, () => this.commit(block, data));
    if (written) this.state.blocks[block] = data;
    return written;
  }

  snapshot(): BlockOverlayState {
    this.stateIsShared = true;
    return this.state;
  }

  restore(state: BlockOverlayState): void {
    this.state = state;
    this.stateIsShared = true;
    this.restoredSinceWrite = true;
  }

  private commit(block: number, data: Uint8Array): boolean {
    const { now } = this.scheduler;
    if (this.restoredSinceWrite || now - this.lastWrite > LONGEST_PAUSE) this.undo.clear();
    this.lastWrite = now;
    return !this.hasFailed && this.alignImage() && this.store(block, data);
  }

  /**
   * A file system is only sound as a whole, so before a run that has gone back writes anything new, the image is put
   * back too. A snapshot from another run cannot put back what that run wrote later: if it differs from the image,
   * the card takes no writes.
   */
  private alignImage(): boolean {
    if (!this.restoredSinceWrite) return true;
    for (const [key, data] of Object.entries(this.state.blocks)) {
      const block = Number(key);
      if (!this.touched.has(block) && checksum(data) !== checksum(this.image.read(block))) {
        return this.refuse('has changed since the snapshot was saved');
      }
    }
    for (const [block, { stored }] of this.touched) {
      if (this.read(block) !== stored && !this.store(block, this.read(block))) return false;
    }
    this.restoredSinceWrite = false;
    return true;
  }

  private store(block: number, data: Uint8Array): boolean {
    const known = this.touched.get(block);
    if (!known && this.touched.size >= MAX_WRITTEN_BLOCKS)
      return this.fail(`has had ${MAX_WRITTEN_MB} MB written in one run`);
    const original = known?.original ?? this.image.read(block);
    if (!this.undo.has(block)) this.undo.set(block, known?.stored ?? original);
    this.touched.set(block, { original, stored: data });
    return this.image.write(block, data) || this.fail('could not be written');
  }

  /** The rest of a save that lacks a block would damage the file system, so all of it is taken back. */
  private fail(reason: string): false {
    this.hasFailed = true;
    for (const [block, data] of this.undo) this.image.write(block, data);
    return this.refuse(reason);
  }

  private refuse(reason: string): false {
    if (!this.hasTold) this.image.onReadOnly?.(reason);
    this.hasTold = true;
    return false;
  }
}
