/** How a player does in each theme, and which puzzle of one to serve them. docs/practice.md gives the rules. */
import { GRADES, puzzlesOf, THEMES, type Theme, themesOf } from "../../../engine/collection";
import type { Puzzle } from "../../../engine/values";
import type { Store } from "../../model/store";
import { nextAmong } from "./next-puzzle";

/** So many puzzles with a theme, and so many without it, have to be tried before it is called the weakest. */
const MIN_TRIED = 5;
const MIN_MISSED = 3;
/** By how many percentage points it has to be missed more often than the other puzzles. */
const MIN_GAP = 20;
/** So many clean solves in a grade of a theme lead on to the next grade. */
const CLEAN_PER_GRADE = 3;

export function puzzlesOfTheme(rules: string, theme: Theme, grades = GRADES): Puzzle[] {
  return grades.flatMap((grade) => puzzlesOf(rules, grade)).filter(({ id }) => themesOf(id).includes(theme));
}

/** Whether the player's last word on a puzzle was a solve with no mistake or hint. `null` if they have not tried it. */
function isClean({ repeats, progress }: Store, id: string): boolean | null {
  const repeat = repeats.get(id);
  if (repeat) return repeat.passes > 0;
  const result = progress.result(id);
  return result && result.mistakes === 0 && !result.hints;
}

/** `null` unless one theme is clearly missed more often than the rest. */
export function weakestTheme(store: Store, rules: string): Theme | null {
  const tried = GRADES.flatMap((grade) => puzzlesOf(rules, grade)).flatMap(({ id }) => {
    const clean = isClean(store, id);
    return clean === null ? [] : [{ clean, themes: themesOf(id) }];
  });
  const missed = (puzzles: typeof tried): number => puzzles.filter(({ clean }) => !clean).length;
  const percent = (puzzles: typeof tried): number => (100 * missed(puzzles)) / puzzles.length;
  const weak = THEMES.flatMap((theme) => {
    const own = tried.filter(({ themes }) => themes.includes(theme));
    const others = tried.filter(({ themes }) => !themes.includes(theme));
    const hasEvidence = Math.min(own.length, others.length) >= MIN_TRIED && missed(own) >= MIN_MISSED;
    const gap = percent(own) - percent(others);
    return hasEvidence && gap >= MIN_GAP ? [{ theme, gap }] : [];
  });
  return weak.sort((a, b) => b.gap - a.gap)[0]?.theme ?? null;
}

/** `undefined` if the rule set has no puzzle of the theme. */
export function nextOfTheme(store: Store, rules: string, theme: Theme, after?: string): Puzzle | undefined {
  const { progress } = store;
  const isNew = ({ id }: Puzzle): boolean =>
    id !== after && !progress.isSolved(id) && !progress.attempt(id).watched;
  const open = GRADES.map((grade) => puzzlesOfTheme(rules, theme, [grade])).filter((all) => all.some(isNew));
  const isToLearn = (all: Puzzle[]): boolean =>
    all.filter(({ id }) => isClean(store, id)).length < CLEAN_PER_GRADE;
  return nextAmong(
    progress,
    rules,
    open.find(isToLearn) ?? open.at(-1) ?? puzzlesOfTheme(rules, theme),
    after,
  );
}
