/** The puzzles of a worksheet that is drawn from the collection, and what it was drawn from. */

import { drawFrom, findPuzzle, puzzlesOf } from "../../../engine/collection";
import { readPosition } from "../../../engine/positions";
import type { Puzzle } from "../../../engine/values";
import { distinctItems } from "../../model/homework/set-link";
import { typedPuzzleIds } from "../../model/links/typed-puzzle-ids";

export interface WorksheetOrder {
  rules: string;
  grades: string[];
  count: string;
}

/** An even share of each grade, drawn at random, the easiest first. */
export function drawPuzzles({ rules, grades, count }: WorksheetOrder): Puzzle[] {
  return grades.flatMap((grade, i) =>
    drawFrom(puzzlesOf(rules, Number(grade)), Math.ceil((Number(count) - i) / grades.length)),
  );
}

/** It throws a coded error for an id that names no puzzle, and for more than a set holds. */
export function listedPuzzles(ids: string): Puzzle[] {
  const puzzles = typedPuzzleIds(ids).map((id) => findPuzzle(id));
  return distinctItems(puzzles.map(({ id }) => ({ key: id }))).map(({ key }) => findPuzzle(key));
}

/** The order that could have given these puzzles. */
export function orderOf(puzzles: Puzzle[], rules: string): WorksheetOrder {
  const [first] = puzzles;
  if (!first) return { rules, grades: ["1", "2"], count: "6" };
  const grades = [...new Set(puzzles.map(({ grade }) => String(grade)))].sort();
  return { rules: readPosition(first.record).rules, grades, count: String(puzzles.length) };
}
