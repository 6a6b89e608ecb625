import type { FileEntry } from './file-store.ts';
import { folded, matching, spellingsOf } from './names.ts';

/** The entries of one folder. Finding a name without wildcards takes no longer in a large folder than in a small one. */
export class FolderIndex {
  /** By folded name. A host may have an entry in each letter case. */
  private readonly groups = new Map<string, FileEntry[]>();
  private sorted: FileEntry[] | undefined;

  constructor(entries: Iterable<FileEntry>) {
    for (const entry of entries) this.set(entry.name, entry);
  }

  /** With no entry, the name is removed. */
  set(name: string, entry?: FileEntry): void {
    const key = folded(name);
    const others = this.groups.get(key)?.filter((other) => other.name !== name) ?? [];
    this.groups.set(key, entry ? [...others, entry] : others);
    this.sorted = undefined;
  }

  /** In order of name, so that it is the same on every host. */
  all(): readonly FileEntry[] {
    this.sorted ??= inOrder([...this.groups.values()].flat());
    return this.sorted;
  }

  /** `name` has no wildcards. */
  named(name: string): FileEntry[] {
    return matching(inOrder(spellingsOf(name).flatMap((spelling) => this.groups.get(folded(spelling)) ?? [])), name);
  }
}

function inOrder(entries: FileEntry[]): FileEntry[] {
  return entries
    .map((entry) => ({ entry, key: `${entry.name.toUpperCase()}\0${entry.name}` }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ entry }) => entry);
}
