/** The Workshop page's entry point. */
import { render } from 'preact';
import { byId } from '../player/dom.ts';
import { App } from './app.tsx';
import { Shelf } from './shelf.ts';
import { Workshop } from './workshop.ts';

const workshop = new Workshop(new Shelf(() => localStorage));
window.addEventListener('storage', () => workshop.reloadShelf());
window.addEventListener('beforeunload', (event) => workshop.shelf.hasUnstored && event.preventDefault());
render(<App workshop={workshop} />, byId('workshop'));
