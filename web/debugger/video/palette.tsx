/** The 256 colours, in rows of two palette offsets. */

import { useMemo, useState } from 'preact/hooks';
import { hex } from '../../../src/core/text.ts';
import { byte } from '../format.ts';
import { Facts, Field, type PaneProps, useView } from '../widgets.tsx';
import { CellGrid, VramLink } from './picture-view.tsx';

const PALETTE_ADDRESS = 0x1fa00;
const COLUMNS = 32;
const SWATCH_PIXELS = 21;

export function Palette({ debug }: PaneProps) {
  const palette = useView(debug, 'live', () => debug.view('vera'))?.palette;
  const [index, setIndex] = useState(0);
  const picture = useMemo(() => {
    const channels = (palette ?? []).flatMap((rgb) =>
      [rgb >> 8, (rgb >> 4) & 15, rgb & 15, 15].map((level) => level * 17),
    );
    return { width: COLUMNS, height: 256 / COLUMNS, pixels: Uint8ClampedArray.from(channels) };
  }, [palette]);
  if (!palette) return null;

  const address = PALETTE_ADDRESS + 2 * index;
  const setColour = (text: string) =>
    debug.change(() => {
      const digits = /^[$#]?([\da-f]{3})$/i.exec(text)?.[1];
      if (!digits) throw new Error('A colour is three hexadecimal digits: red, green and blue.');
      const rgb = Number.parseInt(digits, 16);
      return debug.view('write', { address, space: 'vram' }, Uint8Array.of(rgb & 0xff, rgb >> 8));
    });
  const facts = {
    Colour: `${index} (${byte(index)})`,
    Offset: `${index >> 4}, entry ${index & 15}`,
    RGB: <Field label="RGB" value={`$${hex(palette[index], 3)}`} size={6} onCommit={setColour} />,
    Address: <VramLink debug={debug} address={address} />,
  };
  return (
    <div class="viewer">
      <CellGrid
        label="Colours"
        picture={picture}
        zoom={SWATCH_PIXELS}
        cell={{ width: 1, height: 1 }}
        selected={index}
        onSelect={setIndex}
      />
      <Facts facts={facts} />
    </div>
  );
}
