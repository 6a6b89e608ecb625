/** Save states, under `[program, time]`. */

import { VersionedStore } from './versioned-store.ts';

export interface SaveState {
  /** In milliseconds since 1970. */
  time: number;
  /** A snapshot file. */
  data: Uint8Array;
  /** A PNG. */
  picture?: Uint8Array;
}

export const saveStates = new VersionedStore<SaveState>('states', 'save states', 1);
