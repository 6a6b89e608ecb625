/** What the page can ask of the worker, through Comlink. */

import { transfer } from 'comlink';
import { SeveralProgramsError } from '../../src/drive/loading/main-file.ts';
import { isOwnFirmware } from '../../src/machine/firmware.ts';
import type { InputEvent } from '../../src/machine/input/events.ts';
import { SAMPLE_RATE } from '../../src/machine/mixer.ts';
import { ChangedCard } from '../storage/card-changes.ts';
import type { Emit, LoadSaved, Opening, Pace, Readings, Setup } from './messages.ts';
import { openPersistently } from './persistent-program.ts';
import { Runner } from './runner.ts';
import { Session } from './session.ts';

export class Emulator {
  private readonly runner: Runner;

  constructor(private readonly emit: Emit) {
    this.runner = new Runner(emit);
  }

  /**
   * Boots a new machine, which takes the place of the last one, stopped, only if the answer is `running`.
   * Throws a `FileError` for a file that cannot be run.
   */
  async open({ source, rom, ramKb }: Setup, loadSaved: LoadSaved): Promise<Opening> {
    let session: Session;
    try {
      const opened = await openPersistently(source, loadSaved, (programId, change) =>
        this.emit({ event: 'saved', programId, change }),
      );
      session = new Session(opened, rom.data, ramKb);
    } catch (error) {
      if (error instanceof SeveralProgramsError) return { kind: 'choice', paths: error.choices };
      throw error;
    }

    const { program, id } = session.opened;
    if (program.sdCard && isOwnFirmware(rom.data)) {
      return {
        kind: 'needs-rom',
        message: `${program.name} is an SD card image, which only the official ROM can read.`,
      };
    }
    const stop = session.boot();
    if (stop?.kind === 'unsupported') return { kind: 'needs-rom', message: `${program.name}: ${stop.message}` };
    this.runner.adopt(session);
    const hasStarted = session.machine.launcher.start !== undefined;
    return { kind: 'running', name: program.name, programId: id, hasStarted, stop };
  }

  input(event: InputEvent): void {
    this.runner.session?.input(event);
  }

  setPace(pace: Pace): void {
    this.runner.setPace(pace);
  }

  /** Takes back the pixels of a frame. */
  recycle(pixels: ArrayBuffer): void {
    this.runner.recycle(pixels);
  }

  /** Takes the port to post sound to, and gives its sample rate. */
  connectSound(port: MessagePort): number {
    this.runner.soundPort = port;
    return SAMPLE_RATE;
  }

  setListening(listening: boolean): void {
    this.runner.setListening(listening);
  }

  readings(): Readings {
    return this.runner.readings;
  }

  /** The SD card image in use with the saved file `path` applied, if that holds changes to this image. */
  cardImage(path: string, changes: Uint8Array): Uint8Array | undefined {
    const card = this.runner.session?.opened.card;
    if (!card || !path.startsWith(card.changesPath)) return undefined;
    const image = new ChangedCard(card.store.image, changes).changedImage();
    return transfer(image, [image.buffer]);
  }
}
