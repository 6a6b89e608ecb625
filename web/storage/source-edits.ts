/** The sources that were changed in the debugger, each whole, under `[program, path]`. */

import { VersionedStore } from './versioned-store.ts';

export const sourceEdits = new VersionedStore<{ path: string; text: string }>('edits', 'edited sources', 1);
