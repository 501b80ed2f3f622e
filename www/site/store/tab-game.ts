/** What a tab remembers of its own game, so that a reload finds it whatever other tabs have done. */
import { opponentIn } from "../../play/game-state";
import type { Match } from "../../play/match";
import type { Opponent } from "../../play/options";
import { randomId } from "../../play/random";
import { GAME, toStored } from "./game-kind";
import type { Entry } from "./games";
import { lacksMoves, relation } from "./history-entry";
import { type Store, TAB } from "./store";

export interface LastGame {
  /** The game itself, from the history or from the tab's copy. `null` if there is none. */
  source: Entry | null;
  /** The entry that it carries on. */
  entry: Entry | null;
  /** The game that it replaced. */
  previous: Entry | null;
  /** For the next game. */
  opponent: Opponent | undefined;
  /** Whether another tab has deleted this one's game. */
  wasDeleted: boolean;
}

/** `entries` are the ids of the match's game and of the one that it replaced. */
export function saveTabGame(
  { local, session, player }: Store,
  match: Match,
  entries: { game: string; previous: string },
  opponent: Opponent,
): void {
  session.write(GAME, `game:${player}`, toStored(match.game, 0));
  session.write(TAB, "tab", { player, ...entries, opponent, isAhead: !local.isSaved });
}

export function forgetTabGame({ session, player }: Store): void {
  session.remove(GAME, `game:${player}`);
}

/** This tab's game or, in a new tab, the last one played. */
export function findLastGame({ session, games, player, preferences }: Store): LastGame {
  const tab = session.read(TAB, "tab") ?? {};
  const id = tab.game ?? preferences.game ?? "";
  const entry = games.get(id);
  const copy = tab.game === undefined ? null : session.read(GAME, `game:${player}`);
  const previous = tab.previous ? games.get(tab.previous) : null;
  const found = {
    source: entry,
    entry,
    previous,
    opponent: tab.opponent ?? preferences.opponent,
    wasDeleted: false,
  };
  if (!copy) return found;
  if (games.isDeleted(id)) return { ...found, wasDeleted: true };
  const source = { ...copy, id: id || randomId() };
  if (!entry || (tab.isAhead && relation(copy.record, entry.record) === "continues"))
    return { ...found, source };
  const isForked = opponentIn(entry) !== "link" && lacksMoves(entry, copy.record);
  return isForked ? { ...found, source, entry: null } : found;
}
