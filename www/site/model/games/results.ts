/** A player's results against the computer. */
import { type Entry, type Games, gameIdOf, parseGame } from "./games";

export interface GameResult {
  /** Of its entry in the history. */
  id: string;
  rules: string;
  level: number;
  won: boolean;
  /** Whether an undo or a hint was used. A game of an earlier release does not say. */
  aided: boolean | undefined;
  time: number;
}

/** Each record is replayed once, however often the results are counted. */
const rulesByRecord = new Map<string, string | undefined>();

function rulesOf(entry: Entry): string | undefined {
  if (!rulesByRecord.has(entry.record)) rulesByRecord.set(entry.record, parseGame(entry)?.position.rules);
  return rulesByRecord.get(entry.record);
}

/** The entry in which each game first ended, oldest first. Whatever was played after an undo is no second result. */
export function firstEndings(entries: Entry[]): Entry[] {
  const finished = entries.filter(({ result }) => result);
  const first = new Map<string, Entry>();
  for (const entry of finished.sort((a, b) => a.time - b.time || (a.id < b.id ? -1 : 1)))
    if (!first.has(gameIdOf(entry.id))) first.set(gameIdOf(entry.id), entry);
  return [...first.values()];
}

/** Of the games that one level played whole, from an empty board. Oldest first. */
export function listResults(games: Games): GameResult[] {
  return firstEndings(games.list()).flatMap((entry) => {
    const { id, playedBy: level, composed, result, localSide, aided, time } = entry;
    if (typeof level !== "number" || composed) return [];
    const rules = rulesOf(entry);
    return rules ? [{ id, rules, level, won: result?.winner === localSide, aided, time }] : [];
  });
}
