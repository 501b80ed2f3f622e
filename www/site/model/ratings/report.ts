/** A pupil's ratings as a hand-in tells them to the coach, who is not given the games behind them. */
import * as v from "valibot";
import { COUNT } from "../../store/format";
import { RATED_RULES } from "../ladder/characters";
import type { Person } from "../people/people";
import { RATING_KINDS, ratingOf } from "./ratings";

const MAX_LINES = 16;
const MAX_NAME_LENGTH = 20;
const NAME = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

/** A line for each rating: its game, its kind, its value, the results that it rests on, and whether it is provisional. */
export const RATING_REPORT = v.pipe(
  v.array(v.tuple([NAME, NAME, COUNT, COUNT, v.boolean()])),
  v.maxLength(MAX_LINES),
);

export type RatingReport = v.InferOutput<typeof RATING_REPORT>;

/** `undefined` for a player with no rated result. */
export function reportRatings(person: Person): RatingReport | undefined {
  const lines = RATED_RULES.flatMap((rules) =>
    RATING_KINDS.flatMap((kind): RatingReport => {
      const { value, steps, provisional } = ratingOf(person, rules, kind);
      return steps.length > 0 ? [[rules, kind, value, steps.length, provisional]] : [];
    }),
  );
  return lines.length > 0 ? lines : undefined;
}

export const countResults = (report: RatingReport = []): number =>
  report.reduce((sum, [, , , results]) => sum + results, 0);
