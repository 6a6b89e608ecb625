/** VERA's registers, decoded. */

import type { ComponentChildren } from 'preact';
import { hex } from '../../../src/core/text.ts';
import type { VeraView } from '../../../src/devices/vera/inspect.ts';
import { AUDIO_CTRL, CTRL, IEN, ISR } from '../../../src/devices/vera/registers.ts';
import { byte } from '../format.ts';
import { Facts, type PaneProps, useView } from '../widgets.tsx';
import { VramLink } from './picture-view.tsx';

type Layer = VeraView['layers'][number];
type Group = Record<string, ComponentChildren>;

/** Each from bit 0 up. */
const INTERRUPTS = ['VSYNC', 'LINE', 'SPRCOL', 'AFLOW'];
const FX_SWITCHES = ['', '', '4-bit', 'hop', 'cycling', 'cache fill', 'cache write', 'transparent'];
const FX_MODES = ['normal', 'line', 'polygon', 'affine'];

const SCALE_UNIT = 128;
/** PCM plays at this rate when AUDIO_RATE is 128. */
const FULL_RATE_HZ = 48828.125;
const Pcm = { full: 0x80, empty: 0x40, wide: 0x20, stereo: 0x10, volume: 0x0f } as const;

const namesOf = (value: number, names: string[]) =>
  names.filter((name, bit) => name && value & (1 << bit)).join(' ') || 'none';

export function layerSummary({ enabled, mode, bitsPerPixel, t256c }: Layer): string {
  return `${enabled ? '' : 'off: '}${mode}, ${bitsPerPixel} bpp${t256c ? ', T256C' : ''}`;
}

export function VeraRegisters({ debug }: PaneProps) {
  const vera = useView(debug, 'live', () => debug.view('vera'));
  if (!vera) return null;
  const { registers, active, fx } = vera;
  const link = (address: number, rest: string) => (
    <>
      <VramLink debug={debug} address={address} /> {rest}
    </>
  );
  const port = ({ address, step, data }: VeraView['ports'][number]) =>
    link(address, `${step < 0 ? '' : '+'}${step} → ${byte(data)}`);
  const layer = (it: Layer): Group => ({
    Mode: layerSummary(it),
    ...(it.mode === 'bitmap'
      ? { Bitmap: link(it.tileBase, `${it.bitmapWidth} wide`), Offset: it.paletteOffset }
      : {
          Map: link(it.mapBase, `${it.mapWidth}×${it.mapHeight}`),
          Tiles: link(it.tileBase, `${it.tileWidth}×${it.tileHeight}`),
          Scroll: `${it.hscroll}, ${it.vscroll}`,
        }),
  });
  const audio = registers[AUDIO_CTRL];
  const groups: Record<string, Group> = {
    'Data ports': {
      ADDR0: port(vera.ports[0]),
      ADDR1: port(vera.ports[1]),
      ADDRSEL: registers[CTRL] & 1,
      DCSEL: (registers[CTRL] >> 1) & 0x3f,
    },
    [`Display: ${vera.output}, sprites ${vera.spritesEnabled ? 'on' : 'off'}`]: {
      Scale: [vera.hscale, vera.vscale].map((scale) => `${scale} (${+(SCALE_UNIT / scale).toFixed(2)}×)`).join(' '),
      Columns: `${active.left} to ${active.right}`,
      Rows: `${active.top} to ${active.bottom}`,
      Border: `colour ${vera.border}`,
    },
    'Layer 0': layer(vera.layers[0]),
    'Layer 1': layer(vera.layers[1]),
    Interrupts: {
      IEN: namesOf(registers[IEN], INTERRUPTS),
      ISR: namesOf(registers[ISR], INTERRUPTS),
      IRQLINE: vera.irqLine,
      Collisions: `%${(registers[ISR] >> 4).toString(2).padStart(4, '0')}`,
    },
    FX: {
      ADDR1: FX_MODES[fx.control & 3],
      Switches: namesOf(fx.control, FX_SWITCHES),
      Cache: `$${hex(fx.cache >>> 0, 8)}`,
      Sum: `$${hex(fx.accumulator >>> 0, 8)}`,
    },
    PCM: {
      Format: `${audio & Pcm.wide ? 16 : 8}-bit ${audio & Pcm.stereo ? 'stereo' : 'mono'}`,
      Rate: `${Math.round((registers[AUDIO_CTRL + 1] * FULL_RATE_HZ) / SCALE_UNIT)} Hz`,
      Volume: audio & Pcm.volume,
      FIFO: audio & Pcm.full ? 'full' : audio & Pcm.empty ? 'empty' : 'part full',
    },
    'As read': Object.fromEntries(
      [0, 8, 16, 24].map((first) => [
        `9F${hex(0x20 + first, 2)}`,
        Array.from(registers.subarray(first, first + 8), (value) => hex(value, 2)).join(' '),
      ]),
    ),
  };
  return (
    <div class="scroll vera">
      {Object.entries(groups).map(([title, facts]) => (
        <div key={title}>
          <h3>{title}</h3>
          <Facts facts={facts} />
        </div>
      ))}
    </div>
  );
}
