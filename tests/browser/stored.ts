/** Reaches into the page's IndexedDB. A `data` array, at the top of a record or in its `change`, stands for bytes. */

import type { Tab } from './harness.ts';

type Name = 'files' | 'states' | 'edits' | 'marks' | 'settings';

async function inPage([name, key, record]) {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const convert = (record, from) => {
    const holder = record?.change ?? record;
    if (holder?.data) holder.data = from(holder.data);
    return record;
  };
  const opening = indexedDB.open(`asteroid-x16-${name}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore(name);
  const database = await result(opening);
  const store = database.transaction(name, 'readwrite').objectStore(name);
  if (record)
    store.put(
      convert(record, (data) => Uint8Array.from(data)),
      key,
    );
  const found = await result(store.get(key));
  database.close();
  return convert(found, (data) => [...data]);
}

export function store(tab: Tab, name: Name, key: IDBValidKey, record: object) {
  return tab.page.evaluate(inPage, [name, key, record]);
}

export function stored(tab: Tab, name: Name, key: IDBValidKey) {
  return tab.page.evaluate(inPage, [name, key]);
}
