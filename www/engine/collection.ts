/** The puzzles that the engine carries. */
import { dailyPuzzle } from "../../pkg/sinapsis.js";
import type { Puzzle } from "./values";

export { findPuzzle, puzzles } from "../../pkg/sinapsis.js";

/** The date on the visitor's own calendar, as `2027-02-19`. */
export function localDate(moment: Date = new Date()): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function todaysPuzzle(rules?: string): Puzzle {
  return dailyPuzzle(localDate(), rules);
}
