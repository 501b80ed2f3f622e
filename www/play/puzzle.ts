/** `puzzle` mode: the visitor finishes a win against the best defence. */
import { codedError } from "../engine/errors";
import { type MoveInput, rewound } from "../engine/positions";
import type { Advice, Appraisal, Move, Player, Snapshot } from "../engine/values";
import type { Messages, Who } from "../messages/messages";
import { ask, type Errand } from "./errands";
import { Mode, type Outcome, REPLY_MS } from "./mode";
import { describeLastMove, moveName, placerOf } from "./narration";
import type { Action, Button, Hidden, ViewModel } from "./view-model";

export interface Brief {
  /** Whether the position is known to be a win. If not, the engine is asked. */
  proven: boolean;
  plies: number | null;
  grade: number | null;
}

const SOLUTION_STEP_MS = 1100;

export class PuzzleMode extends Mode {
  readonly #start: Snapshot;
  readonly #brief: Brief;
  #mistakes = 0;
  /** The index of the tile that threw the win, while it is on the board. */
  #slip: number | null = null;
  /** Tiles until the end with best play, as of the rival's last reply. */
  #plies: number | null = null;
  #showingSolution = false;

  constructor(start: Snapshot, brief: Brief) {
    super(start);
    this.#start = start;
    this.#brief = { ...brief };
  }

  get seat(): Player {
    return this.#start.toMove;
  }

  protected get open(): boolean {
    return !this.position.end && this.position.toMove === this.seat && !this.#showingSolution;
  }

  protected who(player: Player): Who {
    return player === this.seat ? "you" : "rival";
  }

  protected override whyClosed(messages: Messages): string {
    return this.#showingSolution ? messages.puzzle.watch : messages.tap.wait;
  }

  override play(input: MoveInput): Move {
    const move = super.play(input);
    const { end, record } = this.position;
    if (end) this.notices.push({ type: "solved", detail: { record, mistakes: this.#mistakes } });
    return move;
  }

  /** Goes back to a winning position in which it is the visitor's turn. */
  #return(tiles: number): void {
    this.show(rewound(this.position, Math.max(tiles, this.#start.moves.length)));
    this.#slip = this.#plies = null;
    this.#showingSolution = false;
  }

  get #lastTurn(): number {
    const last = this.position.moves.length - 1;
    return this.#slip ?? (placerOf(last) === this.seat ? last : last - 1);
  }

  protected perform(action: Action): Outcome {
    if (action === "hint") this.hints.next();
    if (action === "undo" || action === "takeBack") this.#return(this.#lastTurn);
    if (action === "restart") this.#return(0);
    if (action === "solution") {
      this.#return(0);
      this.#showingSolution = true;
    }
    return undefined;
  }

  #appraised({ result, plies }: Appraisal): void {
    if (result === "win") Object.assign(this.#brief, { proven: true, plies });
    else {
      const code = "not-a-win";
      const fields = { text: this.#start.record, unproven: result === "unknown" };
      this.notices.push({ type: "fault", fault: codedError(code, "the position is no proven win", fields) });
    }
  }

  #reply({ result, plies, move }: Advice): void {
    if (!move) return;
    if (result === "win" && this.#slip === null && !this.#showingSolution) {
      this.#slip = this.position.moves.length - 1;
      this.#mistakes++;
    }
    this.#plies = plies && plies - 1;
    this.place(move);
    // A solution that plays itself is not the visitor's game.
    if (this.#showingSolution) this.notices.length = 0;
  }

  errands(hidden: Hidden): Errand[] {
    const { record, end } = this.position;
    if (!this.#brief.proven) {
      return [
        ask(
          { kind: "appraise", record: this.#start.record },
          (found, done) => done && this.#appraised(found),
        ),
      ];
    }
    if (this.open || end) return hidden.has("hints") ? [] : this.hints.errands();
    const ms = this.#showingSolution ? SOLUTION_STEP_MS : REPLY_MS;
    return [ask({ kind: "advice", record }, (advice) => this.#reply(advice), ms)];
  }

  #buttons(hidden: Hidden): Button[] {
    const untouched = this.position.record === this.#start.record;
    const restart: Button = { action: "restart", disabled: untouched && !this.#showingSolution };
    const solution: Button[] = hidden.has("hints") ? [] : [{ action: "solution" }];
    if (this.#slip !== null) return [{ action: "takeBack", primary: true }, ...solution, restart];
    if (this.#showingSolution || this.position.end) return [restart];
    return [...(hidden.has("hints") ? [] : [this.hints.button(this.open)]), ...solution, restart];
  }

  protected dress(model: ViewModel, messages: Messages, hidden: Hidden): void {
    const { status } = model;
    const { puzzle } = messages;
    const { end, moves, record } = this.position;
    const slip = this.#slip === null ? undefined : moves[this.#slip];
    const played = describeLastMove(this.position, (player) => this.who(player), messages);
    model.buttons = this.#buttons(hidden);
    model.grade = this.#brief.grade;
    if (this.#showingSolution) {
      status.headline = puzzle.solution;
      status.tone = "plain";
      if (!end) status.detail = record === this.#start.record ? puzzle.watch : played;
    } else if (slip) {
      status.headline = puzzle.loses(moveName(slip));
      status.tone = "warning";
      if (this.open) status.detail = `${played} ${puzzle.refuted(this.#plies)}`;
    } else if (end) status.headline = puzzle.solved;
    else if (!this.open) status.tone = "waiting";
    else if (record === this.#start.record) {
      status.headline = puzzle.find;
      if (!this.#brief.proven) status.detail = puzzle.checking;
      else if (this.origin === this.position.at) status.detail = puzzle.task(this.#brief.plies);
    } else {
      status.headline = puzzle.good;
      status.detail = `${played} ${puzzle.goOn(this.#plies)}`;
    }
    if (this.open && !hidden.has("hints")) this.hints.dress(model, messages);
  }
}
