/** The addresses of the desk's pages. Rounds and tables are numbered from 1 in them. */
import type { Params } from "../links";

export type DeskView = "rounds" | "standings" | "players" | "display";
export type Printout = "pairings" | "slips" | "standings" | "podium" | "diplomas";

export const TOURNAMENT_LIST: Params = { page: "tournaments" };
export const NEW_TOURNAMENT: Params = { ...TOURNAMENT_LIST, show: "new" };

export function deskAddress(show: DeskView | "projector", id: string, round?: number): Params {
  return { ...TOURNAMENT_LIST, show, id, round: round === undefined ? "" : String(round + 1) };
}

export function sheetAddress(id: string, sheet: Printout, round?: number): Params {
  return { ...deskAddress("rounds", id, round), show: "print", sheet };
}

export function gameAddress(id: string, key: string): Params {
  return { ...TOURNAMENT_LIST, show: "game", id, key };
}
