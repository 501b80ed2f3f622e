/** A hint in steps: whether there is a win, then the tile's length, then the move. */
import type { Advice, Cell, Snapshot } from "../engine/values";
import type { Messages } from "../messages/messages";
import { ask, type Errand } from "./errands";
import { moveName } from "./narration";
import type { Button, ViewModel } from "./view-model";

/** The hints for one position. */
export class Hints {
  readonly #record: string;
  #asked = 0;
  #advice: Advice | null = null;

  constructor(position: Snapshot) {
    this.#record = position.record;
  }

  /** With no win to look for, the length of the tile is no help and the move comes second. */
  get #spent(): boolean {
    return this.#asked >= (this.#advice && this.#advice.result !== "win" ? 2 : 3);
  }

  /** The cell of the move that is being shown, so that one tap on its target plays it even on an empty board. */
  get origin(): Cell | null {
    return (this.#spent && this.#advice?.move?.from) || null;
  }

  next(): void {
    this.#asked++;
  }

  button(open: boolean): Button {
    return { action: "hint", disabled: !open || this.#spent };
  }

  errands(): Errand[] {
    if (this.#asked === 0 || this.#advice) return [];
    return [ask({ kind: "advice", record: this.#record }, (advice) => (this.#advice = advice))];
  }

  dress(model: ViewModel, { hint }: Messages): void {
    if (this.#asked === 0) return;
    const { status, scene } = model;
    if (!this.#advice?.move) {
      status.detail = hint.looking;
      return;
    }
    const { result, plies, move } = this.#advice;
    if (this.#spent) {
      status.detail = hint.move[result](moveName(move));
      scene.suggestion = move;
    } else if (this.#asked === 2) status.detail = hint.length(move.lines);
    else status.detail = result === "win" ? hint.win(plies) : hint[result];
    if (this.#asked >= 2) model.hinted = move.lines;
  }
}
