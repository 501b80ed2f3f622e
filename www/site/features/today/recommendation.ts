/** The one thing to do today. docs/ratings.md gives the order. */

import { localDate, todaysPuzzle } from "../../../engine/collection";
import { ratePuzzle } from "../../../engine/ratings";
import type { Opponent } from "../../../play/options";
import { chosenGame } from "../../model/chosen-game";
import { type Chapter, chaptersOf, exercisesLeft } from "../../model/course/chapters";
import { listResults } from "../../model/games/results";
import type { Character } from "../../model/ladder/characters";
import { ladderOf } from "../../model/ladder/ladder";
import { isToday } from "../../model/progress/progress";
import { describePuzzle } from "../../model/ratings/first-tries";
import { puzzleRatingOf } from "../../model/ratings/ratings";
import type { Store } from "../../model/store";

export type Recommendation =
  | { kind: "daily"; id: string }
  | { kind: "repeats"; count: number }
  | { kind: "chapter"; chapter: Chapter }
  | { kind: "challenge"; character: Character }
  | { kind: "puzzles" };

/** A daily puzzle that is rated so far above a player is out of their reach. */
const REACH = 400;
const WARM_UP_PUZZLES = 3;

/** Whether a few puzzles of the player's own strength should come before today's. A streak at stake comes first. */
function needsWarmUp({ person, progress }: Store, rules: string): boolean {
  const { value, steps } = puzzleRatingOf(person, rules);
  const tried = steps.slice(-WARM_UP_PUZZLES).filter(({ time }) => isToday(time));
  const isHard = ratePuzzle(todaysPuzzle(rules)) > value + REACH;
  return isHard && tried.length < WARM_UP_PUZZLES && progress.streak() === 0;
}

/** `rival` is the level that is on the board, which needs no recommending. */
export function recommend(store: Store, rival?: Opponent): Recommendation {
  const [rules, { progress, repeats, course, games }] = [chosenGame(store), store];
  if (!progress.dailyResult(localDate(), rules))
    return needsWarmUp(store, rules) ? { kind: "puzzles" } : { kind: "daily", id: todaysPuzzle(rules).id };
  const count = repeats.due().filter(describePuzzle).length;
  if (count > 0) return { kind: "repeats", count };
  const results = listResults(games).filter((result) => result.rules === rules);
  const [last, { next: character }] = [results.at(-1), ladderOf(results, rules)];
  const chapter = chaptersOf(rules).find((one) => exercisesLeft(course, one).length > 0);
  // A loss calls for a chapter, and that chapter for another game.
  if (chapter && last && !last.won && last.time > course.lastDoneAt) return { kind: "chapter", chapter };
  return character && character.level !== rival ? { kind: "challenge", character } : { kind: "puzzles" };
}
