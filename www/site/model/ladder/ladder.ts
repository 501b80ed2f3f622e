/** How far up the ladder of characters a player has come. */
import type { GameResult } from "../games/games";
import { CHARACTERS, type Character } from "./characters";

export interface Rung extends Character {
  won: number;
  lost: number;
  /** Whether one of the wins had no undo or hint. */
  isBeaten: boolean;
}

export interface Ladder {
  rungs: Rung[];
  /** The one above the strongest that has been beaten, or `undefined` at the top. */
  next: Rung | undefined;
}

export function ladderOf(results: GameResult[], rules: string): Ladder {
  const rungs = CHARACTERS.map((character) => {
    const played = results.filter((result) => result.rules === rules && result.level === character.level);
    const wins = played.filter(({ won }) => won);
    const isBeaten = wins.some(({ aided }) => !aided);
    return { ...character, won: wins.length, lost: played.length - wins.length, isBeaten };
  });
  return { rungs, next: rungs[rungs.map(({ isBeaten }) => isBeaten).lastIndexOf(true) + 1] };
}
