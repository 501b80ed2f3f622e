/** What a mode asks the view to show: plain data, in no language. */
import type {
  Cell,
  Colour,
  GameTree,
  Lines,
  Move,
  Notes,
  Player,
  RatedMove,
  Review,
  Snapshot,
} from "../engine/values";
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
  | "betterMove"
  | "playedMove"
  | "otherMove"
  | "nextDefence"
  | "tryAgain"
  | "openChapter"
  | "toGame"
  | "skip"
  | "nextPuzzle"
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

/** An author's arrow, or a move that a player would make. */
export interface Arrow {
  from: Cell;
  to: Cell;
  colour: Colour | Player;
}

/** What a proof says of a cell. */
export interface Badge {
  cell: Cell;
  kind: "tried" | "forced" | "dead-end";
}

/** All that is drawn on the board. */
export interface Scene {
  position: Snapshot;
  /** The cell that the next tile goes on: the forced one, or the one chosen for the first tile. */
  origin: Cell | null;
  targets: Move[];
  marks: Mark[];
  arrows: Arrow[];
  circles: Notes["circles"];
  badges: Badge[];
  /** A move shown but not made. */
  suggestion: Move | null;
  /** The cell that a lesson asks the player to point at. */
  goal?: Cell;
  /** Whether the end on the board is a win to celebrate. */
  isWon?: boolean;
  /** How many tiles were on the board when a puzzle began. */
  setUpTiles: number;
  /** Whether tiles show their order of play. */
  numbered: boolean;
}

/** A position with nothing marked but the cell to play. */
export function plainScene(position: Snapshot): Scene {
  const marks = { targets: [], marks: [], arrows: [], circles: [], badges: [] };
  return { position, origin: position.at, ...marks, suggestion: null, setUpTiles: 0, numbered: true };
}

/** What stands above the status line. */
export interface HeadingModel {
  title: string;
  /** The players' own names, or "". They take the place of "first" and "second" in every message. */
  names?: Record<Player, string>;
  /** In a set: the puzzle on the board, from 0, and how each that is over has ended. */
  progress?: { index: number; total: number; solved: boolean[] };
}

/** A tile that a review has something to say of. */
export interface Finding {
  tile: number;
  player: Player;
  move: Move;
  /** `?` if it threw a win, `!` if it was hard to find, or else "". */
  glyph: string;
  /** Whether it is among the few that matter most, and whether it is the first of them. */
  isKey: boolean;
  isLead: boolean;
}

export type ReviewModel = Review & { done: boolean; findings: Finding[] };

export interface TimelineModel {
  /** Every line. The other fields describe the one that is selected. */
  tree: GameTree;
  moves: Move[];
  placers: Player[];
  shown: number;
  buttons: Button[];
  review: ReviewModel | null;
}

export interface ViewModel {
  scene: Scene;
  status: Status;
  /** Whether the status needs room for several sentences. */
  hasLongStatus: boolean;
  heading: HeadingModel | null;
  /** An author's comment. Room is kept for the `longest` of the study, so that nothing moves between steps. */
  note: { comment: string; longest: string } | null;
  /** Whether a tap can place a tile. */
  canPlay: boolean;
  /** Set after a tap that was refused. A new object is a new refusal. */
  refusal: object | null;
  who: Record<Player, Who>;
  /** Whose hand is drawn nearest. */
  localSide: Player;
  /** The length of tile that a hint has named. */
  hinted: Lines | null;
  buttons: Button[];
  timeline: TimelineModel | null;
  /** Where the arrow that drew the lot came to rest. A new object is a new draw. */
  lot: { direction: Move["direction"] } | null;
  /** Whether the mode has settings to offer. */
  configurable: boolean;
  grade: number | null;
}
