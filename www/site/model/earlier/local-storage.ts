/** Watches the `localStorage` of earlier releases, and empties it once no old tab has written for a month. */
import * as v from "valibot";
import { checksum } from "../../store/checksum";
import type { Database } from "../../store/database";
import { defineFormat, TIME } from "../../store/format";
import type { TabStorage } from "../../store/tab-storage";
import { Table } from "../../store/table";
import { MOVED } from "./kinds";

const PREFIX = "sinapsis:";
/** It has no prefix, so an old tab leaves it alone. While it is there, the storage has not been cleared. */
const MARK = "sinapsis-moved";
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;
const MARKED = v.pipe(v.string(), v.parseJson(), v.object({ checksum: v.string(), time: TIME }));
/** What an old tab could not store, and kept through a reload. */
const PENDING = defineFormat(v.object({ texts: v.array(v.tuple([v.string(), v.string()])) }));

export const isEarlierKey = (key: string | null): boolean => key?.startsWith(PREFIX) ?? false;

/** It rejects if `storage` or the database is blocked. What could be read is shown all the same. */
export async function followLocalStorage(
  database: Database,
  session: TabStorage,
  storage: Storage,
): Promise<void> {
  const readTexts = (): Map<string, string> =>
    new Map(
      Object.keys(storage)
        .filter(isEarlierKey)
        .sort()
        .map((key) => [key.slice(PREFIX.length), storage.getItem(key) ?? ""]),
    );
  const sumOf = (texts: Map<string, string>): string => checksum([...texts].flat().join("\n"));
  const [found, pending] = [readTexts(), session.read(PENDING, "pending")];
  const { success: isMarked, output: mark } = v.safeParse(MARKED, storage.getItem(MARK));
  if (found.size === 0 && !isMarked && !pending) return;
  const moved = new Table(database, MOVED);
  const isEmpty = database.entries.isEmpty;
  if (isMarked && mark.checksum === sumOf(found) && !pending && !isEmpty) {
    if (Date.now() - mark.time < KEEP_MS) return;
    await moved.load();
    for (const key of [MARK, ...[...found.keys()].map((name) => PREFIX + name)]) storage.removeItem(key);
    moved.clear();
    return;
  }
  const [{ moveTexts, revisionsOfTexts }] = await Promise.all([
    import("./move"),
    moved.load().catch(() => {}),
  ]);
  const texts = readTexts();
  moveTexts(database, texts, isMarked);
  database.add(revisionsOfTexts(new Map(pending?.texts)));
  // The mark says that all of this is in the database, so it waits for the commit. The page does not.
  void database
    .whenSaved()
    .then(() => {
      session.remove("pending");
      storage.setItem(MARK, JSON.stringify({ checksum: sumOf(texts), time: Date.now() }));
    })
    .catch(() => {});
}
