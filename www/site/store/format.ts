/** How a stored value is written: its schema, and how to read each of its earlier versions. */
import * as v from "valibot";

export interface Format<Value> {
  schema: v.GenericSchema<unknown, Value>;
  /** `migrations[n]` checks a value of version `n + 1`, and transforms it into one of the next. */
  migrations: v.GenericSchema[];
}

export type ValueOf<Of> = Of extends Format<infer Value> ? Value : never;

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The last moment that a `Date` can hold. */
export const MAX_TIME = 8.64e15;
/** Milliseconds since 1970. */
export const TIME = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_TIME));
const VERSIONED = v.pipe(v.string(), v.parseJson(), v.looseObject({ v: COUNT }));

export function defineFormat<Value>(
  schema: v.GenericSchema<unknown, Value>,
  ...migrations: v.GenericSchema[]
): Format<Value> {
  return { schema, migrations };
}

export const versionOf = ({ migrations }: Format<unknown>): number => migrations.length + 1;

/** `null` if the value is damaged, or of a version later than this release knows. */
export function migrate<Value>(format: Format<Value>, version: number, value: unknown): Value | null {
  if (version < 1 || version > versionOf(format)) return null;
  try {
    const migrated = format.migrations.slice(version - 1).reduce((old, step) => v.parse(step, old), value);
    return v.parse(format.schema, migrated);
  } catch {
    return null;
  }
}

/** JSON, with the version in `v` beside the value's own fields. */
export function encode<Value extends object>(format: Format<Value>, value: Value): string {
  return JSON.stringify({ v: versionOf(format), ...value });
}

/** `null` as for `migrate`. */
export function decode<Value>(format: Format<Value>, text: string): Value | null {
  const { success, output } = v.safeParse(VERSIONED, text);
  if (!success) return null;
  const { v: version, ...fields } = output;
  return migrate(format, version, fields);
}
