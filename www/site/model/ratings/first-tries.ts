/** A player's first try at each puzzle, which is all that counts for the puzzle rating. */
import { findPuzzle } from "../../../engine/collection";
import { orNull } from "../../../engine/errors";
import { readPosition } from "../../../engine/positions";
import type { WithId } from "../../store/table";
import type { Person } from "../people/people";
import { PUZZLE } from "../progress/kinds";
import { FIRST_TRY, type FirstTry } from "./kinds";

/** `grade` is left out for a position from outside the collection. */
export type RatedPuzzle = Pick<FirstTry, "rules" | "plies" | "grade">;

const listed = new Map<string, RatedPuzzle | null>();

/** `null` for an id that is not in the collection. */
export function describePuzzle(id: string): RatedPuzzle | null {
  if (!listed.has(id)) {
    const puzzle = orNull(() => findPuzzle(id));
    listed.set(
      id,
      puzzle && { rules: readPosition(puzzle.record).rules, plies: puzzle.plies, grade: puzzle.grade },
    );
  }
  return listed.get(id) ?? null;
}

/** Call it at a mistake or a hint, and at the solve before that is stored. Only the first call for a puzzle counts. */
export function recordFirstTry(person: Person, id: string, puzzle: RatedPuzzle, won: boolean): void {
  const table = person.table(FIRST_TRY);
  if (table.get(id) || person.table(PUZZLE).get(id)) return;
  const { rules, plies, grade } = puzzle;
  table.put(id, { rules, plies, grade, won, time: Date.now() });
}

/** Oldest first. Of a puzzle that was solved in an earlier release, the solve says how the first try went. */
export function listFirstTries(person: Person): WithId<FirstTry>[] {
  const [tries, solves] = [person.table(FIRST_TRY), person.table(PUZZLE)];
  const earlier = solves.list().flatMap(({ id, mistakes, hints }) => {
    const puzzle = tries.get(id) ? null : describePuzzle(id);
    return puzzle ? [{ ...puzzle, id, won: mistakes === 0 && !hints, time: solves.timeOf(id) }] : [];
  });
  return [...earlier, ...tries.list()].sort((a, b) => a.time - b.time || (a.id < b.id ? -1 : 1));
}
