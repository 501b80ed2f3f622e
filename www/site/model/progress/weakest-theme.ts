/** Which theme somebody misses most. docs/practice.md gives the rule. */

import { GRADES, puzzlesOf, THEMES, type Theme, themesOf } from "../../../engine/collection";
import { attemptId, chaptersOf } from "../course/chapters";
import type { Store } from "../store";

/** So many puzzles with a theme, and so many without it, have to be tried before it is called the weakest. */
const MIN_TRIED = 5;
const MIN_MISSED = 3;
/** By how many percentage points it has to be missed more often than the other puzzles. */
const MIN_GAP = 20;

export interface Tried {
  isClean: boolean;
  themes: Theme[];
}

/** `null` unless one theme is clearly missed more often than the rest. */
export function weakestAmong(tried: Tried[]): Theme | null {
  const missed = (puzzles: Tried[]): number => puzzles.filter(({ isClean }) => !isClean).length;
  const percent = (puzzles: Tried[]): number => (100 * missed(puzzles)) / puzzles.length;
  const weak = THEMES.flatMap((theme) => {
    const own = tried.filter(({ themes }) => themes.includes(theme));
    const others = tried.filter(({ themes }) => !themes.includes(theme));
    const hasEvidence = Math.min(own.length, others.length) >= MIN_TRIED && missed(own) >= MIN_MISSED;
    const gap = percent(own) - percent(others);
    return hasEvidence && gap >= MIN_GAP ? [{ theme, gap }] : [];
  });
  return weak.sort((a, b) => b.gap - a.gap)[0]?.theme ?? null;
}

/** Whether the player's last word on a puzzle was a solve with no mistake or hint. `null` if they have not tried it. */
export function isClean({ repeats, progress }: Store, id: string): boolean | null {
  const repeat = repeats.get(id);
  if (repeat) return repeat.passes > 0;
  const result = progress.result(id);
  return result && result.mistakes === 0 && !result.hints;
}

/** The mistakes in the theme's chapter, and one more for each exercise that took hints. */
function missesInCourse({ progress }: Store, rules: string, theme: Theme): number {
  const chapter = chaptersOf(rules).find(({ topic }) => topic === theme);
  const attempts = chapter?.exercises.map((_, i) => progress.attempt(attemptId(chapter, i + 1))) ?? [];
  return attempts.reduce((sum, { mistakes, hints }) => sum + mistakes + Math.min(hints, 1), 0);
}

/** A player's own, from their puzzles and the course. Each clean puzzle of a theme makes good a miss in its chapter. */
export function weakestTheme(store: Store, rules: string): Theme | null {
  const tried = GRADES.flatMap((grade) => puzzlesOf(rules, grade)).flatMap(({ id }): Tried[] => {
    const clean = isClean(store, id);
    return clean === null ? [] : [{ isClean: clean, themes: themesOf(id) }];
  });
  const standing = THEMES.map((theme) => {
    const madeGood = tried.filter(({ isClean, themes }) => isClean && themes.includes(theme)).length;
    return { theme, misses: Math.max(0, missesInCourse(store, rules, theme) - madeGood) };
  });
  const missed = standing.flatMap(({ theme, misses }) =>
    Array.from({ length: misses }, () => ({ isClean: false, themes: [theme] })),
  );
  const [worst] = standing.filter(({ misses }) => misses >= MIN_MISSED).sort((a, b) => b.misses - a.misses);
  return weakestAmong([...tried, ...missed]) ?? worst?.theme ?? null;
}
