/** The Workshop page's entry point. */
import { render } from 'preact';
import { byId } from '../player/dom.ts';
import { App } from './app.tsx';
import { Shelf } from './shelf.ts';
import { Workshop } from './workshop.ts';

const workshop = new Workshop(new Shelf(() => localStorage));
// A page that comes back by the Back button has missed what other tabs stored meanwhile.
for (const type of ['storage', 'pageshow']) window.addEventListener(type, () => workshop.reloadShelf());
window.addEventListener('beforeunload', (event) => workshop.shelf.unstored.length > 0 && event.preventDefault());
render(<App workshop={workshop} />, byId('workshop'));
