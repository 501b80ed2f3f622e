/** The games that a tournament plays on the server. */

import type { DeskState } from "./desk";
import type { TableGame } from "./tables";
import { seatingOf } from "./tables";

/** The game that each table of the live round is at. */
export function liveGamesOf(state: DeskState): TableGame[] {
  return state.live ? seatingOf(state, state.live.round).flatMap(({ games }) => games.slice(-1)) : [];
}

/** What the server knows a game by. One that starts again, or whose round is paired again, has another. */
export function tableIdOf({ live, games }: DeskState, key: string): string {
  return `${key}:${live?.pairings ?? 0}:${games[key]?.restarts ?? 0}`;
}
