/** Which puzzle of a list to serve next, and which to keep for their day. */
import { dailyOn, localDate } from "../../../engine/collection";
import type { Puzzle } from "../../../engine/values";
import { shiftDate } from "../../../messages/dates";
import type { Progress } from "../../model/progress/progress";

/** The daily puzzles of so many days are served last, so that each is new on its day. */
const RESERVED_DAYS = 60;

export function comingDailies(rules: string): Set<string> {
  return new Set(
    Array.from({ length: RESERVED_DAYS }, (_, days) => dailyOn(shiftDate(localDate(), days), rules).id),
  );
}

/** The first unsolved puzzle of `all` that follows `after`, going round. Only then do solved ones return. */
export function nextAmong(
  progress: Progress,
  rules: string,
  all: Puzzle[],
  after?: string,
): Puzzle | undefined {
  const start = all.findIndex(({ id }) => id === after) + 1;
  const round = [...all.slice(start), ...all.slice(0, start)];
  const reserved = comingDailies(rules);
  const unsolved = round.filter(({ id }) => id !== after && !progress.isSolved(id));
  const fresh = unsolved.filter(({ id }) => !progress.attempt(id).watched);
  return fresh.find(({ id }) => !reserved.has(id)) ?? fresh[0] ?? unsolved[0] ?? round[0];
}
