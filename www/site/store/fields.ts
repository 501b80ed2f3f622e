/** The merge by field. A field's value stands until a revision that has seen it holds another. */
import type { Kind } from "./kind";
import { countIn, type Dot, type Revision, readValue } from "./revision";

type Setting = [field: string, value: unknown, dot: Dot];

/** For a field that a migration added. Every revision has seen it. */
const NO_DOT: Dot = ["", 0, 0];

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function settingsOf(kind: Kind<unknown>, revision: Revision): Setting[] {
  const fields = Object.entries(readValue(kind, revision) ?? {}).filter(([, value]) => value !== undefined);
  const dots = new Map(Object.entries(revision.dots ?? {}));
  const shown = fields.map(([field, value]): Setting => [field, value, dots.get(field) ?? NO_DOT]);
  return [...shown, ...(revision.rivals ?? [])];
}

/** What stands for each field of these revisions, the latest first. Deletions have no say. */
export function standingFields(kind: Kind<unknown>, revisions: Revision[]): Map<string, Setting[]> {
  const keyOf = ([field, , [writer, count]]: Setting): string => `${writer} ${count} ${field}`;
  const live = revisions
    .filter((revision) => readValue(kind, revision) !== null)
    .map((revision) => ({ clock: revision.clock, settings: settingsOf(kind, revision) }))
    .map((revision) => ({ ...revision, keys: new Set(revision.settings.map(keyOf)) }));
  const standing = new Map<string, Setting[]>();
  for (const setting of live.flatMap(({ settings }) => settings)) {
    const [field, value, [writer, count]] = setting;
    const known = standing.get(field) ?? [];
    const isReplaced = live.some(
      ({ clock, keys }) => countIn(clock, writer) >= count && !keys.has(keyOf(setting)),
    );
    const isKnown = known.some((other) => keyOf(other) === keyOf(setting) && isSame(other[1], value));
    if (!isReplaced && !isKnown) standing.set(field, [...known, setting]);
  }
  for (const settings of standing.values())
    settings.sort(([, , a], [, , b]) => b[2] - a[2] || (a[0] < b[0] ? -1 : 1));
  return standing;
}

/** The dots and rivals of a revision that changes `base` into `value`. It settles the field `settled`. */
export function reviseFields(
  kind: Kind<unknown>,
  base: Revision[],
  value: object,
  dot: Dot,
  settled?: string,
): Pick<Revision, "dots" | "rivals"> {
  const standing = standingFields(kind, base);
  const rivals: Setting[] = [];
  const dots = Object.entries(value).map(([field, next]): [string, Dot] => {
    const [shown, ...others] = standing.get(field) ?? [];
    if (!shown || field === settled || !isSame(shown[1], next)) return [field, dot];
    rivals.push(...others);
    return [field, shown[2]];
  });
  return { dots: Object.fromEntries(dots), ...(rivals.length > 0 && { rivals }) };
}
