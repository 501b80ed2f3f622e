/** What a tournament has on the server while it is played live: its players, and the games of its round. */

import { loadTournaments } from "../../../engine/tournaments";
import type { Player } from "../../../engine/values";
import { encode } from "../../store/format";
import { INCREMENT_SECONDS, MAX_SEAT_NAME_LENGTH } from "../server/live-game";
import type { Store } from "../store";
import { firstLetters } from "../text";
import type { DeskState } from "../tournaments/desk";
import { Desk } from "../tournaments/desk";
import { TOURNAMENT, tournamentTable } from "../tournaments/kinds";
import { liveGamesOf, tableIdOf } from "../tournaments/live-round";
import type { Seating, TableGame } from "../tournaments/tables";
import { seatingOf } from "../tournaments/tables";
import type { Hosted } from "./desk-link";
import type { EventNote, EventNotice } from "./kinds";
import { EVENT_NOTE, EVENT_NOTICE } from "./kinds";
import type { DeskView, Roster } from "./routes";

/** How many rows of the standings each player is shown. */
const LEADERS = 10;

function noteOf(state: DeskState, seating: Seating[], player: number): EventNote {
  const { rank = 0, points = 0 } = state.standings.find((row) => row.player === player) ?? {};
  const { pairing } =
    seating.find((seat) => [seat.pairing.first, seat.pairing.second].includes(player)) ?? {};
  const rival = state.names[(pairing?.first === player ? pairing.second : pairing?.first) ?? -1] ?? "";
  const decided = pairing?.winner === player ? "won" : "lost";
  const outcome = !pairing
    ? "unpaired"
    : pairing.second === null
      ? "bye"
      : pairing.result === null
        ? "open"
        : decided;
  return { rank, points, outcome, rival };
}

function rosterOf(state: DeskState, people: string[], { games: known }: DeskView): Roster {
  const { live, names, standings, rules, title } = state;
  const seating = seatingOf(state, state.rounds.length - 1);
  const bySide = <Value>({ players }: TableGame, values: Value[]): Record<Player, Value> => ({
    first: values[players.first] as Value,
    second: values[players.second] as Value,
  });
  const shortNames = names.map((name) => firstLetters(name, MAX_SEAT_NAME_LENGTH));
  const tables = liveGamesOf(state).flatMap((game) => {
    const [id, { isEntered, isPaused }] = [tableIdOf(state, game.key), state.games[game.key] ?? {}];
    // A game that has given its result stays to be looked at, and is never laid out again unasked.
    const isWanted = known[id]?.end || (game.isOpen && !isEntered);
    const table = { id, people: bySide(game, people), names: bySide(game, shortNames) };
    return isWanted ? [{ ...table, isPaused: Boolean(live?.isPaused || isPaused) }] : [];
  });
  const notice: EventNotice = {
    round: state.rounds.length,
    rounds: state.plannedRounds,
    isFinished: state.isFinished,
    showsTargets: live?.showsTargets ?? true,
    entrants: standings.length,
    standings: standings
      .slice(0, LEADERS)
      .map(({ rank, player, points }) => [rank, names[player] ?? "", points]),
  };
  const members = standings.map(({ player }) => ({
    person: people[player] as string,
    name: names[player] ?? "",
    note: encode(EVENT_NOTE, noteOf(state, seating, player)),
  }));
  return {
    title,
    notice: encode(EVENT_NOTICE, notice),
    members: members.sort((a, b) => a.name.localeCompare(b.name, "en")),
    isOver: state.isFinished,
    round: { rules, seconds: live?.minutes ? [live.minutes * 60, INCREMENT_SECONDS] : null, tables },
  };
}

export async function hostedEvent({ database }: Store, id: string): Promise<Hosted> {
  await loadTournaments();
  const desk = new Desk(database, id);
  return {
    list: () => database.entries.get({ kind: TOURNAMENT.name, owner: "", id }),
    isDeleted: () => tournamentTable(database).isDeleted(id),
    isResting: () => desk.state?.isFinished === true || desk.state?.live === undefined,
    follow({ games }) {
      const { state } = desk;
      if (!state) return;
      for (const { key } of liveGamesOf(state)) {
        const { end, code } = games[tableIdOf(state, key)] ?? {};
        if (end) desk.fillResult(key, end.winner, code);
      }
    },
    roster: async (view) => desk.state && rosterOf(desk.state, desk.people, view),
  };
}
