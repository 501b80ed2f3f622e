/** A player's progress as it is stored. */
import * as v from "valibot";
import { COUNT, defineFormat, TIME } from "../../store/format";
import { byJoining, defineKind, KEEP_FIRST } from "../../store/kind";

/** The first time that a puzzle was solved without its solution. */
export const PUZZLE = defineKind(
  "puzzle",
  defineFormat(
    v.object({ mistakes: COUNT, hints: v.nullable(COUNT) }),
    v.pipe(
      v.object({ mistakes: COUNT }),
      v.transform((solved) => ({ ...solved, hints: null })),
    ),
  ),
  { merge: KEEP_FIRST },
);

/** A puzzle that has been begun. `dailyOn` is the date on which it was opened as the daily one. */
export const ATTEMPT = defineKind(
  "attempt",
  defineFormat(
    v.object({ mistakes: COUNT, hints: COUNT, watchedAt: v.nullable(TIME), dailyOn: v.nullable(v.string()) }),
  ),
  {
    merge: byJoining((earlier, later) => ({
      mistakes: Math.max(earlier.mistakes, later.mistakes),
      hints: Math.max(earlier.hints, later.hints),
      watchedAt: later.watchedAt ?? earlier.watchedAt,
      dailyOn: later.dailyOn ?? earlier.dailyOn,
    })),
  },
);

/** A day of the streak: how its puzzle was solved, by rule set. Version 1 did not say which puzzle. */
export const DAY = defineKind(
  "day",
  defineFormat(
    v.object({ solved: v.record(v.string(), v.picklist(["alone", "watched"])) }),
    v.pipe(
      v.object({}),
      v.transform(() => ({ solved: {} })),
    ),
  ),
  {
    merge: byJoining((earlier, later) => {
      const alone = Object.entries(earlier.solved).filter(([, how]) => how === "alone");
      return { solved: { ...earlier.solved, ...later.solved, ...Object.fromEntries(alone) } };
    }),
  },
);

/** A puzzle that was failed: the date of its last result, and how often it has been solved cleanly since. */
export const REPEAT = defineKind("repeat", defineFormat(v.object({ on: v.string(), passes: COUNT })), {
  // The later result holds and, of two on one day, the one that brings the puzzle back sooner.
  merge: byJoining((a, b) => ((a.on.localeCompare(b.on) || b.passes - a.passes) > 0 ? a : b)),
});

/** Marks a lesson, or a part of the course, as done. */
export const COURSE = defineKind("course", defineFormat(v.object({})), { merge: KEEP_FIRST });

/** The most puzzles that were solved in one sprint, by rule set. */
export const SPRINT = defineKind("sprint", defineFormat(v.object({ solved: COUNT })), {
  merge: byJoining((a, b) => (b.solved > a.solved ? b : a)),
});
