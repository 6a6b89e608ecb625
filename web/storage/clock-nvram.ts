/** The clock chip's 64 bytes, which a battery keeps on a real X16. Where storage is blocked, they start as zeros. */

import { get, update } from 'idb-keyval';
import { settings } from './settings-store.ts';

const VERSION = 1;
const KEY = 'nvram';

interface StoredNvram {
  version: number;
  data: Uint8Array;
}

export async function recallClockNvram(): Promise<Uint8Array | undefined> {
  try {
    const stored = await get<StoredNvram>(KEY, settings);
    return stored?.version === VERSION ? stored.data : undefined;
  } catch {
    return undefined;
  }
}

/** A record of a later version is left alone. */
export async function rememberClockNvram(data: Uint8Array): Promise<void> {
  try {
    await update<StoredNvram>(
      KEY,
      (old) => (old && old.version > VERSION ? old : { version: VERSION, data }),
      settings,
    );
  } catch {
    // The machine in use still has them.
  }
}
