/** What every reader of `#set=` has to know. docs/links.md describes the format. */
import * as v from "valibot";

/** Each is a key, or a list that holds a study. */
export const SET_ENTRIES = v.pipe(v.array(v.union([v.string(), v.tuple([v.string()])])), v.nonEmpty());

/** A link that names a desk has a later version, so that no earlier release hands its work in unsealed. */
export const SEALED_VERSION = 2;

/** The key of a chapter or a win, which is no puzzle: its kind, its rule set and the rest. */
export const TASK_KEY = /^(chapter|win)-([a-z]+)-(.+)$/;

/** Whether hints and solutions are offered. In a set that names no desk they always are. */
export const hasAids = ({ desk, aids }: { desk?: unknown; aids?: unknown }): boolean =>
  !desk || aids === true;
