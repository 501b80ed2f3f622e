/** The longest win that a player can be expected to see. docs/practice.md gives the rule. */
import { ratePuzzle } from "../../../engine/ratings";
import type { Person } from "../people/people";
import { gameRatingOf, puzzleRatingOf } from "../ratings/ratings";

const SHORTEST = 3;
const LONGER = [9, 7, 5];
/** A win that is rated this much above the player is still found about one time in three. */
const STRETCH = 100;

/** In tiles. It follows the higher of the player's two ratings in that game. */
export function reachOf(person: Person, rules: string): number {
  const rating = Math.max(puzzleRatingOf(person, rules).value, gameRatingOf(person, rules).value);
  return LONGER.find((plies) => ratePuzzle({ plies }) <= rating + STRETCH) ?? SHORTEST;
}

/** A custom rule set has no ratings and no course. It takes those of the game whose tiles are held as its own are. */
export function nearestGame({ tiles }: { tiles: { shared: boolean } }): string {
  return tiles.shared ? "classic" : "faisca";
}
