/** A layer's whole map, or its bitmap. */

import { useMemo, useState } from 'preact/hooks';
import { byte } from '../format.ts';
import { Choice, Facts, NotYet, type PaneProps, Scroller } from '../widgets.tsx';
import { drawLayer, mapEntry } from './graphics.ts';
import { CellGrid, PictureView, useVideo, VramLink, ZOOMS } from './picture-view.tsx';
import { layerSummary } from './vera-registers.tsx';

export function MapView({ debug }: PaneProps) {
  // The largest map has 16 million pixels, too many to follow a running machine.
  const video = useVideo(debug, 'stopped');
  const [chosen, choose] = useState<number>();
  const [zoom, setZoom] = useState(1);
  const [selected, select] = useState(0);
  const number = chosen ?? (video?.layers[1].enabled ? 1 : 0);
  const picture = useMemo(() => video && drawLayer(video.layers[number], video), [video, number]);
  if (!video || !picture) return <NotYet debug={debug} />;

  const layer = video.layers[number];
  const index = selected % (layer.mapWidth * layer.mapHeight);
  const entry = mapEntry(layer, index, video.vram);
  const facts = {
    Cell: `${index % layer.mapWidth}, ${Math.floor(index / layer.mapWidth)}`,
    Entry: <VramLink debug={debug} address={entry.entryAddress} />,
    Tile: `${entry.tile} (${byte(entry.tile)})`,
    Pixels: <VramLink debug={debug} address={entry.address} />,
    ...(entry.colours
      ? { Colours: `${entry.colours[1]} on ${entry.colours[0]}` }
      : {
          Offset: entry.paletteOffset,
          Flip: [entry.hflip && 'H', entry.vflip && 'V'].filter(Boolean).join(' ') || 'none',
        }),
  };
  return (
    <>
      <div class="controls">
        <Choice label="Layer" value={number} options={[0, 1]} onChange={choose} />
        <Choice label="Zoom" value={zoom} options={ZOOMS} onChange={setZoom} />
        <span class="quiet">{`${layerSummary(layer)}, scrolled to ${layer.hscroll}, ${layer.vscroll}`}</span>
      </div>
      <div class="viewer past-view">
        {layer.mode === 'bitmap' ? (
          <Scroller label="Bitmap">
            <PictureView picture={picture} zoom={zoom} />
          </Scroller>
        ) : (
          <>
            <CellGrid label="Map" picture={picture} zoom={zoom} cell={entry} selected={index} onSelect={select} />
            <Facts facts={facts} />
          </>
        )}
      </div>
    </>
  );
}
