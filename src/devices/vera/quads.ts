/**
 * Arithmetic on four pixels at once. A quad is four palette indices in the bytes of a 32-bit word, the leftmost in
 * the lowest byte.
 */

/** Times a byte, it gives that byte in all four places. */
export const EACH = 0x01010101;
const LOW_NIBBLES = 0x0f0f0f0f;
const LOW_SEVEN = 0x7f7f7f7f;

function tabulate(bitsPerPixel: number): Int32Array {
  return Int32Array.from({ length: 1 << (4 * bitsPerPixel) }, (_, bits) => {
    let quad = 0;
    for (let i = 0; i < 4; i++) quad |= ((bits >> ((3 - i) * bitsPerPixel)) & ((1 << bitsPerPixel) - 1)) << (i * 8);
    return quad;
  });
}

/** The quad in a nibble at one bit per pixel, and in a byte at two. */
export const QUADS_1BPP = tabulate(1);
export const QUADS_2BPP = tabulate(2);

/** The quad in two bytes at four bits per pixel. */
export function quad4bpp(bytes: number): number {
  const spread = (bytes | (bytes << 8)) & 0x00ff00ff;
  return ((spread >> 4) | (spread << 8)) & LOW_NIBBLES;
}

export function mirrored(quad: number): number {
  return (quad << 24) | ((quad & 0xff00) << 8) | ((quad >> 8) & 0xff00) | (quad >>> 24);
}

/** 1 in each byte that is not zero. */
export function opaque(quad: number): number {
  return ((((quad & LOW_SEVEN) + LOW_SEVEN) | quad) >> 7) & EACH;
}

/** Turns each byte's 1 into $FF. */
export function maskOf(ones: number): number {
  return Math.imul(ones, 0xff);
}

/** `front` where it is opaque, and `back` elsewhere. */
export function over(front: number, back: number): number {
  return front | (back & ~maskOf(opaque(front)));
}

/** Adds a palette offset, given times 16, to a quad whose colours are all below 16. Colour 0 stays transparent. */
export function offsetLow(quad: number, offset: number): number {
  return quad | Math.imul(((quad + LOW_NIBBLES) >> 4) & EACH, offset);
}

/** The same for any colours: the offset reaches only 1 to 15. */
export function offsetAny(quad: number, offset: number): number {
  const low = (quad & LOW_NIBBLES) + LOW_NIBBLES;
  const high = ((quad >> 4) & LOW_NIBBLES) + LOW_NIBBLES;
  return quad | Math.imul(((low & ~high) >> 4) & EACH, offset);
}
