/** The W65C02S instruction set, as the data sheet's opcode matrix. */

/** Addressing modes, each with the size of its operand in bytes. */
const OPERAND_BYTES = {
  imp: 0, // implied
  acc: 0, // a
  imm: 1, // #n
  zp: 1, // zp
  zpx: 1, // zp,x
  zpy: 1, // zp,y
  izp: 1, // (zp)
  izx: 1, // (zp,x)
  izy: 1, // (zp),y
  rel: 1, // branch target
  abs: 2, // abs
  abx: 2, // abs,x
  aby: 2, // abs,y
  ind: 2, // (abs)
  iax: 2, // (abs,x)
  zpr: 2, // zp, branch target
} as const;

export type AddressingMode = keyof typeof OPERAND_BYTES;

export interface Opcode {
  readonly code: number;
  /** Lower case. The bit instructions carry their bit's number, as in `rmb3`. */
  readonly mnemonic: string;
  readonly mode: AddressingMode;
  /** In bytes, the opcode included. BRK counts as one, though the CPU skips the byte after it. */
  readonly length: number;
  /** One of the 44 unassigned opcodes, which run as NOPs of various lengths and which no assembler emits. */
  readonly reserved: boolean;
}

/** Eight opcodes a line, from $00. A star marks a reserved one. */
const MATRIX = `
  brk imp, ora izx, nop* imm, nop* imp, tsb zp,   ora zp,  asl zp,  rmb0 zp,
  php imp, ora imm, asl acc,  nop* imp, tsb abs,  ora abs, asl abs, bbr0 zpr,
  bpl rel, ora izy, ora izp,  nop* imp, trb zp,   ora zpx, asl zpx, rmb1 zp,
  clc imp, ora aby, inc acc,  nop* imp, trb abs,  ora abx, asl abx, bbr1 zpr,
  jsr abs, and izx, nop* imm, nop* imp, bit zp,   and zp,  rol zp,  rmb2 zp,
  plp imp, and imm, rol acc,  nop* imp, bit abs,  and abs, rol abs, bbr2 zpr,
  bmi rel, and izy, and izp,  nop* imp, bit zpx,  and zpx, rol zpx, rmb3 zp,
  sec imp, and aby, dec acc,  nop* imp, bit abx,  and abx, rol abx, bbr3 zpr,
  rti imp, eor izx, nop* imm, nop* imp, nop* zp,  eor zp,  lsr zp,  rmb4 zp,
  pha imp, eor imm, lsr acc,  nop* imp, jmp abs,  eor abs, lsr abs, bbr4 zpr,
  bvc rel, eor izy, eor izp,  nop* imp, nop* zpx, eor zpx, lsr zpx, rmb5 zp,
  cli imp, eor aby, phy imp,  nop* imp, nop* abs, eor abx, lsr abx, bbr5 zpr,
  rts imp, adc izx, nop* imm, nop* imp, stz zp,   adc zp,  ror zp,  rmb6 zp,
  pla imp, adc imm, ror acc,  nop* imp, jmp ind,  adc abs, ror abs, bbr6 zpr,
  bvs rel, adc izy, adc izp,  nop* imp, stz zpx,  adc zpx, ror zpx, rmb7 zp,
  sei imp, adc aby, ply imp,  nop* imp, jmp iax,  adc abx, ror abx, bbr7 zpr,
  bra rel, sta izx, nop* imm, nop* imp, sty zp,   sta zp,  stx zp,  smb0 zp,
  dey imp, bit imm, txa imp,  nop* imp, sty abs,  sta abs, stx abs, bbs0 zpr,
  bcc rel, sta izy, sta izp,  nop* imp, sty zpx,  sta zpx, stx zpy, smb1 zp,
  tya imp, sta aby, txs imp,  nop* imp, stz abs,  sta abx, stz abx, bbs1 zpr,
  ldy imm, lda izx, ldx imm,  nop* imp, ldy zp,   lda zp,  ldx zp,  smb2 zp,
  tay imp, lda imm, tax imp,  nop* imp, ldy abs,  lda abs, ldx abs, bbs2 zpr,
  bcs rel, lda izy, lda izp,  nop* imp, ldy zpx,  lda zpx, ldx zpy, smb3 zp,
  clv imp, lda aby, tsx imp,  nop* imp, ldy abx,  lda abx, ldx aby, bbs3 zpr,
  cpy imm, cmp izx, nop* imm, nop* imp, cpy zp,   cmp zp,  dec zp,  smb4 zp,
  iny imp, cmp imm, dex imp,  wai imp,  cpy abs,  cmp abs, dec abs, bbs4 zpr,
  bne rel, cmp izy, cmp izp,  nop* imp, nop* zpx, cmp zpx, dec zpx, smb5 zp,
  cld imp, cmp aby, phx imp,  stp imp,  nop* abs, cmp abx, dec abx, bbs5 zpr,
  cpx imm, sbc izx, nop* imm, nop* imp, cpx zp,   sbc zp,  inc zp,  smb6 zp,
  inx imp, sbc imm, nop imp,  nop* imp, cpx abs,  sbc abs, inc abs, bbs6 zpr,
  beq rel, sbc izy, sbc izp,  nop* imp, nop* zpx, sbc zpx, inc zpx, smb7 zp,
  sed imp, sbc aby, plx imp,  nop* imp, nop* abs, sbc abx, inc abx, bbs7 zpr`;

/** All 256 opcodes, indexed by their byte. */
export const OPCODES: readonly Opcode[] = MATRIX.split(',').map((entry, code) => {
  const [name, mode] = entry.trim().split(' ') as [string, AddressingMode];
  return { code, mnemonic: name.replace('*', ''), mode, length: 1 + OPERAND_BYTES[mode], reserved: name.endsWith('*') };
});
