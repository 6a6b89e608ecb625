/** An IndexedDB store of records for each program, each of which carries its format's version. */

import { createStore, del, get, promisifyRequest, set, type UseStore } from 'idb-keyval';

export class VersionedStore<Value extends object> {
  private readonly store: UseStore;

  constructor(
    database: string,
    storeName: string,
    private readonly version: number,
  ) {
    this.store = createStore(database, storeName);
  }

  /** A program's records, in the order of their names. Those of a later version are left out. */
  async list(program: string): Promise<Value[]> {
    // An array sorts after every string and number.
    const range = IDBKeyRange.bound([program], [program, []]);
    const records = await this.store('readonly', (store) => promisifyRequest(store.getAll(range)));
    return records.filter(({ version }) => version === this.version);
  }

  async put(program: string, name: string | number, value: Value): Promise<void> {
    await this.refuseLater(program, name);
    await set([program, name], { ...value, version: this.version }, this.store);
  }

  async remove(program: string, name: string | number): Promise<void> {
    await this.refuseLater(program, name);
    await del([program, name], this.store);
  }

  private async refuseLater(program: string, name: string | number): Promise<void> {
    const record = await get<{ version: number }>([program, name], this.store);
    if (record && record.version > this.version) throw new Error('a later release has stored its own there');
  }
}
