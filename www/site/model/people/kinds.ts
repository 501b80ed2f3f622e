/** People as they are stored. */
import * as v from "valibot";
import { defineFormat, TIME } from "../../store/format";
import { BY_FIELD, defineKind, KEEP_FIRST } from "../../store/kind";

/** An id that a link may carry. */
export const LINKED_ID = v.pipe(v.string(), v.regex(/^[a-z\d]{1,24}$/));
export const SECRET = v.pipe(v.string(), v.regex(/^[a-z\d]{26}$/));
export const NAME = v.pipe(v.string(), v.regex(/\S/));

/** Someone who plays on this device. */
export const PLAYER = defineKind(
  "player",
  defineFormat(
    v.object({
      name: NAME,
      added: v.optional(TIME),
      /** Who they are on other devices. Made when it is first needed. */
      card: v.optional(v.object({ id: LINKED_ID, secret: SECRET })),
      /** The name stays, for work of theirs that may still arrive from another device. */
      isRemoved: v.optional(v.boolean()),
    }),
  ),
  { merge: BY_FIELD },
);

/** Says that two ids are one person, with what each was called. Deleting it parts them. */
const LABELLED = v.object({ id: v.string(), name: v.string() });
export const SAME = defineKind("same", defineFormat(v.object({ pair: v.tuple([LABELLED, LABELLED]) })), {
  merge: KEEP_FIRST,
});

export type Labelled = v.InferOutput<typeof LABELLED>;
