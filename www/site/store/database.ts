/**
 * The entries of one tab, kept in step with the disk and with other tabs. Reads come from memory. All that one
 * action writes is one transaction, and what cannot be written waits until it can.
 */
import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import type { Disk, ShelvedRevision } from "./disk";
import { type Difference, Entries, placeKey } from "./entries";
import { type Change, revise } from "./entry";
import { MAX_TIME } from "./format";
import type { Kind } from "./kind";
import { newId } from "./new-id";
import { countIn, joinClocks, REVISION, type Revision } from "./revision";

/** `failed` while something that the disk refused is waiting. */
export type SaveStatus = "saved" | "saving" | "failed";

export interface DatabaseOptions {
  /** Calls `flush` once the action that is writing has ended. */
  schedule?(flush: () => void): void;
  now?(): number;
}

/** The shelf that is read at the start. */
export const MAIN_SHELF = "";
const WRITER_LENGTH = 8;
const newWriter = (): string => newId().slice(-WRITER_LENGTH);

export const shelfOf = (kind: Kind<unknown> | undefined, owner: string): string =>
  kind?.isLazy ? `${kind.name}:${owner}` : MAIN_SHELF;

export class Database {
  readonly entries: Entries;
  /** Counts changes. Every read of a table depends on it, so a component that reads is drawn again after a write. */
  readonly changes = signal(0);
  /** Counts the changes that came from another tab. */
  readonly heard = signal(0);
  /** The revisions that this tab committed last. */
  readonly committed = signal<Revision[]>([]);
  readonly status = signal<SaveStatus>("saved");
  /** Whether a revision has been met that is damaged or of a later version. */
  readonly hasUnreadable = signal(false);
  readonly #disk: Disk;
  readonly #options: Required<DatabaseOptions>;
  readonly #shelves = new Map<string | undefined, Promise<void>>();
  /** What has yet to be sent to the disk, and what it has yet to confirm. */
  #waiting: { added: Set<Revision>; dropped: Revision[] } = { added: new Set(), dropped: [] };
  readonly #sent = new Set<Revision[]>();
  #writer = newWriter();
  /** How many changes `#writer` has made to each entry. */
  readonly #written = new Map<string, number>();

  constructor(disk: Disk, kinds: readonly Kind<unknown>[], options: DatabaseOptions = {}) {
    this.#disk = disk;
    this.entries = new Entries(kinds);
    this.#options = { schedule: (flush) => queueMicrotask(flush), now: () => Date.now(), ...options };
    disk.listen((revisions) => (revisions ? this.hear(revisions) : void this.refresh()));
  }

