/** What the page keeps for all programs alike. */

import { createStore } from 'idb-keyval';

export const settings = createStore('asteroid-x16-settings', 'settings');
