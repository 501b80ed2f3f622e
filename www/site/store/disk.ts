/** Where revisions outlast a tab: IndexedDB, with a channel on which tabs tell each other what they wrote. */
import { type IDBPDatabase, openDB } from "idb";
import { hashOf, type Revision } from "./revision";

/** A revision, with the shelf that it is read with. */
export type ShelvedRevision = [shelf: string, revision: Revision];

export interface Disk {
  /** The revisions of one shelf, or of all. */
  read(shelf?: string): Promise<unknown[]>;
  /** One transaction. It resolves once that is committed. */
  write(added: ShelvedRevision[], dropped: ShelvedRevision[]): Promise<void>;
  /** `listener` is given what other tabs have committed, or `null` when one has left in the middle of a write. */
  listen(listener: (revisions: unknown[] | null) => void): void;
}

const NAME = "sinapsis";
const REVISIONS = "revisions";
/** Handles of files, which are no JSON and mean nothing on another device. */
export const HANDLES = "handles";

let connection: Promise<IDBPDatabase> | undefined;

export async function connect(): Promise<IDBPDatabase> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= openDB(NAME, 1, {
    upgrade(database) {
      for (const name of [REVISIONS, HANDLES]) database.createObjectStore(name);
    },
    blocking(_current, _wanted, { target }) {
      (target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return await connection;
}

/** Each revision has a row of its own, so a tab never reads before it writes and never overwrites another. */
const keyOf = ([shelf, revision]: ShelvedRevision): string[] => [
  shelf,
  revision.kind,
  revision.owner,
  revision.id,
  hashOf(revision),
];

export function openDisk(): Disk {
  const channel = new BroadcastChannel(NAME);
  let unconfirmed = 0;
  addEventListener("pagehide", () => unconfirmed > 0 && channel.postMessage(null));
  return {
    async read(shelf) {
      const range = shelf === undefined ? undefined : IDBKeyRange.bound([shelf], [shelf, []]);
      return (await connect()).getAll(REVISIONS, range);
    },
    async write(added, dropped) {
      const transaction = (await connect()).transaction(REVISIONS, "readwrite");
      const requests = [
        ...dropped.map((row) => transaction.store.delete(keyOf(row))),
        ...added.map((row) => transaction.store.put(row[1], keyOf(row))),
      ];
      // The browser then finishes it even if the tab is closed at once.
      transaction.commit();
      unconfirmed++;
      await Promise.all([transaction.done, ...requests]).finally(() => unconfirmed--);
      channel.postMessage(added.map(([, revision]) => revision));
    },
    listen(listener) {
      channel.onmessage = ({ data }) => listener(data);
    },
  };
}
