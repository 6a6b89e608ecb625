import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { onTestFinished, vi } from 'vitest';

/** Makes one of node:fs's calls fail for the rest of the test. */
export function fillDisk(call) {
  const mock = vi.spyOn(fs, call).mockImplementation(() => {
    throw Object.assign(new Error(), { code: 'ENOSPC' });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    mock.mockRestore();
    syncBuiltinESMExports();
  });
}
