/** How a player does in each theme, and which puzzle of one to serve them. docs/practice.md gives the rules. */
import { GRADES, puzzlesOf, puzzlesOfTheme, type Theme, themesOf } from "../../../engine/collection";
import type { Puzzle } from "../../../engine/values";
import { weakestAmong } from "../../model/progress/weakest-theme";
import type { Store } from "../../model/store";
import { nextAmong } from "./next-puzzle";

/** So many clean solves in a grade of a theme lead on to the next grade. */
const CLEAN_PER_GRADE = 3;

/** Whether the player's last word on a puzzle was a solve with no mistake or hint. `null` if they have not tried it. */
function isClean({ repeats, progress }: Store, id: string): boolean | null {
  const repeat = repeats.get(id);
  if (repeat) return repeat.passes > 0;
  const result = progress.result(id);
  return result && result.mistakes === 0 && !result.hints;
}

export function weakestTheme(store: Store, rules: string): Theme | null {
  const tried = GRADES.flatMap((grade) => puzzlesOf(rules, grade)).flatMap(({ id }) => {
    const clean = isClean(store, id);
    return clean === null ? [] : [{ isClean: clean, themes: themesOf(id) }];
  });
  return weakestAmong(tried);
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
