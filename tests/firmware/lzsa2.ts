/** Writes raw LZSA2 blocks from explicit commands, so that a test can choose each form of length and offset. */

export interface Command {
  literals: number[];
  distance: number;
  length: number;
}

/** What the commands stand for. */
export function expand(commands: Command[]) {
  const output: number[] = [];
  for (const { literals, distance, length } of commands) {
    output.push(...literals);
    for (let i = 0; i < length; i++) output.push(output[output.length - distance]);
  }
  return output;
}

export function encode(commands: Command[]) {
  const block: number[] = [];
  let halfFilled: number | undefined;
  let lastDistance = 0;

  function nibble(value: number) {
    if (halfFilled === undefined) halfFilled = block.push(value << 4) - 1;
    else {
      block[halfFilled] |= value;
      halfFilled = undefined;
    }
  }

  /** The part of a length that does not fit in the token, which holds those below `limit`. */
  function extend(length: number, limit: number) {
    if (length < limit) return;
    nibble(Math.min(length - limit, 15));
    if (length < limit + 15) return;
    if (length < 256) block.push(length - limit - 15);
    else block.push(257 - limit - 15, length & 0xff, length >> 8);
  }

  /** Returns the token's top three bits. */
  function offset(distance: number) {
    if (distance === lastDistance) return 0b111;
    const value = -distance;
    if (distance <= 32) {
      nibble((value >> 1) & 15);
      return ~value & 1;
    }
    if (distance <= 512) {
      block.push(value & 0xff);
      return 0b010 | (~(value >> 8) & 1);
    }
    if (distance <= 8704) {
      nibble(((value + 512) >> 9) & 15);
      block.push(value & 0xff);
      return 0b100 | (~(value >> 8) & 1);
    }
    block.push((value >> 8) & 0xff, value & 0xff);
    return 0b110;
  }

  for (const { literals, distance, length } of commands) {
    const token = block.push((Math.min(literals.length, 3) << 3) | Math.min(length - 2, 7)) - 1;
    extend(literals.length, 3);
    block.push(...literals);
    const form = offset(distance);
    block[token] |= form << 5;
    lastDistance = distance;
    extend(length, 9);
  }
  const [END_TOKEN, END_MARK] = [0b010_00_111, 232];
  block.push(END_TOKEN, 0);
  nibble(15);
  block.push(END_MARK);
  return block;
}
