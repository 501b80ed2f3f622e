/** The public types of `<sinapsis-game>`. */
import type { Cell, Move, Player } from "../../pkg/sinapsis.js";

export interface SinapsisEventMap {
  "sinapsis-ready": CustomEvent<null>;
  "sinapsis-move": CustomEvent<{ move: Move; record: string }>;
  "sinapsis-end": CustomEvent<{
    winner: Player;
    reason: "no-free-cell" | "no-suitable-tile";
    seat: Player | null;
    record: string;
  }>;
  "sinapsis-solved": CustomEvent<{ record: string; mistakes: number }>;
  /** The player chose a setting. `name` is the attribute that now holds `value`. */
  "sinapsis-change": CustomEvent<{ name: "opponent" | "rules" | "side"; value: string }>;
  "sinapsis-error": CustomEvent<{ code: string; message: string }>;
}

export interface SinapsisGameElement extends HTMLElement {
  /** Resolves when the board can be played. It rejects only with `no-wasm`. */
  readonly ready: Promise<void>;
  /** The game as the board shows it. Setting it throws the engine's errors, and then changes nothing. */
  record: string;
  /** The visitor's side; `null` with two humans, in a replay and in a diagram. */
  readonly seat: Player | null;
  /** Makes the visitor's move. It throws the engine's errors, `not-your-turn` and `not-ready`. */
  play(move: { from?: Cell; to: Cell } | string): Move;
  /** Takes a move back; against the computer, back to the visitor's last turn. */
  undo(): void;
  /** Starts again from the `moves` attribute. */
  reset(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "sinapsis-game": SinapsisGameElement;
  }
  // The events bubble, so they are typed wherever they can be heard.
  interface GlobalEventHandlersEventMap extends SinapsisEventMap {}
}
