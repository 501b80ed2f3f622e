/** Who played a game of the history. */
import type { Player } from "../../../engine/values";
import { visitorSeat } from "../../../play/game-state";
import { looksBlank, tidyName } from "../people/names";
import type { Store } from "../store";
import { type Entry, gameIdOf } from "./games";

export const SIDES = ["first", "second"] as const;

/** The player's side. Of two people at one screen, it is known only once they have said so. */
export function ownSide(entry: Entry, { games }: Store): Player | null {
  return visitorSeat(entry) ?? games.names(gameIdOf(entry.id)).own ?? null;
}

/** A name that is not the game's to change: the player's own, which follows them when they are renamed. */
export function fixedName(side: Player, own: Player | null, { players, player }: Store): string | null {
  return side === own ? players.nameOf(player) : null;
}

/** The name of the person on each side. It is empty for the computer, and for a person who has none. */
export function humanNames(entry: Entry, store: Store): Record<Player, string> {
  const [given, own] = [store.games.names(gameIdOf(entry.id)), ownSide(entry, store)];
  const nameOf = (side: Player): string => {
    const name = fixedName(side, own, store) ?? tidyName(given[side] ?? "");
    return entry.players[side].kind === "computer" || looksBlank(name) ? "" : name;
  };
  return { first: nameOf("first"), second: nameOf("second") };
}

/** Whether the game has a person whose name can be typed. */
export function canBeNamed(entry: Entry, store: Store): boolean {
  return SIDES.some(
    (side) => entry.players[side].kind !== "computer" && fixedName(side, visitorSeat(entry), store) === null,
  );
}

/** As `humanNames`, with a name for the computer too. Its level is `null` unless one level played all its tiles. */
export function sideNames(
  entry: Entry,
  store: Store,
  computer: (level: number | null) => string,
): Record<Player, string> {
  const names = humanNames(entry, store);
  const level = typeof entry.playedBy === "number" ? entry.playedBy : null;
  for (const side of SIDES) if (entry.players[side].kind === "computer") names[side] = computer(level);
  return names;
}
