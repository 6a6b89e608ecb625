/** The Workshop page's entry point. */
import { render } from 'preact';
import { byId } from '../player/dom.ts';
import { App } from './app.tsx';
import { keepFocus, undoByKey } from './keys.ts';
import { Shelf } from './shelf.ts';
import { readRuleSet } from './user-files.ts';
import { Workshop } from './workshop.ts';

const workshop = new Workshop(new Shelf(() => localStorage));
// A page that comes back by the Back button has missed what other tabs stored meanwhile.
for (const type of ['storage', 'pageshow']) window.addEventListener(type, () => workshop.reloadShelf());
window.addEventListener('beforeunload', (event) => workshop.shelf.unstored.length > 0 && event.preventDefault());
window.addEventListener('keydown', (event) => undoByKey(workshop, event));
window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
window.addEventListener('drop', (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  if (!document.querySelector('dialog[open]')) void workshop.import(() => readRuleSet(files));
});
keepFocus(byId('workshop'));
render(<App workshop={workshop} />, byId('workshop'));
