/** Decides what to do with files that the user supplies: a ROM is remembered, a save state is loaded, and anything else is run. */

import { checkRom, fileKind } from '../../src/drive/loading/file-kind.ts';
import type { NamedFile } from '../../src/drive/memory-store.ts';
import { isSnapshot } from '../../src/machine/snapshot-file.ts';
import { forgetRom, rememberRom } from '../storage/remembered-rom.ts';
import { inform, warn } from './notices.ts';
import type { Player } from './player.ts';
import type { Choice } from './sources.ts';
import type { ReadFiles } from './user-files.ts';

export class Opener {
  /** A program that was refused for want of the official ROM, and starts when that arrives. */
  waitingForRom?: Choice;

  constructor(private readonly player: Player) {}

  async open(choice: Choice, rom = this.player.selection.rom): Promise<boolean> {
    const waiting = this.waitingForRom;
    const opened = await this.player.open({ choice, rom });
    if (opened && this.waitingForRom === waiting) this.waitingForRom = undefined;
    return opened;
  }

  /** `romOnly` is for files picked as the ROM, which must not be taken for anything else. */
  async openFiles(read: ReadFiles, romOnly = false): Promise<void> {
    try {
      const source = await read();
      // A folder is drive 8, whatever is in it.
      const loose = source.place === '' || romOnly ? source.files : [];
      const state = romOnly ? undefined : loose.find(({ path, data }) => isSnapshot(data) || /\.x16state$/i.test(path));
      if (state) {
        const files = loose.filter((file) => file !== state);
        await this.player.open(files.length > 0 ? { choice: { fetch: async () => ({ ...source, files }) } } : {}, {
          state,
        });
        return;
      }
      const rom = loose.find(({ path, data }) => romOnly || fileKind(path, data) === 'rom');
      const files = source.files.filter((file) => file !== rom);
      const choice = files.length > 0 || !rom ? { fetch: async () => ({ ...source, files }) } : undefined;
      if (rom) await this.useRom(rom, choice);
      else if (choice) await this.open(choice);
    } catch (error) {
      warn('opening', (error as Error).message);
    }
  }

  async forgetRom(): Promise<void> {
    try {
      await forgetRom();
    } catch (error) {
      warn('storage', `The ROM could not be removed from this browser's storage: ${(error as Error).message}`);
    }
    // A reset would cost the user their game, so the machine keeps the ROM that it started with.
    this.player.selection = { ...this.player.selection, rom: undefined };
    this.player.set({});
    inform('page', 'The ROM is forgotten. The built-in firmware takes over at the next reset.');
  }

  private async useRom(rom: NamedFile, choice = this.waitingForRom ?? this.player.selection.choice): Promise<void> {
    checkRom(rom.path, rom.data);
    if (!(await this.open(choice, rom))) return;
    try {
      await rememberRom(rom);
      inform('page', `${rom.path} is now the X16's ROM, and is remembered in this browser.`);
    } catch {
      warn('storage', `${rom.path} is in use, but this browser's storage is full or blocked, so it is not remembered.`);
    }
  }
}
