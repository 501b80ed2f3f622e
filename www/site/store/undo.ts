/** Taking back an action on the store, by writing again what it replaced. The other devices then follow. */

import type { Database } from "./database";
import type { Kind } from "./kind";
import type { EntryKey, Revision } from "./revision";
import { Table } from "./table";

export interface Undoable {
  undo(): void;
  /** False once one of its entries has changed again, since `undo` would lose that change. */
  canUndo(): boolean;
}

/** Makes an entry show again what it showed with these revisions. */
export function restoreEntry(
  database: Database,
  { kind: name, owner, id }: EntryKey,
  revisions: Revision[],
): void {
  const kind = database.entries.kinds.get(name) as Kind<object> | undefined;
  if (kind) new Table(database, kind, owner).restore(id, revisions);
}

export function undoable(database: Database, action: () => void): Undoable {
  const { entries } = database;
  const changes = entries
    .record(action)
    .map(([place, before]) => ({ place, before, now: entries.get(place) }));
  return {
    canUndo() {
      database.changes.value;
      return changes.length > 0 && changes.every(({ place, now }) => entries.get(place) === now);
    },
    undo() {
      for (const { place, before, now } of changes) {
        // A forgotten entry has left no deletion to outweigh.
        if (now.length === 0) database.add(before);
        else restoreEntry(database, place, before);
      }
    },
  };
}
