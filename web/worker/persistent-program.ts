/** Makes a `Program` of a source, with what it saved before put back and what it saves now reported. */

import { type FileChange, NO_DATE } from '../../src/drive/file-store.ts';
import { loadProgram, readProgram } from '../../src/drive/loading/load-program.ts';
import { mountImage } from '../../src/drive/loading/sd-image.ts';
import { MemoryStore } from '../../src/drive/memory-store.ts';
import type { Program } from '../../src/drive/program.ts';
import { ChangedCard, changesPathFor } from '../storage/card-changes.ts';
import { CardSaver } from './card-saver.ts';
import { localTime } from './local-time.ts';
import type { LoadSaved, Setup, Source } from './messages.ts';
import { fetchNowFrom, ServedStore, StaticHostStore } from './served-store.ts';

/** The name under which files saved at the prompt are kept. */
const NO_PROGRAM = 'No program';

export interface Saves {
  load: LoadSaved;
  save(programId: string, change: FileChange): void;
}

export interface PersistentProgram {
  program: Program;
  /** The program before any edits to its sources. */
  unpatched: Program;
  /** The key of its saved files. */
  id: string;
  card?: { name: string; store: ChangedCard; changesPath: string; saver: CardSaver };
}

export async function openPersistently({ source, patch }: Setup, { load, save }: Saves): Promise<PersistentProgram> {
  const found: Program<MemoryStore> = source.files
    ? loadProgram(source.files, { main: source.start })
    : { name: NO_PROGRAM, files: new MemoryStore() };
  const { name } = found;
  const [main, ...others] = patch?.outputs ?? [];
  const outputs = main ? [{ ...main, path: name }, ...others] : [];
  const bytes = main?.data ?? found.files.read(name);
  const id = source.place ? `${source.place}/${name}` : name;
  const saved = await load(id);

  const files = driveFor(source, found);
  files.restore(outputs.map((output) => ({ kind: 'file', ...output, modified: NO_DATE })));
  const ownFiles = files instanceof MemoryStore ? new MemoryStore(files.files()) : undefined;
  files.restore(saved);
  files.onChange = (change) => save(id, change);
  // A cartridge's NVRAM is among the saved files, so the program is read again now that they are in place.
  const program = bytes ? readProgram(name, bytes, files) : { name, files };
  const image = source.card?.data ?? (program.sdCard && bytes);
  if (!image) return { program: { ...program, ownFiles }, unpatched: found, id };

  const changesPath = changesPathFor(image);
  const store = new ChangedCard(image, files.read(changesPath));
  const saver = new CardSaver(store, (data) =>
    save(id, { kind: 'file', path: changesPath, data, modified: localTime() }),
  );
  const card = { name: source.card?.path ?? name, store, changesPath, saver };
  return { program: { ...program, sdCard: mountImage(card.name, store) }, unpatched: found, id, card };
}

/** A zip brings its own files. A PRG or cartridge fetched by address finds its data beside it. */
function driveFor({ driveUrl, folderUrl, files }: Source, found: Program<MemoryStore>): MemoryStore | ServedStore {
  if (driveUrl) return new ServedStore(fetchNowFrom(driveUrl, { isX16Play: true }));
  if (!folderUrl || files?.[0].path !== found.name) return found.files;
  const store = new StaticHostStore(fetchNowFrom(folderUrl));
  store.restore(found.files.files().map((file) => ({ kind: 'file', ...file, modified: NO_DATE })));
  return store;
}
