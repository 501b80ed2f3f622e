/** What to offer a player at the end of a game against the computer. docs/ratings.md gives the rules. */
import type { GameResult } from "../games/games";
import { CHARACTERS, type Character } from "./characters";
import { ladderOf } from "./ladder";

export type NextStep =
  | { kind: "stronger" | "easier"; character: Character }
  /** `unaided`: to beat the same opponent again, with no undo or hint. */
  | { kind: "unaided" | "learn" | "review" | "puzzles" };

/** So many losses in a row to one level lead to an easier one. */
const LOSSES = 3;

/** `ending` is the game that has just ended, and `results` hold it too if it counts. */
export function nextStepAfter(
  ending: Pick<GameResult, "rules" | "level" | "won" | "aided">,
  results: GameResult[],
  hasHadLessons: boolean,
): NextStep {
  const { rules, level, won, aided } = ending;
  const { next } = ladderOf(results, rules);
  if (won) {
    if (!next) return { kind: "puzzles" };
    if (aided && next.level <= level) return { kind: "unaided" };
    const character = CHARACTERS.find((one) => one.level >= next.level && one.level > level);
    return character ? { kind: "stronger", character } : { kind: "puzzles" };
  }
  if (!hasHadLessons && !results.some((result) => result.won)) return { kind: "learn" };
  const latest = results.filter((result) => result.rules === rules).slice(-LOSSES);
  const isStuck = latest.filter((result) => result.level === level && !result.won).length === LOSSES;
  const character = CHARACTERS.filter((one) => one.level < level).at(-1);
  return isStuck && character ? { kind: "easier", character } : { kind: "review" };
}
