import { expect, test } from 'vitest';
import { parseBytes } from '../../web/debugger/format.ts';

test('bytes are read as hexadecimal and as quoted text', () => {
  expect([...parseBytes('a9 $0F,0x10 7 BEEF "A b"')]).toEqual([0xa9, 15, 16, 7, 0xbe, 0xef, 65, 32, 98]);
});

test.each(['', '123', 'zz', '"open', '"€"'])('%j is refused as bytes', (text) => {
  expect(() => parseBytes(text)).toThrow(/byte/);
});
