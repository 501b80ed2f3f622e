/** A kind of entry: its format, and what becomes of changes that were made apart. */
import type { Format } from "./format";

export type Merge<Value> =
  /** They become one value. */
  | { by: "joining"; join(earlier: Value, later: Value): Value }
  /** Each field follows its own changes. Where two collide the later shows, and the other is kept. */
  | { by: "field" }
  /** Each stays as a copy, unless another holds all that it does. */
  | { by: "copying"; includes(value: Value, other: Value): boolean };

export interface Kind<Value> extends Format<Value> {
  name: string;
  merge: Merge<Value>;
  /** It is in no backup. */
  isLocal?: boolean;
  /** There may be very many, so one owner's are read at a time, by `Table.load`. */
  isLazy?: boolean;
}

interface KindOptions<Value> extends Pick<Kind<Value>, "isLocal" | "isLazy"> {
  merge: Merge<Value>;
}

export function defineKind<Value>(
  name: string,
  format: Format<Value>,
  options: KindOptions<NoInfer<Value>>,
): Kind<Value> {
  return { name, ...format, ...options };
}

export const BY_FIELD = { by: "field" } as const;

export const byJoining = <Value>(join: (earlier: Value, later: Value) => Value): Merge<Value> => ({
  by: "joining",
  join,
});

/** For a kind whose entries say the same wherever they were made, or whose first word stands. */
export const KEEP_FIRST = { by: "joining", join: <Value>(earlier: Value): Value => earlier } as const;
