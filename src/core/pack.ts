/** Plain data as bytes: a 32-bit length, that many bytes of JSON, then the contents of its typed arrays, in order. */

const ARRAY_TYPES = { Uint8Array, Int8Array, Uint16Array, Int16Array, Uint32Array, Int32Array, Float64Array };
const LENGTH_BYTES = 4;

/** What stands in the JSON for a value that JSON cannot hold. */
type StandIn = { $array: keyof typeof ARRAY_TYPES; bytes: number } | { $number: string };

export function pack(data: unknown): Uint8Array {
  const arrays: Uint8Array[] = [];
  let total = 0;
  const json = JSON.stringify(data, function (this: Record<string, unknown>, key: string): unknown {
    // The holder has the value as it was before any `toJSON`, which Node's Buffer has.
    const value = this[key];
    if (typeof value === 'number' && !Number.isFinite(value)) return { $number: String(value) };
    if (!ArrayBuffer.isView(value)) return value;
    const [$array] = Object.entries(ARRAY_TYPES).find(([, type]) => value instanceof type) ?? [];
    arrays.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    total += value.byteLength;
    return { $array, bytes: value.byteLength };
  });
  const text = new TextEncoder().encode(json);
  const packed = new Uint8Array(LENGTH_BYTES + text.length + total);
  new DataView(packed.buffer).setUint32(0, text.length, true);
  let at = LENGTH_BYTES;
  for (const part of [text, ...arrays]) {
    packed.set(part, at);
    at += part.length;
  }
  return packed;
}

export function jsonLength(packed: Uint8Array): number {
  return new DataView(packed.buffer, packed.byteOffset, packed.length).getUint32(0, true);
}

/** Throws if the bytes are not such data. No two arrays may share bytes, so the result is no larger than they are. */
export function unpack(packed: Uint8Array): unknown {
  const arraysStart = LENGTH_BYTES + jsonLength(packed);
  const json = new TextDecoder().decode(packed.subarray(LENGTH_BYTES, arraysStart));
  let next = arraysStart;
  const data = JSON.parse(json, (_key, value: StandIn | null): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if ('$number' in value) return Number(value.$number);
    if (!('$array' in value)) return value;
    const { $array, bytes } = value;
    if (!Object.hasOwn(ARRAY_TYPES, $array) || !Number.isInteger(bytes) || bytes < 0) throw new RangeError('bad array');
    next += bytes;
    return new ARRAY_TYPES[$array](new Uint8Array(packed.subarray(next - bytes, next)).buffer);
  });
  if (next !== packed.length) throw new RangeError('the arrays do not fill the data');
  return data;
}
