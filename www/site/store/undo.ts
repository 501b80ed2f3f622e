/** Taking back an action on the store, by writing again what it replaced. The other devices then follow. */
import type { Database } from "./database";
import { placeKey } from "./entries";
import type { Revision } from "./revision";
import { Table } from "./table";

export interface Undoable {
  undo(): void;
  /** False once one of its entries has changed again, since `undo` would lose that change. */
  canUndo(): boolean;
}

export function undoable(database: Database, action: () => void): Undoable {
  const { entries } = database;
  const before = new Set(entries.all());
  action();
  const after = new Set(entries.all());
  const replaced = [...before].filter((revision) => !after.has(revision));
  const added = [...after].filter((revision) => !before.has(revision));
  const changes = new Map(
    [...replaced, ...added].map((place) => [placeKey(place), { place, now: entries.get(place) }]),
  );
  const earlier = new Map<string, Revision[]>([...changes.keys()].map((key) => [key, []]));
  for (const revision of before) earlier.get(placeKey(revision))?.push(revision);
  return {
    canUndo() {
      database.changes.value;
      return changes.size > 0 && [...changes.values()].every(({ place, now }) => entries.get(place) === now);
    },
    undo() {
      for (const [key, { place, now }] of changes) {
        const [kind, revisions = []] = [entries.kinds.get(place.kind), earlier.get(key)];
        // A forgotten entry has left no deletion to outweigh.
        if (now.length === 0) database.add(revisions);
        else if (kind) new Table(database, kind as never, place.owner).restore(place.id, revisions);
      }
    },
  };
}
