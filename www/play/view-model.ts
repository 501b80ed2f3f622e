/** What a mode asks the view to show: plain data, in no language. */
import type { Cell, Lines, Move, Player, RatedMove, Review, Snapshot } from "../engine/values";
import type { Who } from "../messages/messages";
import type { Status } from "./status";

export type Action =
  | "undo"
  | "hint"
  | "analysis"
  | "newGame"
  | "playAgain"
  | "previousGame"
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
  /** How many tiles were on the board when a puzzle began. */
  setUpTiles: number;
  /** Whether tiles show their order of play. */
  numbered: boolean;
}

export interface Timeline {
  moves: Move[];
  placers: Player[];
  shown: number;
  buttons: Button[];
  review: (Review & { done: boolean }) | null;
}

export interface ViewModel {
  scene: Scene;
  status: Status;
  /** Whether a tap can place a tile. */
  canPlay: boolean;
  /** Set after a tap that was refused. A new object is a new refusal. */
  refusal: object | null;
  who: Record<Player, Who>;
  /** Whose hand is drawn nearest. */
  near: Player;
  /** The length of tile that a hint has named. */
  hinted: Lines | null;
  buttons: Button[];
  timeline: Timeline | null;
  /** Where the arrow that drew the lot came to rest. A new object is a new draw. */
  lot: { direction: Move["direction"] } | null;
  /** Whether the mode has settings to offer. */
  configurable: boolean;
  grade: number | null;
}
