/**
 * The picture of a steady VGA scene, worked out a pixel at a time from the raw registers and memory. It shares no code
 * with the real renderer, for which it is the oracle. Sprites never run out of time here.
 */
import type { VeraState } from '../../../src/devices/vera/vera.ts';

function bitsAt(vram: Uint8Array, base: number, pixel: number, depth: number) {
  const byte = vram[(base + ((pixel * depth) >> 3)) & 0x1ffff];
  return (byte >> (8 - depth - ((pixel * depth) & 7))) & ((1 << depth) - 1);
}

function withOffset(colour: number, offset: number) {
  return colour > 0 && colour < 16 ? colour + offset * 16 : colour;
}

function layerPixel(vram: Uint8Array, registers: Uint8Array, x: number, y: number) {
  const config = registers[0];
  const depth = 1 << (config & 3);
  const t256c = config & 8;
  const tileBase = (registers[2] >> 2) * 2048;
  if (config & 4) {
    const colour = bitsAt(vram, tileBase, y * (registers[2] & 1 ? 640 : 320) + x, depth);
    return depth === 1 ? colour : withOffset(colour, registers[4] | t256c);
  }

  const width = registers[2] & 1 ? 16 : 8;
  const height = registers[2] & 2 ? 16 : 8;
  const columns = 32 << ((config >> 4) & 3);
  const mapX = (x + registers[3] + registers[4] * 256) % (columns * width);
  const mapY = (y + registers[5] + registers[6] * 256) % ((32 << (config >> 6)) * height);
  const entry = registers[1] * 512 + (Math.floor(mapY / height) * columns + Math.floor(mapX / width)) * 2;
  const low = vram[entry & 0x1ffff];
  const high = vram[(entry + 1) & 0x1ffff];
  if (depth === 1) {
    const set = bitsAt(vram, tileBase, (low * height + (mapY % height)) * width + (mapX % width), 1);
    if (t256c) return set ? high : 0;
    return set ? high & 15 : high >> 4;
  }
  const tileX = high & 4 ? width - 1 - (mapX % width) : mapX % width;
  const tileY = high & 8 ? height - 1 - (mapY % height) : mapY % height;
  const tile = low + (high & 3) * 256;
  return withOffset(bitsAt(vram, tileBase, (tile * height + tileY) * width + tileX, depth), (high >> 4) | t256c);
}

function spriteRow({ vram, spriteAttributes }: VeraState, y: number) {
  const colours = new Uint8Array(1024);
  const depths = new Uint8Array(1024);
  const masks = new Uint8Array(1024);
  let collisions = 0;
  for (let at = 0; at < 1024; at += 8) {
    const a = spriteAttributes.subarray(at, at + 8);
    const depth = (a[6] >> 2) & 3;
    const width = 8 << ((a[7] >> 4) & 3);
    const height = 8 << (a[7] >> 6);
    const line = (y - a[4] - a[5] * 256) & 1023;
    if (depth === 0 || line >= height) continue;
    for (let i = 0; i < width; i++) {
      const x = (a[2] + a[3] * 256 + i) & 1023;
      const pixel = (a[6] & 2 ? height - 1 - line : line) * width + (a[6] & 1 ? width - 1 - i : i);
      const colour = bitsAt(vram, (a[0] + (a[1] & 15) * 256) * 32, pixel, a[1] & 0x80 ? 8 : 4);
      if (colour === 0 || x >= 640) continue;
      collisions |= masks[x] & (a[6] >> 4);
      if (depth <= depths[x]) continue;
      colours[x] = withOffset(colour, a[7] & 15);
      depths[x] = depth;
      masks[x] |= a[6] >> 4;
    }
  }
  return { colours, depths, collisions };
}

export function renderPlainly(state: VeraState) {
  const [video, hscale, vscale, border, hstart, hstop, vstart, vstop] = state.composer;
  const picture = new Uint8Array(640 * 480 * 4);
  const rowOfLine: number[] = [];
  let collisions = 0;
  let scaledY = 0;
  let rendering = true;
  // One row more is rendered than is shown, and with a low bottom border that goes on into the blank.
  for (let y = 0; y <= Math.max(vstop * 2, 479); y++) {
    const inside = y >= vstart * 2 && y < vstop * 2;
    let sprites: ReturnType<typeof spriteRow> | undefined;
    if (y >= vstart * 2 && y <= vstop * 2) {
      // Past row 480 the renderers stop, and the two line buffers take turns on screen.
      rowOfLine[y] = rendering ? scaledY >> 7 : rowOfLine[y - 2];
      sprites = rendering ? spriteRow(state, rowOfLine[y]) : undefined;
      collisions |= sprites?.collisions ?? 0;
      rendering &&= scaledY >> 7 < 480;
      scaledY += vscale;
    }
    for (let x = 0; x < 640 && y < 480; x++) {
      let colour = border;
      if (inside && x >= hstart * 4 && x < hstop * 4) {
        const sourceX = ((x - hstart * 4) * hscale) >> 7;
        colour = 0;
        for (let depth = 1; depth <= 3 && sourceX < 640; depth++) {
          if (video & 0x40 && sprites?.depths[sourceX] === depth) colour = sprites.colours[sourceX];
          if (depth < 3 && video & (8 << depth)) {
            colour = layerPixel(state.vram, state.layers[depth - 1], sourceX, rowOfLine[y]) || colour;
          }
        }
      }
      const rgb = state.palette[colour];
      const at = (y * 640 + x) * 4;
      picture[at] = ((rgb >> 8) & 15) * 17;
      picture[at + 1] = ((rgb >> 4) & 15) * 17;
      picture[at + 2] = (rgb & 15) * 17;
      picture[at + 3] = 255;
    }
  }
  return { picture, collisions };
}
