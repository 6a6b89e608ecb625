/** The sprites, with their images and attributes. */

import { useState } from 'preact/hooks';
import { Empty, type PaneProps, Table } from '../widgets.tsx';
import { drawBlocks } from './graphics.ts';
import { PictureView, useVideo, VramLink } from './picture-view.tsx';

const DEPTHS = ['off', 'behind', 'between', 'in front'];
const PREVIEW_PIXELS = 32;

export function Sprites({ debug }: PaneProps) {
  const video = useVideo(debug);
  const [showsAll, setShowsAll] = useState(false);
  if (!video) return null;
  const shown = [...video.sprites.entries()].filter(([, { depth }]) => showsAll || depth > 0);
  return (
    <>
      <div class="controls">
        <label>
          <input type="checkbox" checked={showsAll} onChange={() => setShowsAll(!showsAll)} />
          Also those that are off
        </label>
        {!video.spritesEnabled && <span class="warning">DC_VIDEO has sprites switched off.</span>}
      </div>
      <div class="scroll sprites">
        <Table
          headings={['#No.', 'Image', '#X', '#Y', 'Size', '#Bits', '#Offset', 'Depth', 'Flip', 'Collisions', 'Address']}
        >
          {shown.map(([number, sprite]) => (
            <tr key={number}>
              <td class="number">{number}</td>
              <td>
                <PictureView
                  picture={drawBlocks([sprite], 1, video)}
                  zoom={PREVIEW_PIXELS / Math.max(sprite.width, sprite.height)}
                />
              </td>
              <td class="number">{sprite.x}</td>
              <td class="number">{sprite.y}</td>
              <td>{`${sprite.width}×${sprite.height}`}</td>
              <td class="number">{sprite.bitsPerPixel}</td>
              <td class="number">{sprite.paletteOffset}</td>
              <td>{DEPTHS[sprite.depth]}</td>
              <td>{`${sprite.hflip ? 'H' : ''}${sprite.vflip ? 'V' : ''}`}</td>
              <td>%{sprite.collisionMask.toString(2).padStart(4, '0')}</td>
              <td>
                <VramLink debug={debug} address={sprite.address} />
              </td>
            </tr>
          ))}
        </Table>
        {shown.length === 0 && <Empty>No sprite is on.</Empty>}
      </div>
    </>
  );
}
