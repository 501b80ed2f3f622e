/** Brings what earlier releases keep in `localStorage` into the database, as often as an old tab changes it. */
import { checksum } from "../../store/checksum";
import type { Database } from "../../store/database";
import type { Revision } from "../../store/revision";
import { Table } from "../../store/table";
import { revisionsOfKey, type Texts } from "./convert";
import { ASIDE, MOVED } from "./kinds";

/**
 * The table of `MOVED` has to be loaded. With `isWhole`, a key that was moved and is missing now was deleted in an
 * old tab. Otherwise the storage has been cleared since, which deletes nothing.
 */
export function moveTexts(database: Database, texts: Texts, isWhole: boolean): void {
  const moved = new Table(database, MOVED);
  const changed: Revision[] = [];
  // What was there before this release is older than anything else, and what an old tab adds later is new.
  const found = database.entries.isEmpty ? 0 : Date.now();
  for (const key of new Set([...texts.keys(), ...moved.ids()])) {
    const [text, last] = [texts.get(key), moved.get(key)?.last];
    const sum = text === undefined ? "" : checksum(text);
    if (sum === last?.checksum) continue;
    const revisions =
      text === undefined && !isWhole ? [] : revisionsOfKey(key, texts, last?.revisions, found);
    changed.push(...revisions, moved.draft(key, { last: { checksum: sum, revisions } }));
    if (!key.startsWith("aside:") && revisions.some(({ kind }) => kind === ASIDE.name) && text !== undefined)
      database.reportUnreadable();
  }
  database.add(changed);
}

/** The revisions of values that have no history here: a version 1 backup's, or those that an old tab could not store. */
export function revisionsOfTexts(texts: Texts): Revision[] {
  return [...texts.keys()].flatMap((key) => revisionsOfKey(key, texts));
}
