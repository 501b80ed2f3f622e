/** What is kept beside a player's games. */

import * as v from "valibot";
import { COUNT, defineFormat, TIME, type ValueOf } from "../../store/format";
import { BY_FIELD, defineKind, KEEP_FIRST } from "../../store/kind";
import { LEVEL, SIDE } from "./game-kind";

const RESULT = v.object({
  rules: v.string(),
  level: LEVEL,
  won: v.boolean(),
  aided: v.optional(v.boolean()),
  time: TIME,
});

/** Marks a game that the player deleted, as opposed to one that was taken back to its start. Its `result` goes on counting. */
export const DELETED = defineKind("deleted", defineFormat(v.object({ result: v.optional(RESULT) })), {
  merge: KEEP_FIRST,
});

/** The names that were given to a game's two sides, and which of two people at one screen was the player. */
export const NAMES = defineKind(
  "names",
  defineFormat(v.partial(v.object({ first: v.string(), second: v.string(), own: v.nullable(SIDE) }))),
  { merge: BY_FIELD },
);

/** A seat in a live game. Its token is a secret of this device. `isOver` once the history has had the game. */
export const SEAT = defineKind(
  "seat",
  defineFormat(
    v.object({
      token: v.string(),
      side: SIDE,
      time: TIME,
      isOver: v.boolean(),
      isTimed: v.optional(v.boolean()),
      /** The id of the tournament that the game is in. */
      event: v.optional(v.string()),
      /** The player's move, until the server has taken or refused it. `tile` is its number, from 1. */
      move: v.optional(v.object({ tile: COUNT, from: v.string(), to: v.string() })),
    }),
  ),
  { merge: BY_FIELD, isLocal: true },
);

export type GameNames = ValueOf<typeof NAMES>;
