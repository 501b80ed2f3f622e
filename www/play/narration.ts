/** Puts what the engine says of a position into a player's words. */
import type { Fault } from "../engine/fault";
import { lackingLines } from "../engine/positions";
import type { Cell, Move, Player, Snapshot } from "../engine/values";
import type { Who, Words } from "../messages/words";

export function moveName({ from, to }: Move): string {
  // The word joiners keep a move on one line.
  return `${from}\u2060–\u2060${to}`;
}

/** Who placed the tile at `index`, counted from 0. */
export function placerOf(index: number): Player {
  return index % 2 === 0 ? "first" : "second";
}

/** `seat` is the visitor's side against the computer, or `null` between two people. */
export function whoIs(player: Player, seat: Player | null): Who {
  return seat === null ? player : seat === player ? "you" : "computer";
}

export function describeLastMove(position: Snapshot, who: (player: Player) => Who, words: Words): string {
  const last = position.moves.at(-1);
  return last ? `${words.played[who(placerOf(position.moves.length - 1))]} ${moveName(last)}.` : "";
}

export function describeEnd(position: Snapshot, loser: Who, words: Words): string {
  const { end, at } = position;
  if (!end || !at) return "";
  const cause =
    end.reason === "no-free-cell" ? words.end.noFreeCell : words.end.noSuitableTile(lackingLines(position));
  return words.end.stuck(words.end.cannot[loser], at, cause);
}

export function describeRefusal({ code, lines }: Fault, from: Cell, to: Cell, words: Words): string {
  if (code === "occupied") return words.tap.occupied(to);
  if (code === "no-tile-left" && lines) return words.tap.noTileLeft(to, lines);
  return words.tap.notInLine(from, to);
}
