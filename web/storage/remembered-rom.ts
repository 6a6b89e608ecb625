/** The ROM that the user supplied. Database `asteroid-x16-settings`, store `settings`, key `rom`. */

import { del, get, set } from 'idb-keyval';
import type { NamedFile } from '../../src/drive/memory-store.ts';
import { settings } from './settings-store.ts';

const VERSION = 1;
const KEY = 'rom';

interface StoredRom extends NamedFile {
  version: number;
}

/** Gives nothing where storage is blocked. */
export async function recallRom(): Promise<NamedFile | undefined> {
  try {
    const stored = await get<StoredRom>(KEY, settings);
    return stored?.version === VERSION ? { path: stored.path, data: stored.data } : undefined;
  } catch {
    return undefined;
  }
}

export async function rememberRom({ path, data }: NamedFile): Promise<void> {
  await set(KEY, { version: VERSION, path, data } satisfies StoredRom, settings);
}

export async function forgetRom(): Promise<void> {
  await del(KEY, settings);
}
