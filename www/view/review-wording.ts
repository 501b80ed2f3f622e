/** Puts what a review says of a tile into the player's language. */

import type { Messages } from "../messages/messages";
import type { Message } from "../play/status";
import { moveName } from "./move-name";

export function mistakeInWords(
  { who, played, better, plies, sight }: Message & { type: "mistake" },
  messages: Messages,
): string {
  const { review } = messages;
  const start = `${messages.played[who]} ${moveName(played)}`;
  if (sight === "clear" && plies) return review.missedWin(start, plies);
  return (sight === "deep" ? review.deepWin : review.hardWin)(start, moveName(better), plies);
}

export function momentInWords(
  { moment, who, to, played }: Message & { type: "moment" },
  messages: Messages,
): string {
  const { review, why } = messages;
  const start = `${messages.played[who]} ${moveName(played)}`;
  const player = [why.subject[to], to === "you"] as const;
  switch (moment.kind) {
    case "missed-win":
      return review.missedWin(start, moment.plies);
    case "hard-move":
      return review.hardMove(start, moment.moves, moment.plies);
    case "kept-win":
      return review.keptWin(start);
    case "careless":
      return review.careless(start, moment.safer ? moveName(moment.safer) : "");
    case "opening":
      return review.opening(start);
    case "spent-last":
    case "made-to-spend":
    case "rival-took-last":
      return review.lastTile(start, played.lines, ...player);
    case "forced":
      return review.forced(start, ...player);
    case "dead-end":
      return `${start}. ${why.deadEnd(...player, played.to)}`;
  }
}
