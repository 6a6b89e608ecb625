/** The user's rule sets, in localStorage: its writes are synchronous, so a tab that closes has lost no edit. */
import * as v from 'valibot';
import { BUNDLED_RULES } from '../../src/colony/rules/files.ts';
import { checkOutline, type RuleSet } from '../../src/colony/workshop/rule-set.ts';

export interface ShelvedSet extends RuleSet {
  readonly id: string;
  readonly locked: boolean;
}

type Store = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

const SET_KEY = 'asteroid-x16/workshop/set/';
const LAST_KEY = 'asteroid-x16/workshop/last';
const VERSION = 1;

const STORED = v.object({
  version: v.literal(VERSION),
  name: v.string(),
  locked: v.boolean(),
  files: v.record(v.string(), v.unknown()),
});

function parse(id: string, text: string): ShelvedSet | undefined {
  try {
    const { name, locked, files } = v.parse(STORED, JSON.parse(text));
    const set = { id, name, locked, files: { ...BUNDLED_RULES, ...files } };
    checkOutline(set.files);
    return set;
  } catch {
    return undefined;
  }
}

export class Shelf {
  readonly sets = new Map<string, ShelvedSet>();
  /** Stored sets that are damaged, or a later release's. They are left as they are. */
  unreadable = 0;
  /** Why the storage last failed, while that matters. */
  fault?: 'full' | 'blocked';

  private readonly unstored = new Set<string>();
  /** What the storage held when each set was last read or written. */
  private readonly texts = new Map<string, string>();

  /** `open` throws where the browser blocks storage. */
  constructor(private readonly open: () => Store) {
    this.reload();
  }

  get hasUnstored(): boolean {
    return this.unstored.size > 0;
  }

  get last(): string | undefined {
    return this.attempt((store) => store.getItem(LAST_KEY)) ?? undefined;
  }

  set last(id: string) {
    this.attempt((store) => store.setItem(LAST_KEY, id));
  }

  /** Takes in what other tabs have stored. A set that is unchanged stays the same object. */
  reload(): void {
    this.attempt((store) => {
      const keys = Array.from({ length: store.length }, (_, index) => store.key(index) ?? '');
      const ids = keys.filter((key) => key.startsWith(SET_KEY)).map((key) => key.slice(SET_KEY.length));
      for (const id of this.sets.keys()) if (!ids.includes(id) && !this.unstored.has(id)) this.forget(id);
      this.unreadable = 0;
      for (const id of ids) {
        const text = store.getItem(SET_KEY + id) ?? '';
        if (this.unstored.has(id) || text === this.texts.get(id)) continue;
        const set = parse(id, text);
        if (set) {
          this.sets.set(id, set);
          this.texts.set(id, text);
        } else {
          this.forget(id);
          this.unreadable++;
        }
      }
    });
  }

  /** A set that the storage refuses is kept in memory, and tried again with the next. */
  put(set: ShelvedSet): void {
    this.sets.set(set.id, set);
    this.unstored.add(set.id);
    this.flush();
  }

  remove(id: string): void {
    this.forget(id);
    this.attempt((store) => store.removeItem(SET_KEY + id));
    this.flush();
  }

  private forget(id: string): void {
    for (const collection of [this.sets, this.texts, this.unstored]) collection.delete(id);
  }

  private flush(): void {
    this.fault = undefined;
    for (const { id, name, locked, files } of [...this.sets.values()].filter(({ id }) => this.unstored.has(id))) {
      this.attempt((store) => {
        const text = JSON.stringify({ version: VERSION, name, locked, files });
        store.setItem(SET_KEY + id, text);
        this.texts.set(id, text);
        this.unstored.delete(id);
      });
    }
  }

  private attempt<Result>(use: (store: Store) => Result): Result | undefined {
    try {
      return use(this.open());
    } catch (error) {
      this.fault = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
      return undefined;
    }
  }
}
