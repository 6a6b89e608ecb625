/** A Vite plugin that puts roms/ into the site, and lists its programs as the module `virtual:bundled-programs`. */

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Plugin } from 'vite';

export interface BundledProgram {
  /** Its folder in roms/. */
  name: string;
  title: string;
  /** What drive 8 holds, as paths within that folder. */
  files: string[];
}

const MODULE = 'virtual:bundled-programs';

/** Titles that are more than the folder's name with a capital. */
const TITLES: Record<string, string> = { asteroid: 'Asteroid Commander' };

/** Files for the debugger, which the player need not wait for. */
const SYMBOLS = /\.(lbl|dbg)$/;

export function bundledPrograms(roms: string): Plugin {
  return {
    name: 'bundled-programs',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(listPrograms(roms))};` : undefined),
    generateBundle() {
      for (const path of filesIn(roms)) {
        this.emitFile({ type: 'asset', fileName: `roms/${path}`, source: readFileSync(join(roms, path)) });
      }
    },
    configureServer(server) {
      server.middlewares.use('/roms/', (request, response, next) => {
        const path = filesIn(roms).find((file) => `/${encodeURI(file)}` === request.url);
        if (path) response.end(readFileSync(join(roms, path)));
        else next();
      });
    },
  };
}

/** Every folder that has a PRG. */
function listPrograms(roms: string): BundledProgram[] {
  const names = new Set(filesIn(roms).flatMap((path) => /^([^/]+)\/[^/]+\.prg$/i.exec(path)?.[1] ?? []));
  return [...names].map((name) => ({
    name,
    title: TITLES[name] ?? name[0].toUpperCase() + name.slice(1),
    files: filesIn(join(roms, name)).filter((path) => !SYMBOLS.test(path)),
  }));
}

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}
