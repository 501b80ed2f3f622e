/** A live game as the server sends it, and what the live feature does for the tournament desk. */
import type { Player, Snapshot } from "../../engine/values";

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
  rematch: { code: string; by: Player } | null;
}

/** By code. It is `null` for a game that the server no longer has, and missing for one that has yet to arrive. */
export type GamesByCode = Record<string, LiveGame | null>;

export interface LiveGames {
  /** Makes a game for two others to join, and gives its code. With 0 `minutes` it has no clock. */
  organise(rules: string, minutes: number, names: Record<Player, string>): Promise<string>;
  /** Calls `listener` about once a second until `signal` aborts. */
  watch(
    codes: string[],
    listener: (games: GamesByCode, isConnected: boolean) => void,
    signal: AbortSignal,
  ): void;
}
