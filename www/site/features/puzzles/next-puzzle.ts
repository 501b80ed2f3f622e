/** Which puzzle to serve next. */
import { dailyOn, GRADES, puzzlesOf } from "../../../engine/collection";
import type { Puzzle } from "../../../engine/values";
import { addDays, type Progress } from "../../model/progress/progress";

/** The daily puzzles of so many days are served last, so that each is new on its day. */
const RESERVED_DAYS = 60;

export function solvedCount(progress: Progress, rules: string, grade: number): number {
  return puzzlesOf(rules, grade).filter(({ id }) => progress.isSolved(id)).length;
}

export function isGradeDone(progress: Progress, rules: string, grade: number): boolean {
  return solvedCount(progress, rules, grade) === puzzlesOf(rules, grade).length;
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
  const reserved = new Set(
    Array.from({ length: RESERVED_DAYS }, (_, days) => dailyOn(addDays(days), rules).id),
  );
  const unsolved = round.filter(({ id }) => id !== after && !progress.isSolved(id));
  const fresh = unsolved.filter(({ id }) => !progress.attempt(id).watched);
  return fresh.find(({ id }) => !reserved.has(id)) ?? fresh[0] ?? unsolved[0] ?? round[0];
}

export function nextPuzzle(progress: Progress, rules: string, grade: number, after?: string): Puzzle {
  return nextAmong(progress, rules, puzzlesOf(rules, grade), after) as Puzzle;
}

/** `grade` itself or, once that is done, the next that is not. */
export function gradeToPlay(progress: Progress, rules: string, grade: number): number {
  return GRADES.find((other) => other >= grade && !isGradeDone(progress, rules, other)) ?? grade;
}
