/** What the move from `localStorage` keeps for itself. */
import * as v from "valibot";
import { defineFormat } from "../../store/format";
import { BY_FIELD, defineKind, KEEP_FIRST } from "../../store/kind";
import { REVISION } from "../../store/revision";

/** A text that could not be read, exactly as it was found under `key`. */
export const ASIDE = defineKind("aside", defineFormat(v.object({ key: v.string(), text: v.string() })), {
  merge: KEEP_FIRST,
});

/** By a key of `localStorage`: the checksum of its text when it was last read, and the revisions that it gave. */
export const MOVED = defineKind(
  "moved",
  defineFormat(v.object({ last: v.object({ checksum: v.string(), revisions: v.array(REVISION) }) })),
  { merge: BY_FIELD, isLocal: true, isLazy: true },
);
