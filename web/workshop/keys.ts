/** What the keyboard needs of the page as a whole. */
import { byId } from '../player/dom.ts';
import type { Workshop } from './workshop.ts';

const GROUPS = 'fieldset, .row, .item, .history, .read-only, .status';
const CONTROLS = ':is(button, input, select, textarea):enabled, [tabindex="0"]';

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

/**
 * When a key makes its own control go away or turn grey, the focus goes to another in the smallest group that is left
 * round it, or else to the editor.
 */
export function keepFocus(root: HTMLElement): void {
  let groups: HTMLElement[] = [];
  root.addEventListener('keydown', (event) => {
    groups = event
      .composedPath()
      .filter((each) => each instanceof HTMLElement)
      .filter((each) => each.matches(GROUPS));
  });
  root.addEventListener('pointerdown', () => {
    groups = [];
  });
  new MutationObserver(() => {
    const isLost = document.activeElement === document.body || document.activeElement?.matches(':disabled');
    if (!isLost || groups.length === 0) return;
    const near = groups.flatMap((group) => [...group.querySelectorAll<HTMLElement>(CONTROLS)]);
    (near.find((control) => control.checkVisibility()) ?? byId('editor')).focus();
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
