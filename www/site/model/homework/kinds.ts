/** Homework as it is stored: a child's work on a set, and a coach's keys, sets and hand-ins. */
import * as v from "valibot";
import { defineFormat, TIME, type ValueOf } from "../../store/format";
import { BY_FIELD, byJoining, defineKind, KEEP_FIRST } from "../../store/kind";
import { RATING_REPORT } from "../ratings/report";
import { ANSWERS, mergeAnswers, PACKED_ANSWERS, PUZZLE_KEY, packAnswers, unpackAnswers } from "./answers";

export const MAX_SET_PUZZLES = 100;
export const MAX_TITLE_LENGTH = 60;

/** Only a puzzle from outside the collection has a `study`, and the key that earlier work has it under. */
export const SET_ITEM = v.object({
  key: PUZZLE_KEY,
  study: v.optional(v.string()),
  formerKey: v.optional(PUZZLE_KEY),
});
/** 32 bytes in Base64. */
export const KEY = v.pipe(v.string(), v.regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/));

/** A player's, by the set's id. */
export const WORK = defineKind(
  "work",
  defineFormat(
    v.object({
      answers: ANSWERS,
      /** The puzzle on the board, and the game there up to the last good move. */
      place: v.optional(v.object({ key: v.string(), record: v.string() })),
      /** The address that opens the set, with what a list says of it. */
      set: v.optional(
        v.object({
          hash: v.string(),
          title: v.string(),
          keys: v.array(PUZZLE_KEY),
          aids: v.optional(v.boolean()),
        }),
      ),
      /** When a set with tasks was first opened. Only a game won since then counts. */
      began: v.optional(TIME),
      changed: TIME,
    }),
  ),
  {
    merge: byJoining((earlier, later) => ({
      answers: mergeAnswers(earlier.answers, later.answers),
      place: later.place ?? earlier.place,
      set: later.set ?? earlier.set,
      began:
        earlier.began && later.began ? Math.min(earlier.began, later.began) : (earlier.began ?? later.began),
      changed: Math.max(earlier.changed, later.changed),
    })),
  },
);

/** The secret key that opens hand-ins, by its public key. Desks that have been joined have several. */
export const DESK_KEY = defineKind("desk-key", defineFormat(v.object({ secret: KEY, began: TIME })), {
  merge: KEEP_FIRST,
});

/** A `classId` of "" is the coach's word that it is for no class. */
export const SET = defineKind(
  "set",
  defineFormat(
    v.object({
      title: v.string(),
      items: v.array(SET_ITEM),
      classId: v.optional(v.string()),
      began: TIME,
      /** When it became its class's work. */
      given: v.optional(TIME),
      /** Whether children get hints and solutions. */
      aids: v.optional(v.boolean()),
    }),
  ),
  { merge: BY_FIELD },
);

/** What hand-ins say of a set that is not on this device. Children may have had its link with different puzzles. */
export const HANDED_SET = defineKind(
  "handed-set",
  defineFormat(v.object({ title: v.string(), keys: v.array(PUZZLE_KEY), began: TIME })),
  {
    merge: byJoining((earlier, later) => ({
      title: earlier.title || later.title,
      keys: [...new Set([...earlier.keys, ...later.keys])],
      began: Math.min(earlier.began, later.began),
    })),
  },
);

/** Its owner is the set, and its id the child's. */
export const HAND_IN = defineKind(
  "handin",
  defineFormat(
    v.object({ name: v.string(), time: TIME, answers: PACKED_ANSWERS, ratings: v.optional(RATING_REPORT) }),
  ),
  {
    isLazy: true,
    merge: byJoining((earlier, later) => ({
      ...later,
      answers: packAnswers(mergeAnswers(unpackAnswers(earlier.answers), unpackAnswers(later.answers))),
    })),
  },
);

export type SetItem = v.InferOutput<typeof SET_ITEM>;
export type StoredWork = ValueOf<typeof WORK>;
export type StoredSet = ValueOf<typeof SET>;
export type StoredHandIn = ValueOf<typeof HAND_IN>;
