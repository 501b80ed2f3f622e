/** The addresses under `#page=puzzles`. Without a puzzle's id, each opens on the one that is next. */
import type { Theme } from "../../engine/collection";
import type { Params } from "../links";

export const PUZZLES: Params = { page: "puzzles" };
export const THEME_LIST: Params = { ...PUZZLES, practice: "themes" };
export const MISTAKE_LIST: Params = { ...PUZZLES, practice: "slips" };

export function themeAddress(theme: Theme, rules: string, id = ""): Params {
  return { ...PUZZLES, theme, rules, id };
}

export function repeatAddress(id = ""): Params {
  return { ...PUZZLES, practice: "again", id };
}

export function mistakeAddress({ game, tile }: { game: { id: string }; tile: number }): Params {
  return { ...MISTAKE_LIST, id: game.id, slip: String(tile) };
}
