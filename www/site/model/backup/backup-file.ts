/** Every entry as one file, and back. Importing is a merge like any other, and is stored whole or not at all. */

import * as v from "valibot";
import { checksum } from "../../store/checksum";
import type { Difference } from "../../store/entries";
import { Entries } from "../../store/entries";
import { readEntry, revise } from "../../store/entry";
import { isSame } from "../../store/fields";
import type { Kind } from "../../store/kind";
import type { EntryKey } from "../../store/revision";
import { isReadable, REVISION, type Revision } from "../../store/revision";
import { restoreEntry } from "../../store/undo";
import { ASIDE } from "../earlier/kinds";
import { GAME } from "../games/game-kind";
import { Games } from "../games/games";
import { HAND_IN, HANDED_SET, SET } from "../homework/kinds";
import { PERSONAL_KINDS } from "../kinds";
import { CLASS, PUPIL, VISITOR } from "../rosters/kinds";
import { DEVICE } from "../settings";
import type { Store } from "../store";
import { STUDY } from "../studies/studies";
import { TOURNAMENT } from "../tournaments/kinds";

const BACKUP_FORMAT = "sinapsis-backup";
/** Of the file itself. Each revision in it has the version of its own kind. */
const VERSION = 2;

const HEADER = v.pipe(
  v.string(),
  v.trim(),
  v.parseJson(),
  v.looseObject({ format: v.literal(BACKUP_FORMAT), v: v.number() }),
);
const FIELDS = v.record(v.string(), v.unknown());
const CONTENTS = v.variant("v", [
  v.object({ v: v.literal(1), entries: FIELDS, unread: v.fallback(FIELDS, {}) }),
  v.object({ v: v.literal(VERSION), revisions: v.array(v.unknown()), device: v.optional(v.unknown()) }),
]);
const LOOKS = v.fallback(v.partial(v.object({ lang: v.string(), theme: v.string(), sound: v.string() })), {});

export type Refusal = "not-a-backup" | "newer" | "not-stored";

export interface Imported {
  /** The entries that are new here or have changed, and those that the file's device had deleted. */
  changed: Difference[];
  removed: Difference[];
  /** The work that the file holds and that has been deleted here since, as the file has it. */
  deletedHere: Difference[];
  hasUnreadable: boolean;
}

/** With what is still waiting to be stored. */
export async function exportBackup({ database, device }: Store): Promise<string> {
  // A tab whose storage is blocked still has its own work to give.
  await database.load().catch((error) => {
    if (database.status.peek() !== "failed") throw error;
  });
  const revisions = database.entries.all().filter(({ kind }) => !database.entries.kinds.get(kind)?.isLocal);
  return toBackup(revisions, v.parse(LOOKS, device));
}

export function toBackup(revisions: Revision[], device = {}): string {
  return JSON.stringify({ format: BACKUP_FORMAT, v: VERSION, device, revisions });
}

function readRevision(row: unknown): Revision {
  if (v.is(REVISION, row) && row.value !== undefined) return row;
  const text = JSON.stringify(row);
  return revise(ASIDE, {
    owner: "",
    id: checksum(text),
    base: [],
    value: { key: "", text },
    time: 0,
    writer: "l",
  });
}

async function readFile(text: string): Promise<{ revisions: Revision[]; device: unknown } | Refusal> {
  const header = v.safeParse(HEADER, text);
  if (header.success && header.output.v > VERSION) return "newer";
  const { success, output: file } = v.safeParse(CONTENTS, header.output);
  if (!header.success || !success) return "not-a-backup";
  if (file.v === VERSION) return { revisions: file.revisions.map(readRevision), device: file.device };
  const { revisionsOfTexts } = await import("../earlier/move");
  const texts = Object.entries({ ...file.entries, ...file.unread }).map(([key, value]): [string, string] => [
    key,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return { revisions: revisionsOfTexts(new Map(texts)), device: file.entries[DEVICE.name] };
}

/** What only a person deletes. The site also deletes entries by itself, such as a game that is taken back to its start. */
const WORK_KINDS: Kind<object>[] = [CLASS, PUPIL, VISITOR, SET, HANDED_SET, HAND_IN, STUDY, TOURNAMENT];

function findDeleted({ database, people, players }: Store, revisions: Revision[]): Difference[] {
  const { entries } = database;
  const isWork = (kind: Kind<unknown>, { owner, id }: EntryKey): boolean =>
    WORK_KINDS.some((one) => one === kind) ||
    (PERSONAL_KINDS.some((one) => one === kind) && !players.exists(owner)) ||
    (kind === GAME && new Games(people.person(owner)).isDeleted(id));
  const gone = revisions.filter((revision) => {
    const kind = entries.kinds.get(revision.kind);
    const isDeleted = entries.get(revision).every(({ value }) => value === null);
    return kind && revision.value !== null && isDeleted && isWork(kind, revision);
  });
  return new Entries([...entries.kinds.values()]).compare(gone);
}

export function bringBack({ database }: Store, { deletedHere }: Imported): void {
  for (const { after, ...key } of deletedHere) restoreEntry(database, key, after);
}

export async function importBackup(store: Store, text: string): Promise<Imported | Refusal> {
  const file = await readFile(text);
  if (typeof file === "string") return file;
  const { kinds } = store.database.entries;
  const revisions = file.revisions.filter(({ kind }) => !kinds.get(kind)?.isLocal);
  const differences = await store.database.receive(revisions).catch(() => null);
  if (!differences) return "not-stored";
  store.setDevice({ ...v.parse(LOOKS, file.device), ...v.parse(LOOKS, store.device) });
  const imported: Imported = {
    changed: [],
    removed: [],
    deletedHere: findDeleted(store, revisions),
    hasUnreadable: false,
  };
  for (const difference of differences) {
    const kind = kinds.get(difference.kind);
    imported.hasUnreadable ||=
      kind === ASIDE || difference.added.some((revision) => !isReadable(kind, revision));
    if (!kind || kind === ASIDE) continue;
    const [before = [], after = []] = [difference.before, difference.after].map((entry) =>
      readEntry(kind, entry).map(({ value }) => value),
    );
    const isChanged = before.length !== after.length || !isSame(before, after);
    if (isChanged) imported[after.length > 0 ? "changed" : "removed"].push(difference);
  }
  return imported;
}