  #rowOf = (revision: Revision): ShelvedRevision => [
    shelfOf(this.entries.kinds.get(revision.kind), revision.owner),
    revision,
  ];

  #merge(revisions: Revision[]): Difference[] {
    const differences = this.entries.merge(revisions);
    if (differences.some(({ added }) => added.length > 0)) this.changes.value = this.changes.peek() + 1;
    return differences;
  }

  /** Takes in revisions that are on the disk already. */
  hear(rows: unknown[]): void {
    const differences = this.#merge(rows.filter((row) => v.is(REVISION, row)));
    // Otherwise what replaces them may not be on the disk.
    if (this.status.peek() === "saved")
      this.#waiting.dropped.push(...differences.flatMap(({ dropped }) => dropped));
    if (differences.some(({ added }) => added.length > 0)) this.heard.value = this.heard.peek() + 1;
  }

  /** Reads a shelf, or all of them, unless that has been done. It rejects if the disk cannot be read. */
  load(shelf?: string): Promise<void> {
    const loading =
      this.#shelves.get(undefined) ??
      this.#shelves.get(shelf) ??
      this.#disk.read(shelf).then((rows) => this.hear(rows));
    this.#shelves.set(shelf, loading);
    loading.catch(() => this.#shelves.delete(shelf));
    return loading;
  }

  /** Reads again what has been read, for a tab that may have missed the others' messages. */
  async refresh(): Promise<void> {
    const shelves = [...this.#shelves.keys()];
    this.#shelves.clear();
    await Promise.allSettled(shelves.map((shelf) => this.load(shelf)));
  }

  /** This tab's next revision of an entry. It changes nothing until it is given to `add` or `receive`. */
  revise(kind: Kind<unknown>, change: Omit<Change, "writer" | "time"> & { time?: number }): Revision {
    const place = { ...change, kind: kind.name };
    const key = placeKey(place);
    // A writer's count would claim to have seen its earlier change to another copy of the entry.
    if (countIn(joinClocks(change.base), this.#writer) !== (this.#written.get(key) ?? 0)) {
      this.#writer = newWriter();
      this.#written.clear();
    }
    this.#written.set(key, (this.#written.get(key) ?? 0) + 1);
    const time = Math.max(
      change.time ?? this.#options.now(),
      ...this.entries.get(place).map((other) => Math.min(other.time + 1, MAX_TIME)),
    );
    return revise(kind, { ...change, writer: this.#writer, time });
  }

  /** Shows the revisions at once, and stores them when the action has ended. */
  add(revisions: Revision[]): void {
    const differences = this.entries.merge(revisions).filter(({ added }) => added.length > 0);
    if (differences.length === 0) return;
    for (const { added, dropped } of differences) {
      for (const revision of added) this.#waiting.added.add(revision);
      for (const revision of dropped)
        if (!this.#waiting.added.delete(revision)) this.#waiting.dropped.push(revision);
    }
    if (this.status.peek() === "saved") this.status.value = "saving";
    this.#options.schedule(() => void this.flush());
    this.changes.value = this.changes.peek() + 1;
  }

  /** Drops these revisions' entries, as if they had never come. */
  forget(revisions: Revision[]): void {
    for (const revision of revisions) {
      this.entries.forget(revision);
      if (!this.#waiting.added.delete(revision)) this.#waiting.dropped.push(revision);
    }
    this.#options.schedule(() => void this.flush());
    this.changes.value = this.changes.peek() + 1;
  }

  /** Sends what is waiting to the disk. */
  async flush(): Promise<void> {
    const [added, { dropped }] = [[...this.#waiting.added], this.#waiting];
    if (added.length + dropped.length === 0) return;
    this.#waiting = { added: new Set(), dropped: [] };
    this.#sent.add(added);
    try {
      await this.#disk.write(added.map(this.#rowOf), dropped.map(this.#rowOf));
      this.#sent.delete(added);
      if (this.unsaved.length === 0) this.status.value = "saved";
      this.committed.value = added;
    } catch {
      this.#sent.delete(added);
      for (const revision of added)
        if (this.entries.get(revision).includes(revision)) this.#waiting.added.add(revision);
      this.#waiting.dropped = [...this.#waiting.dropped, ...dropped];
      this.status.value = this.unsaved.length > 0 ? "failed" : "saved";
    }
  }

  /** It resolves once nothing is waiting, which is never if the disk goes on refusing. */
  whenSaved(): Promise<void> {
    return new Promise((resolve) => {
      const stop = effect(() => {
        if (this.status.value !== "saved") return;
        resolve();
        queueMicrotask(() => stop());
      });
    });
  }

  /** What this tab shows and the disk has not confirmed. */
  get unsaved(): Revision[] {
    return [...[...this.#sent].flat(), ...this.#waiting.added];
  }

  /**
   * Takes in revisions from a backup or a link, and shows them only once they are stored. It gives the entries
   * that changed. If the disk refuses, it rejects and nothing has changed.
   */
  async receive(revisions: Revision[]): Promise<Difference[]> {
    const shelves = new Set(revisions.map((revision) => this.#rowOf(revision)[0]));
    await Promise.all([...shelves].map((shelf) => this.load(shelf)));
    const differences = this.entries.compare(revisions).filter(({ added }) => added.length > 0);
    const added = differences.flatMap((difference) => difference.added);
    if (added.length === 0) return [];
    const replaced = differences.flatMap(({ before, dropped }) =>
      dropped.filter((old) => before.includes(old)),
    );
    await this.#disk.write(added.map(this.#rowOf), replaced.map(this.#rowOf));
    this.#merge(added);
    this.committed.value = added;
    return differences;
  }

  reportUnreadable(): void {
    // A read may find damage while a component is being drawn, when no signal should change.
    if (!this.hasUnreadable.peek())
      this.#options.schedule(() => {
        this.hasUnreadable.value = true;
      });
  }
}
