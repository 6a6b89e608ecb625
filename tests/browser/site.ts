/** The built site, for tests: built once for each state of its sources, and served as a plain static host would. */

import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtOnce } from '../support/built.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const INPUTS = ['web', 'src', 'roms', 'asm', 'rules'];
const CONTENT_TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** The folder of the built site. */
export function builtSite() {
  const vite = join(ROOT, 'node_modules', 'vite', 'bin', 'vite.js');
  return builtOnce('site', INPUTS, (folder) => [vite, 'build', 'web', '--outDir', folder, '--logLevel', 'error']);
}

/** Serves the site under a sub-path with no special headers. `extras` are more files beside it; null removes one. */
export async function hostSite(extras = {}) {
  const base = '/some/where/';
  const site = builtSite();
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const path = decodeURIComponent(pathname.slice(base.length)) || 'index.html';
    const built = existsSync(join(site, path)) ? readFileSync(join(site, path)) : null;
    const body = pathname.startsWith(base) && (path in extras ? extras[path] : built);
    response.writeHead(body ? 200 : 404, {
      'content-type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
    });
    response.end(body || 'not found');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { url: `http://127.0.0.1:${server.address().port}${base}`, server };
}
