/** A game's puzzles by their ratings, the wins in one among them. */
import { GRADES, puzzlesOf, starterIds } from "../../../engine/collection";
import { ratePuzzle } from "../../../engine/ratings";

export interface ListedPuzzle {
  id: string;
  plies: number;
  rating: number;
}

const listed = new Map<string, ListedPuzzle[]>();

export function ratedPuzzles(rules: string): ListedPuzzle[] {
  const all =
    listed.get(rules) ??
    [
      ...starterIds(rules).map((id) => ({ id, plies: 1, grade: 1 })),
      ...GRADES.flatMap((grade) => puzzlesOf(rules, grade)),
    ].map(({ id, plies, grade }) => ({ id, plies, rating: ratePuzzle({ plies, grade }) }));
  listed.set(rules, all);
  return all;
}

/** Those of `puzzles` whose rating is nearest to `target`. */
export function nearestTo(target: number, puzzles: ListedPuzzle[]): ListedPuzzle[] {
  const distance = ({ rating }: ListedPuzzle): number => Math.abs(rating - target);
  const least = Math.min(...puzzles.map(distance));
  return puzzles.filter((puzzle) => distance(puzzle) === least);
}
