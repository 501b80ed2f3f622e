/** The public types of `<sinapsis-game>`. */
import type { Cell, Move, Player } from "../../pkg/sinapsis.js";

export interface SinapsisEventMap {
  "sinapsis-ready": CustomEvent<null>;
  "sinapsis-move": CustomEvent<{ move: Move; record: string }>;
  /** The position on the board changed: by a move, an undo, a reset or a step in a replay. */
  "sinapsis-record": CustomEvent<{ record: string }>;
  "sinapsis-end": CustomEvent<{
    winner: Player;
    reason: "no-free-cell" | "no-suitable-tile";
    seat: Player | null;
    record: string;
  }>;
  /** `hints` is the number of hints taken. A watched solution counts as one. */
  "sinapsis-solved": CustomEvent<{ record: string; mistakes: number; hints: number }>;
  /** The score so far, after each puzzle of a set that is solved or given up. */
  "sinapsis-score": CustomEvent<{ solved: number; total: number; mistakes: number; hints: number }>;
  /** The player chose a setting. `name` is the attribute that now holds `value`. */
  "sinapsis-change": CustomEvent<{ name: "opponent" | "rules" | "side"; value: string }>;
  "sinapsis-error": CustomEvent<{ code: string; message: string }>;
}

export interface SinapsisGameElement extends HTMLElement {
  /** Resolves when the board can be played. It rejects only with `no-wasm`. */
  readonly ready: Promise<void>;
  /** The game as the board shows it. */
  get record(): string;
  /**
   * Loads a game. The game that is already shown changes nothing, and `""`, `null` and `undefined` mean `reset()`.
   * A bad record throws the engine's error, and then changes nothing.
   */
  set record(record: string | null | undefined);
  /** The name under which a form sends `value`. */
  name: string;
  /** The answer to a problem before its `reveal` date, such as `a4-b4`, or `""`. */
  get value(): string;
  /** What is no legal move leaves no answer. */
  set value(answer: string | null | undefined);
  readonly form: HTMLFormElement | null;
  /** The visitor's side; `null` with two humans, in a replay, an analysis and a diagram. */
  readonly seat: Player | null;
  /** Makes the visitor's move. It throws the engine's errors, `not-your-turn` and `not-ready`. */
  play(move: { from?: Cell; to: Cell } | string): Move;
  /** Takes a move back; against the computer, back to the visitor's last turn. */
  undo(): void;
  /** Starts again from the `moves` attribute. */
  reset(): void;
  /** Shows a replay, an analysis or a diagram as it is after this many tiles. `0` is the starting position. */
  seek(tile: number): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "sinapsis-game": SinapsisGameElement;
  }
  // The events bubble, so they are typed wherever they can be heard.
  interface GlobalEventHandlersEventMap extends SinapsisEventMap {}
}
