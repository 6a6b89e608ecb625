/** What the keyboard needs of the page as a whole. */
import { byId } from '../player/dom.ts';
import type { Workshop } from './workshop.ts';

export function undoByKey(workshop: Workshop, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  // A field shows its own draft while it has the focus.
  const focused = document.activeElement;
  const isTyping = focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement;
  if (isTyping) focused.blur();
  if (key === 'y' || event.shiftKey) workshop.redo();
  else workshop.undo();
  if (isTyping) focused.focus();
}

/** When a key takes its own control away, the focus goes to another of the same field, or else to the editor. */
export function keepFocus(root: HTMLElement): void {
  let lastKey: { field: Element | null } | undefined;
  root.addEventListener('keydown', ({ target }) => {
    lastKey = { field: (target as Element).closest('.value') };
  });
  root.addEventListener('pointerdown', () => {
    lastKey = undefined;
  });
  new MutationObserver(() => {
    if (!lastKey || document.activeElement !== document.body) return;
    const near = lastKey.field?.isConnected ? lastKey.field.querySelector<HTMLElement>(':enabled:not(fieldset)') : null;
    (near ?? byId('editor')).focus();
  }).observe(root, { subtree: true, childList: true });
}
