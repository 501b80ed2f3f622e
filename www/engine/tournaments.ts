/** The tournament module, which only the desk loads. A tournament is passed as its text, so there is nothing to free. */
import init, { type Overview, type System, Tournament } from "../../pkg/tournament.js";
import address from "../../pkg/tournament_bg.wasm.gz?inline";
import { compileModule } from "./unpack";

export type { Board, Overview, Result, System, Tournament } from "../../pkg/tournament.js";
export { roundsFor } from "../../pkg/tournament.js";

let loading: Promise<unknown> | undefined;

/** Nothing else here may be called until this has resolved. */
export function loadTournaments(): Promise<unknown> {
  loading ??= init({ module_or_path: compileModule(address) });
  return loading;
}

function withTournament<Value>(tournament: Tournament, use: (tournament: Tournament) => Value): Value {
  try {
    return use(tournament);
  } finally {
    tournament.free();
  }
}

export function emptyTournament(system: System): string {
  return withTournament(new Tournament({ system, players: [] }), String);
}

/** The text after `action`. It throws a coded error if the text is unreadable or the action is refused. */
export function applyEdit(text: string, action: (tournament: Tournament) => unknown): string {
  return withTournament(Tournament.parse(text), (tournament) => {
    action(tournament);
    return String(tournament);
  });
}

export function overviewOf(text: string): Overview {
  return withTournament(Tournament.parse(text), (tournament) => tournament.overview());
}
