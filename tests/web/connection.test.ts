import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../web/player/connection.ts';

test("the link keeps none of the worker's answers", async () => {
  vi.stubGlobal('Worker', EventTarget);
  onTestFinished(() => vi.unstubAllGlobals());
  const connection = new Connection(() => {});
  const answer = new WeakRef(await connection.answer(Promise.resolve(new Uint8Array(1))));
  await setImmediate();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect([answer.deref(), connection.hasFailed]).toEqual([undefined, false]);
});
