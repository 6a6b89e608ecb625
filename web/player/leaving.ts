/** Asks before the tab closes on something that is not yet stored, and says at the next visit if it closed anyway. */

import { noteInterrupted, takeInterrupted } from '../storage/interrupted-saves.ts';
import { listed, warn } from './notices.ts';

const guards = new Set<() => string[]>();

const unstored = () => [...guards].flatMap((names) => names());

/** `names` gives what closing the tab now would lose. The result ends the guard. */
export function guardUnstored(names: () => string[]): () => void {
  guards.add(names);
  return () => guards.delete(names);
}

export function connectLeaving(): void {
  window.addEventListener('beforeunload', (event) => unstored().length > 0 && event.preventDefault());
  window.addEventListener('pagehide', () => noteInterrupted(unstored()));
  // A page that the Back button brings back whole has lost nothing.
  window.addEventListener('pageshow', (event) => event.persisted && takeInterrupted());
  const names = takeInterrupted();
  if (names.length === 0) return;
  const outcome = 'That save may be missing. What was stored before it is whole.';
  warn('closing', `This page was closed while it was saving ${listed(names)}. ${outcome}`);
}
