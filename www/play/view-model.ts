/** What a mode asks the view to show. It is plain data, already in the player's language. */
import type { Cell, Lines, Move, Player, RatedMove, Review, Snapshot } from "../engine/values";

export type Aid = "targets" | "undo" | "hints" | "settings";
export type Hidden = ReadonlySet<Aid>;

export type Action =
  | "undo"
  | "hint"
  | "analysis"
  | "newGame"
  | "playAgain"
  | "review"
  | "takeBack"
  | "restart"
  | "solution"
  | "showWhy"
  | "tryAgain"
  | "back"
  | "toStart"
  | "previous"
  | "autoplay"
  | "pause"
  | "next"
  | "toEnd";

export interface Button {
  action: Action;
  disabled?: boolean;
  primary?: boolean;
  pressed?: boolean;
}

/** How a cell turns out for the player to move. */
export type Mark = { cell: Cell } & Pick<RatedMove, "result" | "plies">;

/** All that is drawn on the board. */
export interface Scene {
  position: Snapshot;
  /** The cell that the next tile goes on: the forced one, or the one chosen for the first tile. */
  origin: Cell | null;
  targets: Move[];
  marks: Mark[];
  /** A move shown but not made. */
  suggestion: Move | null;
  /** The cell that a lesson asks the player to point at. */
  goal?: Cell;
}

export interface Status {
  headline: string;
  detail: string;
  /** Whose tile stands beside the headline. */
  player: Player | null;
  tone: "plain" | "waiting" | "cheer" | "warning";
}

export interface Timeline {
  moves: Move[];
  shown: number;
  buttons: Button[];
  review: (Review & { caption: string }) | null;
}

export interface ViewModel {
  scene: Scene;
  status: Status;
  /** Whether a tap can place a tile. */
  open: boolean;
  names: Record<Player, string>;
  /** Whose hand lies nearest. */
  near: Player;
  /** The length of tile that a hint has named. */
  hinted: Lines | null;
  buttons: Button[];
  timeline: Timeline | null;
  /** Where the arrow that drew the lot came to rest. A new object is a new draw. */
  lot: { direction: Move["direction"] } | null;
  /** What the settings button says, in a mode that has settings. */
  opponent: string | null;
  grade: number | null;
}
