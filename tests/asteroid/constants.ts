import { readFileSync } from 'node:fs';

/** The constants that the game's assembly shares with src/colony. */
export function readConstants(): Record<string, number> {
  const text = readFileSync(new URL('../../asm/asteroid/generated.inc', import.meta.url), 'utf8');
  return Object.fromEntries(
    [...text.matchAll(/^(\w+) = (\S+)$/gm)].map(([, name, value]) => [name, Number(value.replace('$', '0x'))]),
  );
}
