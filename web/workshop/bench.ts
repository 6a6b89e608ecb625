/** The page's side of the worker, which starts when it is first needed. */
import bundledPrograms from 'virtual:bundled-programs';
import { type Remote, wrap } from 'comlink';
import { fetchFile } from '../player/fetch-file.ts';
import type { Bench, Roms } from './worker.ts';

const GAME = 'asteroid';
const LABELS = 'ASTEROID.lbl';

async function fetchRoms(): Promise<Roms> {
  const fetchRom = async (path: string) => (await fetchFile(`../roms/${path}`, path)).data;
  const names = [...(bundledPrograms.find(({ name }) => name === GAME)?.files ?? []), LABELS];
  const [firmware, ...files] = await Promise.all(
    ['firmware/firmware.bin', ...names.map((name) => `${GAME}/${name}`)].map(fetchRom),
  );
  return { firmware, game: new Map(names.map((name, index) => [name, files[index]])) };
}

async function start(): Promise<{ remote: Remote<Bench> }> {
  const roms = await fetchRoms();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error("The Workshop's worker could not start. Reload the page."));
  });
  return { remote: await Promise.race([new (wrap<typeof Bench>(worker))(roms), failure]) };
}

let started: ReturnType<typeof start> | undefined;

/** A start that fails is tried again at the next use. */
export async function onBench<Result>(job: (bench: Remote<Bench>) => Promise<Result>): Promise<Result> {
  started ??= start().catch((error) => {
    started = undefined;
    throw error;
  });
  return job((await started).remote);
}
