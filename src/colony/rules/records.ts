/** The designs bank of a rule set: a record for each building, in order, and then one for a building site; then the icons. */
import { BANK_SIZE, BANK_WINDOW } from '../bank-file.ts';
import { compileDesign, type Design, DesignError, RECORD, recordName } from '../designs.ts';
import { compileIcons, ICON } from '../icons.ts';
import type { Palette } from '../palette.ts';
import type { Rules } from './check.ts';
import { rulesError } from './problems.ts';

const PLAIN_BLOCK: Design = {
  name: 'Block',
  type: 0,
  level: 1,
  colours: { g: { day: '778', night: '334' } },
  sectors: ['2g 2g 2g 2g 0. 0. 0.'],
};

/** Throws a RulesError for a design that is wrong or does not fit the palette. */
export function compileRecords({ buildings, designs, units, icons }: Rules, palette: Palette): Uint8Array {
  const records = new Uint8Array(BANK_SIZE);
  const wanted = [
    ...buildings.map(({ id, design = id, name }) => ({ id: design, name })),
    { id: 'construction', name: 'Construction' },
  ];
  wanted.forEach(({ id, name }, number) => {
    const design = designs.find((entry) => entry.id === id) ?? PLAIN_BLOCK;
    try {
      records.set(compileDesign({ ...design, name: recordName(name) }, palette), number * RECORD.SIZE);
    } catch (error) {
      throw error instanceof DesignError ? rulesError({ file: 'designs.json', entry: id }, error.reason) : error;
    }
  });
  records.set(
    compileIcons(
      units.map(({ id }) => id),
      icons,
    ),
    ICON.ADDRESS - BANK_WINDOW,
  );
  return records;
}
