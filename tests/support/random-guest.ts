/** Guests that do at random what no sane program would, each decided by a seed. */
import { seededRandom } from '../../src/core/random.ts';
import { MemoryImage } from '../../src/devices/sd/block-store.ts';

const BANK_BYTES = 0x4000;
const Op = { lda: 0xa9, ldaAbs: 0xad, sta: 0x8d, inc: 0xee, ldx: 0xa2, dex: 0xca, bne: 0xd0, jmp: 0x4c, cli: 0x58 };
const [ORA, DDRA, ADDR_L, DATA0, CTRL, DC_FIRST, YM_ADDRESS] = [0x9f01, 0x9f03, 0x9f20, 0x9f23, 0x9f25, 0x9f29, 0x9f40];

/** Random bytes in every bank, with `STP` made rare enough that they run for a while. */
export function noiseRom(seed: number) {
  const random = seededRandom(seed);
  return Uint8Array.from({ length: 4 * BANK_BYTES }, () => random() * 256).map((byte) => (byte === 0xdb ? 0x9f : byte));
}

/** A loop of accesses to the I/O page, weighted to reach the registers that lie behind others. It logs what it reads. */
export function trafficRom(seed: number) {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const pick = <T>(...choices: T[]) => choices[below(choices.length)];
  const byte = () => (random() < 0.3 ? pick(0, 0, 1, 0x7f, 0x80, 0xff) : below(256));
  const at = (opcode: number, address: number) => [opcode, address & 0xff, address >> 8];
  const put = (address: number, value = byte()) => [Op.lda, value, ...at(Op.sta, address)];
  const get = (address: number) => [...at(Op.ldaAbs, address), ...at(Op.sta, 0x200 + below(0x9000))];
  const pause = (turns: number) => [Op.ldx, turns, Op.dex, Op.bne, 0xfd];
  const aim = (address: number) => [0, 1, 2].flatMap((i) => put(ADDR_L + i, ((address | 0x100000) >> (8 * i)) & 0xff));
  const several = (most: number, make: () => number[]) => Array.from({ length: 1 + below(most) }, make).flat();
  // A line of the I2C bus is pulled low by making its pin an output.
  const lines = (...levels: number[]) => levels.flatMap((level) => put(DDRA, level ^ 3));
  const i2cByte = (value: number) =>
    [7, 6, 5, 4, 3, 2, 1, 0, 8].flatMap((bit) => {
      const data = ((value | 0x100) >> bit) & 1;
      return [...lines(data, data | 2), ...get(ORA), ...lines(data)];
    });
  const i2c = (...bytes: number[]) => [...put(ORA, 0), ...lines(3, 2, 0), ...bytes.flatMap(i2cByte), ...lines(0, 2, 3)];

  const all = [
    () => put(0x9f00 + below(256)),
    () => get(0x9f00 + below(256)),
    () => at(Op.inc, 0x9f00 + below(0x60)),
    () => pick(put, get)(0x9f00 + below(0x20)),
    () => pick(put, get)(0x9f26 + below(0x1a)),
    () => put(0, byte()),
    () => [...put(CTRL, 2 * pick(0, 0, 1, 2, 3, 4, 5, 6) + below(2)), ...pick(put, put, get)(DC_FIRST + below(4))],
    () => [...aim(pick(below(0x20000), 0x1f9c0 + below(64), 0x1fa00 + below(0x600))), ...several(16, () => put(DATA0))],
    () => several(8, () => pick(put, get)(DATA0 + below(2))),
    () => [...put(YM_ADDRESS, pick(0x08, 0x0f + below(13), byte())), ...put(YM_ADDRESS + 1), ...pause(30)],
    () => [
      ...pause(byte())
        .toSpliced(2, 0, ...at(Op.sta, 0x9f3d))
        .with(-1, 0xfa),
    ],
    () => put(0x9f3e, pick(0x40, 0x41, 0x51, 0x52, 0x58, 0xfe, 0, 0, 0, 0xff)),
    () => (random() < 0.1 ? i2c(pick(0x84, 0xde), pick(below(0x44), byte()), byte()) : []),
    () => (random() < 0.1 ? i2c(pick(0x85, 0xdf), 0xff, 0xff) : []),
    () => pause(byte()),
    () => [Op.cli],
  ];
  // Each seed leaves some kinds out, so that the others build up deep states undisturbed.
  const kinds = [all[1], ...all.filter(() => random() < 0.6)];
  const code: number[] = [];
  for (const size = pick(200, 3000, 14_000); code.length < size; ) code.push(...pick(...kinds)());

  // An interrupt is counted, and returns with further ones masked: INC $02, PLP, SEI, PHP, RTI.
  const handler = [0xe6, 0x02, 0x28, 0x78, 0x08, 0x40];
  const rom = new Uint8Array(BANK_BYTES);
  rom.set([...code, ...at(Op.jmp, 0xc000)]);
  rom.set(handler, 0x3e00);
  rom.set([0x00, 0xfe, 0x00, 0xc0, 0x00, 0xfe], 0x3ffa);
  return rom;
}

export function randomGuestOptions(seed: number) {
  const rom = seed % 4 === 0 ? noiseRom(seed) : trafficRom(seed);
  return { rom, seed, ramKb: 16, sdCard: new MemoryImage(new Uint8Array(0x10000)) };
}
