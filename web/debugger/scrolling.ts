/** Scrolls one pane. `scrollIntoView` would also scroll the page, which on a phone is one long column. */

/** Brings `item` into view in `pane`, at its middle or by the shortest way. */
export function scrollTo(pane: Element | null, item: Element | null | undefined, place: 'middle' | 'nearest'): void {
  if (!pane || !item) return;
  const outer = pane.getBoundingClientRect();
  const inner = item.getBoundingClientRect();
  const top = inner.top - outer.top;
  const shortest = (start: number, size: number, room: number) => Math.min(start, Math.max(0, start + size - room));
  if (place === 'middle') pane.scrollBy(0, top - (pane.clientHeight - inner.height) / 2);
  else
    pane.scrollBy(
      shortest(inner.left - outer.left, inner.width, pane.clientWidth),
      shortest(top, inner.height, pane.clientHeight),
    );
}
