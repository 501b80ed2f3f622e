/** The addresses of the desk's pages. Rounds and tables are numbered from 1 in them. */
import type { PageRoute } from "../../model/links/routes";

export type DeskTab = "rounds" | "standings" | "players" | "display";
export type Printout = "pairings" | "slips" | "standings" | "podium" | "diplomas";

export const TOURNAMENT_LIST: PageRoute<"tournaments"> = { page: "tournaments" };
export const NEW_TOURNAMENT: PageRoute<"tournaments"> = { ...TOURNAMENT_LIST, show: "new" };

export function deskAddress(
  show: DeskTab | "projector",
  id: string,
  round?: number,
): PageRoute<"tournaments"> {
  return { ...TOURNAMENT_LIST, show, id, round: round === undefined ? "" : String(round + 1) };
}

export function sheetAddress(id: string, sheet: Printout, round?: number): PageRoute<"tournaments"> {
  return { ...deskAddress("rounds", id, round), show: "print", sheet };
}

export function gameAddress(id: string, key: string): PageRoute<"tournaments"> {
  return { ...TOURNAMENT_LIST, show: "game", id, key };
}
