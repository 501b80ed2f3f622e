/** A player's two ratings in each game, computed from their stored results. docs/ratings.md gives the rules. */
import { type Rating, ratePuzzle, rateResults } from "../../../engine/ratings";
import { Games } from "../games/games";
import { listResults } from "../games/results";
import { isRated, ratingOfLevel } from "../ladder/characters";
import type { Person } from "../people/people";
import { listFirstTries } from "./first-tries";

/** The rating after one result. */
export interface RatingStep extends Rating {
  /** Of the game's entry, or of the puzzle. */
  id: string;
  time: number;
  change: number;
}

/** With no `steps` it is a newcomer's. */
export interface PlayerRating extends Rating {
  /** Oldest first. */
  steps: RatingStep[];
}

function rate(results: { id: string; time: number; rival: number; won: boolean }[]): PlayerRating {
  const [start, ...after] = rateResults(results);
  const steps = results.map(({ id, time }, i) => {
    const rating = after[i] ?? start;
    return { ...rating, id, time, change: rating.value - (after[i - 1] ?? start).value };
  });
  return { ...(after.at(-1) ?? start), steps };
}

/** From the games against the computer that are known to have had no undo or hint. */
export function gameRatingOf(person: Person, rules: string): PlayerRating {
  if (!isRated(rules)) return rate([]);
  const results = listResults(new Games(person)).filter((one) => one.rules === rules && one.aided === false);
  return rate(results.map((result) => ({ ...result, rival: ratingOfLevel(rules, result.level) })));
}

/** From the first try at each puzzle. `ratePuzzle` gives a puzzle's own rating, on the same scale. */
export function puzzleRatingOf(person: Person, rules: string): PlayerRating {
  const tries = listFirstTries(person).filter((one) => one.rules === rules);
  return rate(tries.map((one) => ({ ...one, rival: ratePuzzle(one) })));
}

export const RATING_KINDS = ["game", "puzzle"] as const;
export type RatingKind = (typeof RATING_KINDS)[number];

export function ratingOf(person: Person, rules: string, kind: RatingKind): PlayerRating {
  return kind === "game" ? gameRatingOf(person, rules) : puzzleRatingOf(person, rules);
}
