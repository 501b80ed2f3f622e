/** Which puzzle of a theme to serve a player. docs/practice.md gives the rules. */
import { GRADES, puzzlesOfTheme, type Theme } from "../../../engine/collection";
import type { Puzzle } from "../../../engine/values";
import { isClean } from "../../model/progress/weakest-theme";
import type { Store } from "../../model/store";
import { nextAmong } from "./next-puzzle";

/** So many clean solves in a grade of a theme lead on to the next grade. */
const CLEAN_PER_GRADE = 3;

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
