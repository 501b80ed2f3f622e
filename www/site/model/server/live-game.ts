/** A live game as the server sends it. */
import type { Player, Snapshot } from "../../../engine/values";

/** What each move adds to a player's clock. */
export const INCREMENT_SECONDS = 3;
export const MAX_SEAT_NAME_LENGTH = 40;

export interface LiveGame {
  code: string;
  version: number;
  record: string;
  players: Record<Player, { name: string; online: boolean } | null>;
  /** The seats that nobody has taken. */
  open: Player[];
  /** In milliseconds. */
  clock: (Record<Player, number> & { running: Player | null }) | null;
  end: { winner: Player; reason: NonNullable<Snapshot["end"]>["reason"] | "resigned" | "time" } | null;
  rematch: { code: string; by: Player; accepted: boolean } | null;
  paused: boolean;
  /** It has stopped for good, with no result. */
  cancelled: boolean;
}
