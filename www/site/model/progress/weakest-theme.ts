/** Which theme somebody misses most. docs/practice.md gives the rule. */

import type { Theme } from "../../../engine/collection";
import { THEMES } from "../../../engine/collection";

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
