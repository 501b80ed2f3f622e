/** A kind of stored value: its schema, and how to read each of its earlier versions. */
import * as v from "valibot";

export interface Kind<Value> {
  schema: v.GenericSchema<unknown, Value>;
  /** `migrations[n]` checks a value of version `n + 1`, and transforms it into one of the next. */
  migrations: v.GenericSchema[];
}

export type ValueOf<Of> = Of extends Kind<infer Value> ? Value : never;

const VERSIONED = v.looseObject({ v: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export function defineKind<Value>(
  schema: v.GenericSchema<unknown, Value>,
  ...migrations: v.GenericSchema[]
): Kind<Value> {
  return { schema, migrations };
}

export function encode<Value extends object>({ migrations }: Kind<Value>, value: Value): string {
  return JSON.stringify({ v: migrations.length + 1, ...value });
}

/** `null` if the text is damaged, or of a version later than this release knows. */
export function decode<Value>({ schema, migrations }: Kind<Value>, text: string): Value | null {
  try {
    const { v: version, ...fields } = v.parse(VERSIONED, JSON.parse(text));
    if (version > migrations.length + 1) return null;
    const migrated = migrations
      .slice(version - 1)
      .reduce((value: unknown, step) => v.parse(step, value), fields);
    return v.parse(schema, migrated);
  } catch {
    return null;
  }
}
