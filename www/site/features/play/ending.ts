/** What the result card says of a finished game against the computer. */
import { type GameState, opponentOfGame } from "../../../play/game-state";
import { relation } from "../../model/games/game-kind";
import { listResults } from "../../model/games/results";
import { type Character, characterAt, isRated } from "../../model/ladder/characters";
import { type NextStep, nextStepAfter } from "../../model/ladder/next-step";
import { isToday } from "../../model/progress/progress";
import { gameRatingOf, type RatingStep } from "../../model/ratings/ratings";
import type { Store } from "../../model/store";

export interface Ending {
  won: boolean;
  character: Character | undefined;
  /** The rating after the game, or why it did not count. */
  rating: RatingStep | "aided" | "board" | "mixed";
  next: NextStep;
}

/** `null` while the game goes on, between two people, and from the day after it ended. */
export function endingOf(game: GameState, store: Store): Ending | null {
  const { result, position, localSide, playedBy } = game;
  const level = opponentOfGame(game);
  if (!result || typeof level !== "number") return null;
  const entry = store.games.list(game.id).find(({ record }) => relation(record, position.record) === "same");
  if (!entry || !isToday(entry.time)) return null;
  const [{ rules }, won] = [position, result.winner === localSide];
  const step = gameRatingOf(store.person, rules).steps.find(({ id }) => id === entry.id);
  const isWhole = playedBy === level && !position.isComposed;
  const aided = !isWhole || entry.aided;
  return {
    won,
    character: characterAt(level),
    rating: step ?? (!isRated(rules) ? "board" : isWhole && aided ? "aided" : "mixed"),
    next: nextStepAfter(
      { rules, level, won, aided },
      listResults(store.games),
      store.course.lessons.length > 0,
    ),
  };
}
