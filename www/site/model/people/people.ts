/** Which ids are one person, whether they are players, pupils or the senders of hand-ins. */
import type { Database } from "../../store/database";
import type { ValueOf } from "../../store/format";
import type { Kind } from "../../store/kind";
import type { Revision } from "../../store/revision";
import { Table } from "../../store/table";
import { type Labelled, SAME } from "./kinds";

/** A person's work, under all of their ids. */
export interface Person {
  table<Value extends object>(kind: Kind<Value>): Table<Value>;
}

export const pairKey = (a: string, b: string): string => [a, b].sort().join(" ");

export class People {
  readonly #database: Database;
  readonly #pairs: Table<ValueOf<typeof SAME>>;
  #graph = { changes: -1, neighbours: new Map<string, Labelled[]>() };

  constructor(database: Database) {
    this.#database = database;
    this.#pairs = new Table(database, SAME);
  }

  /** Those that `id` was itself joined to. */
  joinedTo(id: string): Labelled[] {
    this.#database.changes.value;
    const changes = this.#database.entries.countChanges(SAME.name);
    if (changes !== this.#graph.changes) {
      const neighbours = new Map<string, Labelled[]>();
      const link = (from: Labelled, to: Labelled): void =>
        void neighbours.set(from.id, [...(neighbours.get(from.id) ?? []), to]);
      for (const { pair } of this.#pairs.list()) {
        link(pair[0], pair[1]);
        link(pair[1], pair[0]);
      }
      this.#graph = { changes, neighbours };
    }
    return this.#graph.neighbours.get(id) ?? [];
  }

  /** `id` first. */
  idsOf(id: string): [string, ...string[]] {
    const ids = new Set([id]);
    for (const known of ids) for (const other of this.joinedTo(known)) ids.add(other.id);
    return [...ids] as [string, ...string[]];
  }

  /** Those that join any of `ids` to another, or part them. */
  pairRevisions(ids: string[]): Revision[] {
    const wanted = new Set(ids);
    return this.#pairs.revisions.filter(({ id }) => id.split(" ").some((one) => wanted.has(one)));
  }

  person(id: string): Person {
    return { table: (kind) => new Table(this.#database, kind, ...this.idsOf(id)) };
  }

  join(a: Labelled, b: Labelled): void {
    const pair = [a, b].map(({ id, name }) => ({ id, name })) as [Labelled, Labelled];
    if (a.id !== b.id) this.#pairs.put(pairKey(a.id, b.id), { pair });
  }

  /** Each then has the work that was done under their own id. */
  part(a: string, b: string): void {
    this.#pairs.remove(pairKey(a, b));
  }
}
