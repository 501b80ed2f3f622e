/** `play` mode: a game against the computer, or between two people at one screen. */
import { rewound } from "../engine/positions";
import type { Move, Player, Snapshot } from "../engine/values";
import type { Messages, Who } from "../messages/messages";
import { Analysis } from "./analysis";
import { ask, type Errand } from "./errands";
import { Hints } from "./hints";
import { Mode, type Outcome, REPLY_MS } from "./mode";
import { placerOf, whoIs } from "./narration";
import { draw } from "./random";
import { Replay } from "./replay";
import type { Action, Button, Hidden, ViewModel } from "./view-model";

export type Opponent = 1 | 2 | 3 | 4 | 5 | 6 | "human";
export type Side = Player | "lot";

export interface Terms {
  opponent: Opponent;
  /** `null` seats the visitor by lot on an empty board, and otherwise as the player to move. */
  side: Side | null;
  seed: number;
  /** How many tiles were given, and so cannot be taken back. */
  given: number;
}

/** Long enough for the arrow that draws the lot to come to rest. */
const LOT_MS = 1400;

export class Match extends Mode {
  readonly #terms: Terms;
  readonly #analysis = new Analysis();
  #seat: Player;
  /** Shown until the first tile is placed. */
  #lot: { direction: Move["direction"] } | null = null;

  constructor(position: Snapshot, terms: Terms) {
    super(position);
    this.#terms = { ...terms };
    const side = terms.side ?? (position.at ? position.toMove : "lot");
    this.#seat = side === "lot" ? placerOf(draw(terms.seed, -1)) : side;
    if (side === "lot" && !position.at) {
      const starts = this.#seat === position.toMove;
      const [toStarter, away] =
        terms.opponent === "human" ? (["left", "right"] as const) : (["down", "up"] as const);
      this.#lot = { direction: starts ? toStarter : away };
    }
  }

  get opponent(): Opponent {
    return this.#terms.opponent;
  }

  set opponent(opponent: Opponent) {
    const { opponent: before, side } = this.#terms;
    if (opponent === before) return;
    if ((before === "human") !== (opponent === "human")) this.#lot = null;
    // Whoever calls the computer in keeps the turn, unless the page has seated them.
    if (before === "human" && (side === null || side === "lot")) this.#seat = this.position.toMove;
    this.#terms.opponent = opponent;
  }

  get seat(): Player | null {
    return this.opponent === "human" ? null : this.#seat;
  }

  protected get open(): boolean {
    return !this.position.end && (this.seat === null || this.seat === this.position.toMove);
  }

  protected who(player: Player): Who {
    return whoIs(player, this.seat);
  }

  protected override show(position: Snapshot): void {
    if (position !== this.position) this.#lot = null;
    super.show(position);
  }

  /** How many tiles stood on the board at the visitor's last turn, if they have had one. */
  get #lastTurn(): number | null {
    let tiles = this.position.moves.length - 1;
    if (this.seat !== null && placerOf(tiles) !== this.seat) tiles--;
    return tiles >= this.#terms.given ? tiles : null;
  }

  protected perform(action: Action): Outcome {
    if (action === "newGame" || action === "playAgain") return "reset";
    if (action === "review")
      return new Replay(this.position, { seat: this.seat, reviewing: true, againOffered: true });
    if (action === "hint") this.hints.next();
    if (action === "analysis") {
      this.#analysis.toggle();
      this.hints = new Hints(this.position);
    }
    if (action === "undo") {
      const tiles = this.#lastTurn;
      this.show(tiles === null ? this.position : rewound(this.position, tiles));
    }
    return undefined;
  }

  errands(hidden: Hidden): Errand[] {
    const { opponent, seed } = this.#terms;
    const { record, moves, end } = this.position;
    if (this.open || end || opponent === "human") {
      return hidden.has("hints") ? [] : [...this.hints.errands(), ...this.#analysis.errands(this.position)];
    }
    const request = { kind: "move", record, level: opponent, seed: draw(seed, moves.length) } as const;
    return [ask(request, (move) => this.place(move), this.#lot ? LOT_MS : REPLY_MS)];
  }

  #buttons(hidden: Hidden): Button[] {
    const undo: Button[] = hidden.has("undo") ? [] : [{ action: "undo", disabled: this.#lastTurn === null }];
    if (this.position.end) return [...undo, { action: "review" }, { action: "playAgain", primary: true }];
    const aids = hidden.has("hints") ? [] : [this.hints.button(this.open), this.#analysis.button()];
    return [...undo, ...aids, { action: "newGame" }];
  }

  protected dress(model: ViewModel, messages: Messages, hidden: Hidden): void {
    const { opponent, open, position } = this;
    model.buttons = this.#buttons(hidden);
    model.opponent = opponent === "human" ? messages.twoPlayers : messages.level(opponent);
    model.lot = this.#lot;
    if (this.#lot && this.origin === position.at) {
      model.status.detail = `${messages.lot[this.#lot.direction]} ${model.status.detail}`;
    }
    if (!open && !position.end) model.status.tone = "waiting";
    if (open && !hidden.has("hints")) {
      this.#analysis.dress(model, messages);
      this.hints.dress(model, messages);
    }
  }
}
