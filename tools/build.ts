/** Builds the `x16` command and the library into dist/, and the static site into dist/site. roms/ must be current. */

import { chmodSync } from 'node:fs';
import { build } from 'vite';

await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist',
    rollupOptions: { input: { cli: 'src/cli/main.ts' } },
  },
});
chmodSync('dist/cli.js', 0o755);

await build({ root: 'web', logLevel: 'warn' });
