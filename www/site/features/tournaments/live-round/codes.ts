/** Keeps a round that is played live in step with the server: codes out, results in. */
import type { GamesByCode, LiveGames } from "../../../model/live-games";
import type { Desk, DeskState } from "../desk";
import { findGame, seatingOf, type TableGame } from "../tables";

/** The games of the round that is played live. */
export function liveGamesOf(state: DeskState): TableGame[] {
  return state.live ? seatingOf(state, state.live.round).flatMap(({ games }) => games) : [];
}

/** The games that are owed a code. One whose result the organiser has cleared is not played again unasked. */
export function gamesWithoutCode(state: DeskState): TableGame[] {
  return liveGamesOf(state).filter(
    ({ key, isOpen }) => isOpen && !state.games[key]?.code && !state.games[key]?.isEntered,
  );
}

/** The code that a table's players need now, if any. */
export function openCode(state: DeskState, games: TableGame[]): string | undefined {
  const open = games.find(({ isOpen }) => isOpen);
  return open && state.games[open.key]?.code;
}

/** Another window may be doing the same, and the code that is stored first holds. It rejects if the server fails. */
export async function giveCodes(desk: Desk, server: LiveGames, signal: AbortSignal): Promise<void> {
  for (;;) {
    const { state } = desk;
    const [game] = state ? gamesWithoutCode(state) : [];
    if (!state?.live || !game || signal.aborted) return;
    const names = {
      first: state.names[game.players.first] ?? "",
      second: state.names[game.players.second] ?? "",
    };
    const code = await server.organise(state.rules, state.live.minutes, names);
    const now = desk.state;
    if (now && gamesWithoutCode(now).some(({ key }) => key === game.key)) desk.noteGame(game.key, { code });
  }
}

export function fillResults(desk: Desk, games: GamesByCode): void {
  const { state } = desk;
  for (const [key, { code = "", isEntered }] of Object.entries(state?.games ?? {})) {
    const winner = games[code]?.end?.winner;
    if (state && winner && !isEntered && findGame(state, key)) desk.fillResult(key, winner);
  }
}
