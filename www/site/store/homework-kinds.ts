/** The stored values of homework: a child's work on a set, and a coach's classes, sets and hand-ins. */
import * as v from "valibot";
import { COUNT, TIME } from "./game-kind";
import { defineKind, type ValueOf } from "./kind";

export const MAX_SET_PUZZLES = 100;
export const MAX_CLASS_NAMES = 500;
export const MAX_TITLE_LENGTH = 60;

const ANSWER = v.object({
  solved: v.boolean(),
  mistakes: COUNT,
  /** A watched solution counts as one. */
  hints: COUNT,
  watched: v.boolean(),
  /** The path from the puzzle's first cell to the end of the first wrong move, such as `b2 b4 d4`, or "". */
  wrong: v.string(),
});

/** By the puzzle's key. One that has not been tried has none. */
const ANSWERS = v.record(v.string(), ANSWER);

/** A puzzle of the collection has its id as its key. Any other has a key made from its position. */
export const PUZZLE_KEY = v.pipe(v.string(), v.regex(/^([a-z]-\d{1,5}|[a-z\d]{1,5})$/));
/** Only a puzzle from outside the collection has a `study`. */
const SET_ITEM = v.object({ key: PUZZLE_KEY, study: v.optional(v.string()) });

export const WORK = defineKind(
  v.object({
    /** Random, and so tells this child's hand-ins from a namesake's. */
    child: v.string(),
    answers: ANSWERS,
    /** The puzzle on the board, and the game there up to the last good move. */
    place: v.object({ key: v.string(), record: v.string() }),
    /** The address that opens the set, with what a list says of it. */
    set: v.object({ hash: v.string(), title: v.string(), keys: v.array(PUZZLE_KEY) }),
    changed: TIME,
  }),
);

/** `group` is a school or a family. */
const MEMBER = v.object({ name: v.string(), group: v.optional(v.string()) });

export const CLASS = defineKind(v.object({ title: v.string(), members: v.array(MEMBER), changed: TIME }));

/** One that is known only from a hand-in has `changed` at 0. */
export const SET = defineKind(
  v.object({ title: v.string(), items: v.array(SET_ITEM), classId: v.optional(v.string()), changed: TIME }),
);

/** `listedAs` is the name in the class list, where the coach has chosen it. */
export const HAND_IN = defineKind(
  v.object({ name: v.string(), time: TIME, answers: ANSWERS, listedAs: v.optional(v.string()) }),
);

export type Answer = v.InferOutput<typeof ANSWER>;
export type Answers = Record<string, Answer>;
export type SetItem = v.InferOutput<typeof SET_ITEM>;
export type Member = v.InferOutput<typeof MEMBER>;
export type StoredWork = ValueOf<typeof WORK>;
export type StoredClass = ValueOf<typeof CLASS>;
export type StoredSet = ValueOf<typeof SET>;
export type StoredHandIn = ValueOf<typeof HAND_IN>;
