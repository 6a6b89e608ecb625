import { expect, test } from 'vitest';
import { BUNDLED_SOUND, compileSound } from '../../src/colony/sound/index.ts';
import { arrange, codeBar } from '../../src/colony/sound/music.ts';

const score = (lines, part = {}) => ({
  title: 'Test',
  stepFrames: 10,
  barSteps: 4,
  parts: {
    lead: { instrument: 'flute', decibels: 0, ...part },
    echo: { instrument: 'bell', decibels: -9, echoes: 'lead', delay: 1 },
  },
  sections: { one: { chords: 'Am | C G7', ...lines } },
  form: 'one',
});

test.each([
  ['named notes', 'A4:2 Bb3 F#5 | r C4:3', {}, [69, 'hold', 58, 78, 'rest', 60, 'hold', 'hold']],
  ['chord notes, counted upward', '1 2 3 4', { lowest: 'C4' }, [60, 64, 69, 72, 60, 64, 67, 71]],
  ['root, third, fifth and octave', 'R T F O', { lowest: 'G2' }, [45, 48, 52, 57, 48, 52, 50, 55]],
  ['tied notes', '1:2 1:2', { legato: true }, [60, 'hold', 'hold', 'hold', 'hold', 'hold', 62, 'hold']],
])('a line of %s', (_, lead, part, steps) => {
  expect(arrange(score({ lead }, part), 'lead')).toEqual(steps);
  expect(arrange(score({ lead }, part), 'echo')).toEqual(['rest', ...steps.slice(0, -1)]);
});

test('concert A is key code $4A, and a C belongs to the octave below', () => {
  expect(codeBar(['hold', 69, 'hold', 60, 'hold', 'rest'])).toEqual([0x81, 0x07, 0x82, 0x4a, 0x3e, 0x81, 0x03]);
});

test.each([
  [{ lead: 'A4:4 | C5:3' }, {}, 'section one: bar 2 has 3 steps, not 4'],
  [{ lead: 'H4:4' }, {}, 'section one: "H4" is not a note'],
  [{ lead: 'A4:4 | A4:4 | A4:4' }, {}, 'section one: its bars do not fit the chords'],
  [{ chords: 'Am | Cadd2' }, {}, 'section one: "Cadd2" is not a chord'],
  [{ laed: 'A4:4' }, {}, 'section one: there is no part "laed"'],
  [{}, { instrument: 'kazoo' }, 'there is no instrument "kazoo"'],
  [{}, { decibels: 3 }, 'decibels is 3, not a whole number from -96 to 0'],
])('a wrong score is refused with its place: %j %j', (lines, part, message) => {
  const set = { ...BUNDLED_SOUND, pieces: { waltz: score(lines, part) } };
  expect(() => compileSound(set)).toThrow(`waltz: part lead: ${message}`);
});
