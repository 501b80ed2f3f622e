/**
 * One state of an entry, and the merge of two sets of them. A revision never changes, and an entry is the
 * revisions of it that none has replaced. So merging is a union, which is commutative, associative and idempotent.
 */
import * as v from "valibot";
import { checksum } from "./checksum";
import { COUNT, migrate, TIME } from "./format";
import type { Kind } from "./kind";

/** A version vector: how many of each writer's changes to the entry a revision has seen. */
const CLOCK = v.record(v.string(), COUNT);
/** One change: its writer, its number among that writer's, and its time. */
const DOT = v.tuple([v.string(), COUNT, TIME]);

export const REVISION = v.object({
  kind: v.string(),
  /** The id of the person, set or class that it belongs to, or "". */
  owner: v.string(),
  id: v.string(),
  /** The version of the kind's format. */
  v: COUNT,
  clock: CLOCK,
  /** It orders changes that were made apart, and never decides that one replaces another. */
  time: TIME,
  /** `null` for a deletion. */
  value: v.unknown(),
  /** For a kind that merges by field: the change that set each field, and the values that collided with it. */
  dots: v.optional(v.record(v.string(), DOT)),
  rivals: v.optional(v.array(v.tuple([v.string(), v.unknown(), DOT]))),
  /** For a kind that merges by copying: the suffix of the copy that this carries on. */
  copy: v.optional(v.string()),
});

export type Clock = v.InferOutput<typeof CLOCK>;
export type Dot = v.InferOutput<typeof DOT>;
export type Revision = v.InferOutput<typeof REVISION>;
export type EntryKey = Pick<Revision, "kind" | "owner" | "id">;

const hashes = new WeakMap<Revision, string>();
const values = new WeakMap<Revision, unknown>();

/** Tells a revision from the others of its entry. */
export function hashOf(revision: Revision): string {
  const { v: version, clock, time, value, dots, rivals, copy } = revision;
  const hash =
    hashes.get(revision) ?? checksum(JSON.stringify([version, clock, time, value, dots, rivals, copy]));
  hashes.set(revision, hash);
  return hash;
}

/** `null` for a deletion, and for a value that cannot be read. */
export function readValue<Value>(kind: Kind<Value>, revision: Revision): Value | null {
  if (revision.value === null) return null;
  if (!values.has(revision)) values.set(revision, migrate(kind, revision.v, revision.value));
  return values.get(revision) as Value | null;
}

export function isReadable(kind: Kind<unknown> | undefined, revision: Revision): boolean {
  return revision.value === null || (kind !== undefined && readValue(kind, revision) !== null);
}

export const countIn = (clock: Clock, writer: string): number =>
  Object.hasOwn(clock, writer) ? (clock[writer] ?? 0) : 0;

export function joinClocks(revisions: Revision[]): Clock {
  const joined = new Map<string, number>();
  for (const { clock } of revisions)
    for (const [writer, count] of Object.entries(clock))
      joined.set(writer, Math.max(count, joined.get(writer) ?? 0));
  return Object.fromEntries(joined);
}

function hasSeen({ clock }: Revision, other: Revision): boolean {
  return Object.entries(other.clock).every(([writer, count]) => countIn(clock, writer) >= count);
}

/**
 * The revisions of one entry that none of the others replaces, earliest first. One that cannot be read is kept,
 * and replaces nothing.
 */
export function mergeRevisions(kind: Kind<unknown> | undefined, revisions: Revision[]): Revision[] {
  if (revisions.length < 2) return revisions;
  const distinct = new Map<string, Revision>();
  for (const revision of revisions)
    if (!distinct.has(hashOf(revision))) distinct.set(hashOf(revision), revision);
  const all = [...distinct.values()];
  const isReplaced = (old: Revision): boolean =>
    all.some(
      (other) => other !== old && hasSeen(other, old) && !hasSeen(old, other) && isReadable(kind, other),
    );
  return all
    .filter((revision) => !isReplaced(revision))
    .sort((a, b) => a.time - b.time || (hashOf(a) < hashOf(b) ? -1 : 1));
}
