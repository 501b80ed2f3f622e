/** What is stored for ratings: results, and never a player's own rating. */
import * as v from "valibot";
import { defineFormat, TIME, type ValueOf } from "../../store/format";
import { byJoining, defineKind } from "../../store/kind";

const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** The first try at a puzzle, by its id: `won` if it was solved with no mistake or hint. */
export const FIRST_TRY = defineKind(
  "first-try",
  defineFormat(
    v.object({
      rules: v.string(),
      plies: between(1, 36),
      grade: v.optional(between(1, 5)),
      won: v.boolean(),
      time: TIME,
    }),
  ),
  { merge: byJoining((a, b) => ((a.time - b.time || Number(a.won) - Number(b.won)) <= 0 ? a : b)) },
);

export type FirstTry = ValueOf<typeof FIRST_TRY>;
