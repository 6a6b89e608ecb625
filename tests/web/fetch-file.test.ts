import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fetchFile } from '../../web/player/fetch-file.ts';

/** Stands in for the network. Like a real one, the body fails when the request is aborted. */
function serve(pull: (body: ReadableStreamDefaultController) => unknown, headers = {}) {
  vi.stubGlobal('fetch', async (_, { signal }) => {
    const start = (body) => signal.addEventListener('abort', () => body.error(signal.reason));
    return new Response(new ReadableStream({ start, pull }, { highWaterMark: 0 }), { headers });
  });
}

beforeEach(() => {
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('document', { baseURI: 'http://127.0.0.1/site/' });
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test.each([
  ['says its size', { 'content-length': String(2 ** 32) }, 1],
  ['has no end', {}, 17],
])('a huge file that %s is given up early', async (_, headers, megabytes) => {
  let sent = 0;
  serve((body) => body.enqueue(new Uint8Array(1 << 20).fill(++sent)), headers);
  await expect(fetchFile('BIG.PRG')).rejects.toThrow('BIG.PRG: is larger than 16 MB');
  expect(sent).toBe(megabytes);
});

test('a transfer that breaks off says so', async () => {
  serve((body) => body.error(new TypeError('terminated')));
  await expect(fetchFile('A.PRG')).rejects.toThrow('A.PRG: could not be fetched: it was cut off on its way');
});

test('a server that goes silent is given up on', async () => {
  vi.useFakeTimers();
  serve(() => new Promise(() => {}));
  const refusal = expect(fetchFile('A.PRG')).rejects.toThrow('A.PRG: could not be fetched: the server has stopped');
  await vi.runAllTimersAsync();
  await refusal;
});

test('any address gives a plain name, or a message that quotes it', async () => {
  serve((body) => body.close());
  expect((await fetchFile('games/100%.prg?v=2')).path).toBe('100%.prg');
  expect((await fetchFile('%C3%A9t%C3%A9.prg')).path).toBe('été.prg');
  const parts = fc.constantFrom('http:', 'data:', '/', '[', '%', '%2F', '..', '?', '#', ' ', 'a.prg', '\\');
  const property = fc.asyncProperty(fc.string({ unit: parts }), async (address) => {
    const outcome = await fetchFile(address).catch((error) => error.message);
    if (outcome.path) expect(outcome.path).toMatch(/^[^/]+$/);
    else expect(outcome).toBe(`${address}: could not be fetched: it is not an address`);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
