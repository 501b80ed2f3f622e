/** The revisions that one tab knows of, by kind, owner and id. */
import type { Kind } from "./kind";
import { type EntryKey, hashOf, mergeRevisions, type Revision } from "./revision";

/** What merging some revisions does to one entry. */
export interface Difference extends EntryKey {
  before: Revision[];
  after: Revision[];
  /** The revisions that are new, and those that are replaced, whether they were here or have just come. */
  added: Revision[];
  dropped: Revision[];
}

const NONE: Revision[] = [];
const NO_ENTRIES: ReadonlyMap<string, Revision[]> = new Map();

export const placeKey = ({ kind, owner, id }: EntryKey): string => JSON.stringify([kind, owner, id]);

export class Entries {
  readonly kinds: ReadonlyMap<string, Kind<unknown>>;
  readonly #byKind = new Map<string, Map<string, Map<string, Revision[]>>>();
  readonly #changes = new Map<string, number>();

  /** While an action is recorded: the entries that it has changed, with the revisions that each had before it. */
  #recorded: Map<string, [EntryKey, Revision[]]> | undefined;

  constructor(kinds: readonly Kind<unknown>[]) {
    this.kinds = new Map(kinds.map((kind) => [kind.name, kind]));
  }

  /** By id. An entry's list is the same object until the entry changes. */
  ownedBy(kind: string, owner: string): ReadonlyMap<string, Revision[]> {
    return this.#byKind.get(kind)?.get(owner) ?? NO_ENTRIES;
  }

  get({ kind, owner, id }: EntryKey): Revision[] {
    return this.ownedBy(kind, owner).get(id) ?? NONE;
  }

  /** It grows whenever an entry of the kind changes. */
  countChanges(kind: string): number {
    return this.#changes.get(kind) ?? 0;
  }

  get isEmpty(): boolean {
    return this.#byKind.size === 0;
  }

  all(): Revision[] {
    return [...this.#byKind.values()].flatMap((owners) =>
      [...owners.values()].flatMap((ids) => [...ids.values()].flat()),
    );
  }

  /** What `merge` would do. */
  compare(revisions: Revision[]): Difference[] {
    const groups = new Map<string, [Revision, ...Revision[]]>();
    for (const revision of revisions) {
      const key = placeKey(revision);
      groups.get(key)?.push(revision) ?? groups.set(key, [revision]);
    }
    return [...groups.values()].map((group) => {
      const [{ kind, owner, id }, before] = [group[0], this.get(group[0])];
      const after = mergeRevisions(this.kinds.get(kind), [...before, ...group]);
      const added = after.filter((revision) => !before.includes(revision));
      const kept = before.length + group.length > 1 ? new Set(after.map(hashOf)) : null;
      const dropped = kept ? [...before, ...group].filter((revision) => !kept.has(hashOf(revision))) : NONE;
      return { kind, owner, id, before, after, added, dropped };
    });
  }

  /** Runs `action`, and gives each entry that it changed with the revisions that the entry had before. */
  record(action: () => void): [EntryKey, Revision[]][] {
    this.#recorded = new Map();
    try {
      action();
      return [...this.#recorded.values()];
    } finally {
      this.#recorded = undefined;
    }
  }

  #noteChange(place: EntryKey): void {
    this.#changes.set(place.kind, this.countChanges(place.kind) + 1);
    if (this.#recorded?.has(placeKey(place)) === false)
      this.#recorded.set(placeKey(place), [place, this.get(place)]);
  }

  forget(place: EntryKey): void {
    this.#noteChange(place);
    this.#byKind.get(place.kind)?.get(place.owner)?.delete(place.id);
  }

  merge(revisions: Revision[]): Difference[] {
    const differences = this.compare(revisions);
    for (const { kind, owner, id, after, added } of differences) {
      if (added.length === 0) continue;
      this.#noteChange({ kind, owner, id });
      const owners = this.#byKind.get(kind) ?? new Map();
      this.#byKind.set(kind, owners.set(owner, (owners.get(owner) ?? new Map()).set(id, after)));
    }
    return differences;
  }
}
