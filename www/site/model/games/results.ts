/** A player's results against the computer. */
import { type Entry, type GameResult, type Games, gameIdOf, resultOf } from "./games";

/** Of each game's endings, the first. Oldest first. Whatever was played after an undo is no second result. */
function firstOfEach<Ending extends { id: string; time: number }>(endings: Ending[]): Ending[] {
  const first = new Map<string, Ending>();
  for (const ending of endings.sort((a, b) => a.time - b.time || (a.id < b.id ? -1 : 1)))
    if (!first.has(gameIdOf(ending.id))) first.set(gameIdOf(ending.id), ending);
  return [...first.values()];
}

/** The entry in which each game first ended. */
export const firstEndings = (entries: Entry[]): Entry[] =>
  firstOfEach(entries.filter(({ result }) => result));

/** Of the games that one level played whole, from an empty board, deleted ones too. Oldest first. */
export function listResults(games: Games): GameResult[] {
  const kept = firstEndings(games.list()).flatMap((entry) => resultOf(entry) ?? []);
  return firstOfEach([...kept, ...games.deletedResults()]);
}
