/** The puzzles that the engine carries. */
import { dailyPuzzle, puzzles as listPuzzles, puzzleThemes } from "../../pkg/sinapsis.js";
import { orNull } from "./errors";
import type { Puzzle } from "./values";

export { dailyPuzzle as dailyOn, findPuzzle, starterIds } from "../../pkg/sinapsis.js";

export const GRADES = [1, 2, 3, 4, 5];

/** In the order of the course's chapters. */
export const THEMES = ["two-hands", "counting", "dead-end", "forcing", "run-out", "last-tile"] as const;
export type Theme = (typeof THEMES)[number];

const listed = new Map<string, Puzzle[]>();

/** Listed once, since the engine replays every puzzle's game to do it. */
export function puzzlesOf(rules: string, grade: number): Puzzle[] {
  const all = listed.get(rules) ?? listPuzzles(rules);
  listed.set(rules, all);
  return all.filter((puzzle) => puzzle.grade === grade);
}

/** None for a key that is not the id of a puzzle in the collection. */
export function themesOf(key: string): Theme[] {
  return orNull(() => puzzleThemes(key)) ?? [];
}

export function puzzlesOfTheme(rules: string, theme: Theme, grades = GRADES): Puzzle[] {
  return grades.flatMap((grade) => puzzlesOf(rules, grade)).filter(({ id }) => themesOf(id).includes(theme));
}

/** `count` of `puzzles` at random, or all of them. */
export function drawFrom(puzzles: Puzzle[], count: number): Puzzle[] {
  const pool = [...puzzles];
  return Array.from({ length: count }).flatMap(() => pool.splice(Math.floor(Math.random() * pool.length), 1));
}

/** The date on the visitor's own calendar, as `2027-02-19`. */
export function localDate(moment: Date = new Date()): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function todaysPuzzle(rules?: string): Puzzle {
  return dailyPuzzle(localDate(), rules);
}
