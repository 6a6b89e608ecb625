/** Shares the keyboard between the debugger and the X16. */

import { ACTIONS } from './actions.ts';
import type { Controller } from './controller.ts';

const MODIFIER = /^(Shift|Control)/;

export function connectKeys(debug: Controller, picture: HTMLElement): void {
  // The Shift of Shift+F10 must not reach a stopped X16: it would change the run that is being studied.
  const heldBack = new Set<string>();
  const passOnModifiers = () => {
    for (const code of heldBack) picture.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
    heldBack.clear();
  };

  const onKeyDown = (event: KeyboardEvent) => {
    const { code, target } = event;
    if (!debug.isOpen || !event.isTrusted || document.querySelector('dialog[open]')) return;
    const isStopped = debug.activity === 'stopped';
    const key = `${event.ctrlKey || event.metaKey ? 'Ctrl+' : ''}${event.shiftKey ? 'Shift+' : ''}${code}`;
    // A running X16 that has the focus gives up only function keys.
    const isTheX16s = event.altKey || (target === picture && !isStopped && !/^F\d/.test(code));
    const action = isTheX16s ? undefined : ACTIONS.find((other) => other.key === key);
    if (action) {
      event.preventDefault();
      event.stopPropagation();
      // A held key steps no faster than the panes can follow.
      if (debug.attachment && !(event.repeat && debug.isBusy)) action.perform(debug);
    } else if (target === picture && MODIFIER.test(code) && (isStopped || heldBack.has(code))) {
      event.preventDefault();
      heldBack.add(code);
    } else if (target === picture && key !== 'Shift+Tab') {
      passOnModifiers();
    }
  };
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('keyup', ({ code }) => heldBack.delete(code));
  window.addEventListener('blur', () => heldBack.clear());
}
