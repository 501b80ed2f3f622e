/** The studies of this device. Edits that were made apart are both kept, as copies. */
import * as v from "valibot";
import type { Database } from "../../store/database";
import { defineFormat, TIME, type ValueOf } from "../../store/format";
import { defineKind } from "../../store/kind";
import { newId } from "../../store/new-id";
import type { Revision } from "../../store/revision";
import { Table, type WithId } from "../../store/table";

/** Its text is checked by the engine when the study is opened. */
export const STUDY = defineKind("study", defineFormat(v.object({ text: v.string(), changed: TIME })), {
  merge: { by: "copying", includes: (study, other) => study.text === other.text },
});

export type StoredStudy = WithId<ValueOf<typeof STUDY>>;

export class Studies {
  readonly #table: Table<ValueOf<typeof STUDY>>;
  /** What this tab last opened or saved, by the id that it asked for. */
  readonly #opened = new Map<string, Revision[]>();

  constructor(database: Database) {
    this.#table = new Table(database, STUDY);
  }

  /** Newest first. */
  list(): StoredStudy[] {
    return this.#table.list().sort((a, b) => b.changed - a.changed);
  }

  /** The study and its copies. */
  copiesOf(id: string): StoredStudy[] {
    return this.#table.copiesOf(id).map((copy) => ({ ...(this.#table.get(copy) as StoredStudy), id: copy }));
  }

  /** Opens a study: the next `save` replaces the text that this returns. To look without opening, use `list`. */
  get(id: string): StoredStudy | null {
    const study = this.#table.get(id);
    this.#opened.set(id, this.#table.baseOf(id));
    return study && { ...study, id };
  }

  create(text: string): StoredStudy {
    return this.save(newId(), text);
  }

  /** As `create`, but a text that is here already is not stored twice. */
  keep(text: string): StoredStudy {
    return this.list().find((study) => study.text === text) ?? this.create(text);
  }

  /** An edit that arrived since this tab opened or saved the study stays beside this one. Either may get another id. */
  save(id: string, text: string): StoredStudy {
    const known = this.#table.get(id)?.text === text;
    const place = known ? id : this.#table.put(id, { text, changed: Date.now() }, this.#opened.get(id) ?? []);
    const saved = this.get(place) as StoredStudy;
    this.#opened.set(id, this.#table.baseOf(place));
    return saved;
  }

  remove(id: string): void {
    this.#table.remove(id);
  }
}
