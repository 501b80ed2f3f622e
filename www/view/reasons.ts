/** Puts the reasons why a position is won into the player's language. */
import { type Explanation, opponentOf, type Player } from "../engine/values";
import type { Messages, Who } from "../messages/messages";

/** `messages` may carry the players' names; see `withNames`. */
export function reasonsInWords(
  { winner, reasons }: Explanation,
  who: Record<Player, Who>,
  { why }: Messages,
): string {
  if (!winner) return why.unknown;
  const subject = (player: Player) => [why.subject[who[player]], who[player] === "you"] as const;
  const loser = subject(opponentOf(winner));
  const sentence = (reason: Explanation["reasons"][number], index: number): string => {
    switch (reason.type) {
      case "answer":
        return (index === 0 ? why.answer : why.next)(...subject(winner), reason.move.to);
      case "forced":
        return why.forced(...loser, reason.move.from, reason.move.to);
      case "stuck":
        return (reason.lines.length > 0 ? why.lacks : why.deadEnd)(...loser, reason.cell, reason.lines);
      case "choice":
        // In the middle of a line, the cases that follow say enough, and a phone has no room for more.
        if (index > 1 && reasons[index + 1]?.type === "if") return "";
        return why.choice(...loser, reason.cell, reason.count);
      case "if":
        return why.reply(
          reasons[index - 1]?.type === "if"
            ? why.ifAt(reason.move.to)
            : why.ifPoints(...loser, reason.move.to),
          ...subject(winner),
          reason.answer.to,
          reason.isLast,
        );
      case "endings":
        return why.endings(...loser, [
          ...(reason.deadEnds.length > 0 ? [why.atDeadEnd(reason.deadEnds)] : []),
          ...(reason.lines.length > 0 ? [why.without(reason.lines)] : []),
        ]);
      case "too-large":
        return why.tooLarge;
      case "length":
        return why.length(reason.plies);
      case "runs-out":
        return why.runsOut(...subject(reason.player), reason.lines);
    }
  };
  return reasons.map(sentence).filter(Boolean).join(" ");
}
