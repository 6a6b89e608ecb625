/** The messages of the command channel. */

const TEXTS = {
  0: ' OK',
  1: ' FILES SCRATCHED',
  2: 'PARTITION SELECTED',
  25: 'WRITE ERROR',
  26: 'WRITE PROTECT ON',
  31: 'SYNTAX ERROR',
  32: 'SYNTAX ERROR',
  33: 'SYNTAX ERROR',
  34: 'SYNTAX ERROR',
  62: ' FILE NOT FOUND',
  63: 'FILE EXISTS',
  70: 'NO CHANNEL',
  72: 'PARTITION FULL',
  73: 'CMDR-DOS V1.0 X16',
  77: 'SELECTED PARTITION ILLEGAL',
} as const;

export type StatusCode = keyof typeof TEXTS;

export const Status = {
  ok: 0,
  filesScratched: 1,
  partitionSelected: 2,
  writeError: 25,
  writeProtected: 26,
  unknownCommand: 31,
  commandTooLong: 32,
  illegalName: 33,
  missingName: 34,
  fileNotFound: 62,
  fileExists: 63,
  noChannel: 70,
  full: 72,
  version: 73,
  illegalPartition: 77,
} as const satisfies Record<string, StatusCode>;

const LARGEST_DETAIL = 255;

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

export function statusMessage(code: StatusCode, detail = 0): string {
  return `${twoDigits(code)},${TEXTS[code]},${twoDigits(Math.min(detail, LARGEST_DETAIL))},00\r`;
}

/** Ends a command or an open, and becomes the drive's status. */
export class DosError extends Error {
  override readonly name = 'DosError';

  constructor(code: StatusCode, detail = 0) {
    super(statusMessage(code, detail));
  }
}
