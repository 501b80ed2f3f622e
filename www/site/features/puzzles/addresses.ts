/** The addresses under `#page=puzzles`. Without a puzzle's id, each opens on the one that is next. */

import type { Theme } from "../../../engine/collection";
import type { PageRoute } from "../../model/links/routes";

export const PUZZLES: PageRoute<"puzzles"> = { page: "puzzles" };
export const THEME_LIST: PageRoute<"puzzles"> = { ...PUZZLES, practice: "themes" };
export const SPRINT_PAGE: PageRoute<"puzzles"> = { ...PUZZLES, practice: "sprint" };
export const MISTAKE_LIST: PageRoute<"puzzles"> = { ...PUZZLES, practice: "slips" };

export function themeAddress(theme: Theme, rules: string, id = ""): PageRoute<"puzzles"> {
  return { ...PUZZLES, topic: theme, rules, id };
}

export function streamAddress(id = ""): PageRoute<"puzzles"> {
  return { ...PUZZLES, practice: "next", id };
}

export function mistakeAddress({ game, tile }: { game: { id: string }; tile: number }): PageRoute<"puzzles"> {
  return { ...MISTAKE_LIST, id: game.id, slip: String(tile) };
}
