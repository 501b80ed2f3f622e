/** Carries what the disk has not confirmed through a reload. */
import * as v from "valibot";
import type { Database } from "./database";
import { defineFormat } from "./format";
import { REVISION } from "./revision";
import type { TabStorage } from "./tab-storage";

const JOURNAL = defineFormat(v.object({ revisions: v.array(REVISION) }));
const KEY = "journal";

/** Call it as the page is left. */
export function writeJournal({ unsaved: revisions }: Database, session: TabStorage): void {
  if (revisions.length > 0) session.write(JOURNAL, KEY, { revisions });
  else session.remove(KEY);
}

export function replayJournal(database: Database, session: TabStorage): void {
  database.add(session.read(JOURNAL, KEY)?.revisions ?? []);
}
