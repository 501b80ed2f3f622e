/** Every entry as one file, and back. Importing is a merge like any other, and is stored whole or not at all. */
import * as v from "valibot";
import { checksum } from "../../store/checksum";
import type { Difference } from "../../store/entries";
import { readEntry, revise } from "../../store/entry";
import { isSame } from "../../store/fields";
import { isReadable, REVISION, type Revision } from "../../store/revision";
import { ASIDE } from "../earlier/kinds";
import { DEVICE } from "../settings";
import type { Store } from "../store";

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

export async function importBackup(store: Store, text: string): Promise<Imported | Refusal> {
  const file = await readFile(text);
  if (typeof file === "string") return file;
  const { kinds } = store.database.entries;
  const revisions = file.revisions.filter(({ kind }) => !kinds.get(kind)?.isLocal);
  const differences = await store.database.receive(revisions).catch(() => null);
  if (!differences) return "not-stored";
  store.setDevice({ ...v.parse(LOOKS, file.device), ...v.parse(LOOKS, store.device) });
  const imported: Imported = { changed: [], removed: [], hasUnreadable: false };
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
