/** Puts what the engine says of a position into a player's words. */
import type { CodedError } from "../engine/errors";
import { lackingLines } from "../engine/positions";
import type { Cell, Move, Player, Snapshot } from "../engine/values";
import type { Messages, Who } from "../messages/messages";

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

export function describeLastMove(
  position: Snapshot,
  who: (player: Player) => Who,
  messages: Messages,
): string {
  const last = position.moves.at(-1);
  return last ? `${messages.played[who(placerOf(position.moves.length - 1))]} ${moveName(last)}.` : "";
}

export function describeEnd(position: Snapshot, loser: Who, messages: Messages): string {
  const { end, at } = position;
  if (!end || !at) return "";
  const cause =
    end.reason === "no-free-cell"
      ? messages.end.noFreeCell
      : messages.end.noSuitableTile(lackingLines(position));
  return messages.end.stuck(messages.end.cannot[loser], at, cause);
}

export function describeRefusal(
  { code, lines }: CodedError,
  from: Cell,
  to: Cell,
  messages: Messages,
): string {
  if (code === "occupied") return messages.tap.occupied(to);
  if (code === "no-tile-left" && lines) return messages.tap.noTileLeft(to, lines);
  return messages.tap.notInLine(from, to);
}
