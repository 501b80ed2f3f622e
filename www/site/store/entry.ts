/** Reading an entry from its revisions, and making its next one. */
import { isSame, reviseFields, standingFields } from "./fields";
import { migrate, versionOf } from "./format";
import type { Kind } from "./kind";
import { countIn, type EntryKey, hashOf, joinClocks, type Revision, readValue } from "./revision";

/** What an entry shows. Only a kind that merges by copying can have several. */
export interface Copy<Value> {
  /** Empty for the first. */
  suffix: string;
  value: Value;
  /** What a change to it replaces. */
  base: Revision[];
  time: number;
}

/** A field that was given several values apart. The first is the one that shows. */
export interface Collision {
  field: string;
  values: unknown[];
}

const read = new WeakMap<Revision[], Copy<unknown>[]>();

function distinctCopies<Value>(
  all: Copy<Value>[],
  includes: (value: Value, other: Value) => boolean,
): Copy<Value>[] {
  let kept: Copy<Value>[] = [];
  for (const copy of [...all].reverse()) {
    const holder = kept.find(({ value }) => includes(value, copy.value));
    const held = holder ? [] : kept.filter(({ value }) => includes(copy.value, value));
    (holder ?? copy).base.push(...(holder ? copy.base : held.flatMap(({ base }) => base)));
    if (!holder) kept = [...kept.filter((other) => !held.includes(other)), copy];
  }
  const taken = new Set<string>();
  for (const copy of kept) {
    if (taken.has(copy.suffix)) copy.suffix = hashOf(copy.base[0] as Revision);
    taken.add(copy.suffix);
  }
  return kept;
}

function copiesOf<Value>(kind: Kind<Value>, revisions: Revision[]): Copy<Value>[] {
  const live = revisions.flatMap((revision): Copy<Value>[] => {
    const value = readValue(kind, revision);
    return value === null
      ? []
      : [{ suffix: revision.copy ?? "", value, base: [revision], time: revision.time }];
  });
  const [{ merge }, latest] = [kind, live.at(-1)];
  if (!latest || live.length === 1) return live;
  if (merge.by === "copying") return distinctCopies(live, merge.includes);
  const base = live.flatMap((copy) => copy.base);
  if (merge.by === "joining")
    return [{ ...latest, base, value: live.map(({ value }) => value).reduce((a, b) => merge.join(a, b)) }];
  const fields = [...standingFields(kind, base)].map(([field, [shown]]) => [field, shown?.[1]]);
  return [
    { ...latest, base, value: migrate(kind, versionOf(kind), Object.fromEntries(fields)) ?? latest.value },
  ];
}

/** None if it is deleted. A change outweighs a deletion that had not seen it. */
export function readEntry<Value>(kind: Kind<Value>, revisions: Revision[]): Copy<Value>[] {
  if (!read.has(revisions)) read.set(revisions, copiesOf(kind, revisions));
  return read.get(revisions) as Copy<Value>[];
}

export function collisionsOf<Value>(kind: Kind<Value>, { value, base }: Copy<Value>): Collision[] {
  if (kind.merge.by !== "field" || (base.length === 1 && !base[0]?.rivals)) return [];
  return [...standingFields(kind, base)].flatMap(([field, settings]) => {
    const distinct = settings
      .map(([, setting]) => setting)
      .filter((one, i, all) => all.findIndex((other) => isSame(one, other)) === i);
    if (distinct.length < 2) return [];
    const values = distinct.filter((one) => migrate(kind, versionOf(kind), { ...value, [field]: one }));
    return values.length > 1 ? [{ field, values }] : [];
  });
}

export interface Change extends Omit<EntryKey, "kind"> {
  /** The revisions that it replaces. */
  base: Revision[];
  /** `null` deletes the entry. */
  value: object | null;
  writer: string;
  time: number;
  /** The suffix of the copy that it changes. */
  copy?: string;
  /** The field whose collision it ends. */
  settled?: string;
}

export function revise(kind: Kind<unknown>, { owner, id, base, writer, time, ...change }: Change): Revision {
  // As a backup would bring it back, so that one revision is the same everywhere.
  const value: object | null = JSON.parse(JSON.stringify(change.value));
  const seen = joinClocks(base);
  const count = countIn(seen, writer) + 1;
  const fields =
    value &&
    kind.merge.by === "field" &&
    reviseFields(kind, base, value, [writer, count, time], change.settled);
  const clock = { ...seen, [writer]: count };
  return {
    kind: kind.name,
    owner,
    id,
    v: versionOf(kind),
    clock,
    time,
    value,
    ...fields,
    ...(change.copy && { copy: change.copy }),
  };
}
