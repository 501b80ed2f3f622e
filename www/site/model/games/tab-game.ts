/** What a tab remembers of its own game, so that a reload finds it whatever other tabs have done. */
import { opponentOfGame } from "../../../play/game-state";
import type { Match } from "../../../play/match";
import type { Opponent } from "../../../play/options";
import { randomId } from "../../../play/random";
import { type Store, TAB } from "../store";
import { GAME, relation, toStored } from "./game-kind";
import type { Entry } from "./games";
import { lacksMoves } from "./history-entry";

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
  /** Whether the game came in or was played on in this tab. */
  isOwn: boolean;
}

interface TabState {
  /** The entries of the match's game and of the one that it replaced. */
  game: string;
  previous: string;
  opponent: Opponent;
  isOwn: boolean;
}

export function saveTabGame({ session, player }: Store, match: Match, state: TabState): void {
  session.write(GAME, `game:${player}`, toStored(match.game, 0));
  session.write(TAB, "tab", { player, ...state });
}

export function forgetTabGame({ session, player }: Store): void {
  session.remove(`game:${player}`);
}

/** This tab's game or, in a new tab, the last one played. */
export function findLastGame({ session, games, player, preferences }: Store): LastGame {
  const tab = session.read(TAB, "tab") ?? {};
  const copy = tab.game === undefined ? null : session.read(GAME, `game:${player}`);
  const last = tab.game ?? preferences.game ?? "";
  const id = copy ? games.locate(last, copy.record) : last;
  const entry = games.get(id);
  const previous = tab.previous ? games.get(tab.previous) : null;
  const found = {
    source: entry,
    entry,
    previous,
    opponent: tab.opponent ?? preferences.opponent,
    wasDeleted: false,
    isOwn: tab.isOwn ?? copy !== null,
  };
  if (!copy) return found;
  if (games.isDeleted(id)) return { ...found, wasDeleted: true };
  if (entry && (opponentOfGame(entry) === "link" || !found.isOwn || !lacksMoves(entry, copy.record)))
    return found;
  // The first answer to a plain link gives its game another id.
  const isAnswer = (other: Entry): boolean =>
    opponentOfGame(other) === "link" &&
    other.link?.first === copy.link?.first &&
    relation(other.record, copy.record) === "continues";
  const wasShared = id !== "" && copy.link !== null && opponentOfGame(copy) === "human";
  const answered = !entry && wasShared ? games.list().find(isAnswer) : undefined;
  if (answered) return { ...found, source: answered, entry: answered };
  const isDiscarded = id !== "" && !found.isOwn;
  return { ...found, source: isDiscarded ? null : { ...copy, id: id || randomId() }, entry: null };
}
