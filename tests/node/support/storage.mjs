// A browser's storage, with no browser.
import { effect } from "@preact/signals";
import { exportBackup, importBackup } from "../../../www/site/model/backup/backup-file.ts";
import { moveTexts } from "../../../www/site/model/earlier/move.ts";
import { KINDS } from "../../../www/site/model/kinds.ts";
import { Store } from "../../../www/site/model/store.ts";
import { Database } from "../../../www/site/store/database.ts";
import { replayJournal } from "../../../www/site/store/journal.ts";
import { hashOf } from "../../../www/site/store/revision.ts";
import { TabStorage } from "../../../www/site/store/tab-storage.ts";

/** Like `sessionStorage`. */
export function fakeSession(entries = []) {
  const methods = {
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => delete storage[key],
  };
  const storage = Object.assign(Object.create(methods), Object.fromEntries(entries));
  return storage;
}

const keyOf = ([shelf, revision]) =>
  JSON.stringify([shelf, revision.kind, revision.owner, revision.id, hashOf(revision)]);

/** One browser's disk. Its tabs hear of each other's writes at once, unless it is told to hold the messages. */
class FakeStorage {
  rows = new Map();
  writes = 0;
  isFull = false;
  #listeners = [];
  #held = null;

  /** `earlier` is what an earlier release left in `localStorage`. */
  constructor(earlier) {
    this.earlier = new Map(earlier.map(([key, text]) => [key.replace(/^sinapsis:/, ""), text]));
  }

  read(shelf) {
    const rows = [...this.rows].filter(([key]) => shelf === undefined || JSON.parse(key)[0] === shelf);
    return rows.map(([, text]) => JSON.parse(text));
  }

  hold() {
    this.#held ??= [];
  }

  deliver() {
    const messages = this.#held ?? [];
    this.#held = null;
    for (const message of messages) message();
  }

  connect() {
    let own;
    return {
      read: async (shelf) => this.read(shelf),
      listen: (listener) => {
        own = listener;
        this.#listeners.push(listener);
      },
      write: async (added, dropped) => {
        if (this.isFull) throw new Error("full");
        this.writes++;
        for (const row of dropped) this.rows.delete(keyOf(row));
        for (const row of added) this.rows.set(keyOf(row), JSON.stringify(row[1]));
        const text = JSON.stringify(added.map(([, revision]) => revision));
        for (const listener of this.#listeners.filter((other) => other !== own)) {
          const message = () => listener(JSON.parse(text));
          if (!this.#held?.push(message)) message();
        }
      },
    };
  }
}

export const fakeStorage = (earlier = []) => new FakeStorage(earlier);

/** A tab's store, which has read one `shelf` or all. Each write goes to the disk at once, unless `options` schedule it. */
export function openStore(
  storage = fakeStorage(),
  sessionStorage = fakeSession(),
  { shelf, ...options } = {},
) {
  const database = new Database(storage.connect(), KINDS, { schedule: (flush) => flush(), ...options });
  const [session, errors] = [new TabStorage(() => sessionStorage), []];
  effect(() => void (database.hasUnreadable.value && errors.push("unreadable")));
  effect(() => void (database.status.value === "failed" && errors.push("unsaved")));
  database.hear(storage.read(shelf));
  replayJournal(database, session);
  moveTexts(database, storage.earlier, true);
  return { storage, database, errors, store: new Store(database, session) };
}

/** Once the disk has answered. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** Takes a backup from one device to another. */
export const carry = async (from, to) => importBackup(to.store, await exportBackup(from.store));

/** The revisions of one kind that are on the disk, deletions aside. */
export const storedOf = (storage, kind) =>
  storage.read().filter((row) => row.kind === kind && row.value !== null);
