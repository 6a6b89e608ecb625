/** The built site, for tests: built once for each state of its sources, and served as a plain static host would. */

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const BUILDS = join(ROOT, 'dist', 'test-sites');
const INPUTS = ['web', 'src', 'roms', 'asm'];
const CONTENT_TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

function fingerprint() {
  const hash = createHash('sha256');
  for (const input of INPUTS) {
    for (const path of readdirSync(join(ROOT, input), { recursive: true, encoding: 'utf8' }).sort()) {
      const { mtimeMs, size } = statSync(join(ROOT, input, path));
      hash.update(`${input} ${path} ${mtimeMs} ${size}\n`);
    }
  }
  return hash.digest('hex').slice(0, 16);
}

/** The folder of the built site. Test files that run at once may each build it; the first to finish wins. */
export function builtSite() {
  const site = join(BUILDS, `site-${fingerprint()}`);
  if (existsSync(site)) return site;
  mkdirSync(BUILDS, { recursive: true });
  const draft = mkdtempSync(join(BUILDS, 'draft-'));
  const vite = join(ROOT, 'node_modules', 'vite', 'bin', 'vite.js');
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, [vite, 'build', 'web', '--outDir', draft, '--logLevel', 'error'], { cwd: ROOT, env });
  if (existsSync(site)) rmSync(draft, { recursive: true });
  else renameSync(draft, site);
  for (const stale of readdirSync(BUILDS).filter((name) => name.startsWith('site-') && name !== basename(site))) {
    rmSync(join(BUILDS, stale), { recursive: true, force: true });
  }
  return site;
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
