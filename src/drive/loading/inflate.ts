import { Gunzip, Inflate } from 'fflate';

/** Deflate expands at most about 1,000 times, so this bounds how far unpacking can overshoot its limit. */
const STEP_BYTES = 16 * 1024;

/** Unpacks data, or gives undefined if it is damaged, cut off, or comes to more than `limit` bytes. */
export function inflateUpTo(packed: Uint8Array, limit: number, format: 'deflate' | 'gzip'): Uint8Array | undefined {
  const output = new Uint8Array(limit);
  let length = 0;
  const stream = new (format === 'gzip' ? Gunzip : Inflate)((chunk: Uint8Array) => {
    output.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += STEP_BYTES) {
      stream.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
    }
  } catch {
    return undefined;
  }
  return length === limit ? output : output.slice(0, length);
}
