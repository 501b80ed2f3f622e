/** The words for a live game's own messages on the board. */
import { opponentOf, type Player } from "../../../engine/values";
import type { LiveText } from "./live-mode";
import type { LiveMessages } from "./messages";

/** `names` has a name for each side, whether or not its player gave one. */
export function liveStatusTexts(
  { status }: LiveMessages,
  names: Record<Player, string>,
  seat: Player | null,
): Record<LiveText, string> {
  const lost = (reason: "resigned" | "time", side: Player): string =>
    side === seat ? status.you[reason] : status[reason](names[side]);
  return {
    reconnecting: status.reconnecting,
    sending: status.sending,
    paused: status.paused,
    cancelled: status.cancelled,
    watching: status.watching,
    rematchOffered: status.rematchOffered(names[opponentOf(seat ?? "first")]),
    "resigned:first": lost("resigned", "first"),
    "resigned:second": lost("resigned", "second"),
    "time:first": lost("time", "first"),
    "time:second": lost("time", "second"),
    "absent:first": status.absent(names.first),
    "absent:second": status.absent(names.second),
    "away:first": status.away(names.first),
    "away:second": status.away(names.second),
  };
}
