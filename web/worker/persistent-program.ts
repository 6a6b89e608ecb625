/** Makes a `Program` of a source, with what it saved before put back and what it saves now reported. */

import { type FileChange, NO_DATE } from '../../src/drive/file-store.ts';
import { loadProgram, readProgram } from '../../src/drive/loading/load-program.ts';
import { mountImage } from '../../src/drive/loading/sd-image.ts';
import { MemoryStore } from '../../src/drive/memory-store.ts';
import type { Program } from '../../src/drive/program.ts';
import { ChangedCard, changesPathFor } from '../storage/card-changes.ts';
import type { LoadSaved, Setup, Source } from './messages.ts';
import { fetchNowFrom, ServedStore, StaticHostStore } from './served-store.ts';

/** The name under which files saved at the prompt are kept. */
const NO_PROGRAM = 'No program';

/** A card's changes are saved once its writes have paused for this long, when its file system should be whole. */
const CARD_QUIET_MS = 500;

export interface PersistentProgram {
  program: Program;
  /** The program before any edits to its sources. */
  unpatched: Program;
  /** The key of its saved files. */
  id: string;
  card?: { store: ChangedCard; changesPath: string };
  /** Reports what is still being held back. */
  flush(): void;
}

/** The host's wall-clock time, as the X16 counts it: with no time zone. */
export function localTime(): number {
  const now = new Date();
  return now.getTime() - now.getTimezoneOffset() * 60_000;
}

export async function openPersistently(
  { source, patch }: Setup,
  loadSaved: LoadSaved,
  save: (id: string, change: FileChange) => void,
): Promise<PersistentProgram> {
  const found: Program<MemoryStore> = source.files
    ? loadProgram(source.files, { main: source.start })
    : { name: NO_PROGRAM, files: new MemoryStore() };
  const { name } = found;
  const [main, ...others] = patch?.outputs ?? [];
  const outputs = main ? [{ ...main, path: name }, ...others] : [];
  const bytes = main?.data ?? found.files.read(name);
  const id = source.place ? `${source.place}/${name}` : name;
  const saved = await loadSaved(id);

  const files = driveFor(source, found);
  files.restore(outputs.map((output) => ({ kind: 'file', ...output, modified: NO_DATE })));
  files.restore(saved);
  files.onChange = (change) => save(id, change);
  // A cartridge's NVRAM is among the saved files, so the program is read again now that they are in place.
  const program = bytes ? readProgram(name, bytes, files) : { name, files };
  const image = source.card?.data ?? (program.sdCard && bytes);
  if (!image) return { program, unpatched: found, id, flush: () => {} };

  const changesPath = changesPathFor(image);
  const store = new ChangedCard(image, files.read(changesPath));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = () => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    save(id, { kind: 'file', path: changesPath, data: store.changes(), modified: localTime() });
  };
  store.onWrite = () => {
    clearTimeout(timer);
    timer = setTimeout(flush, CARD_QUIET_MS);
  };
  return {
    program: { ...program, sdCard: mountImage(source.card?.path ?? name, store) },
    unpatched: found,
    id,
    card: { store, changesPath },
    flush,
  };
}

/** A zip brings its own files. A PRG or cartridge fetched by address finds its data beside it. */
function driveFor({ driveUrl, folderUrl, files }: Source, found: Program<MemoryStore>): MemoryStore | ServedStore {
  if (driveUrl) return new ServedStore(fetchNowFrom(driveUrl));
  if (!folderUrl || files?.[0].path !== found.name) return found.files;
  // Many hosts answer an unknown address with a page, which would pass for data.
  const store = new StaticHostStore(fetchNowFrom(folderUrl, { refusesPages: true }));
  store.restore(found.files.files().map((file) => ({ kind: 'file', ...file, modified: NO_DATE })));
  return store;
}
