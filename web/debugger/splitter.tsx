/** An edge between panes, moved by the pointer or the arrow keys. It sets the size of what lies after it. */

import { useState } from 'preact/hooks';
import { byId } from '../player/dom.ts';

const KEY_STEP = 24;
const SMALLEST = 120;
/** The most of the window that it may give to the pane. */
const LARGEST_SHARE = 0.7;

export function Splitter({ label, variable, axis }: { label: string; variable: string; axis: 'x' | 'y' }) {
  const [size, setSize] = useState(0);
  const isUpright = axis === 'x';
  const paneAfter = (edge: HTMLElement) => (edge.nextElementSibling as HTMLElement).getBoundingClientRect();
  const resize = (wanted: number) => {
    const pixels = Math.round(
      Math.max(SMALLEST, Math.min(wanted, (isUpright ? innerWidth : innerHeight) * LARGEST_SHARE)),
    );
    byId('workspace').style.setProperty(variable, `${pixels}px`);
    setSize(pixels);
  };
  return (
    <hr
      class={`splitter ${axis}`}
      tabIndex={0}
      aria-label={label}
      aria-orientation={isUpright ? 'vertical' : 'horizontal'}
      aria-valuenow={size}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
        if (!currentTarget.hasPointerCapture(pointerId)) return;
        const { right, bottom } = paneAfter(currentTarget);
        resize(isUpright ? right - clientX : bottom - clientY);
      }}
      onKeyDown={({ currentTarget, key }) => {
        const direction = { ArrowLeft: 1, ArrowUp: 1, ArrowRight: -1, ArrowDown: -1 }[key];
        const { width, height } = paneAfter(currentTarget);
        if (direction) resize((isUpright ? width : height) + direction * KEY_STEP);
      }}
    />
  );
}
