/** A hint in steps: whether there is a win, then the tile's length, then the move. */
import type { Advice, Move, Snapshot } from "../engine/values";
import { searchTask, type Task } from "./tasks";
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
  get #isLastStep(): boolean {
    return this.#asked >= (this.#advice && this.#advice.result !== "win" ? 2 : 3);
  }

  /** The move that the last step shows. */
  get move(): Move | null {
    return (this.#isLastStep && this.#advice?.move) || null;
  }

  next(): void {
    this.#asked++;
  }

  clear(): void {
    this.#asked = 0;
  }

  /** Once a proven move has been shown, the button asks why. */
  button(canPlay: boolean): Button {
    if (canPlay && this.move && this.#advice?.result !== "unknown") return { action: "showWhy" };
    return { action: "hint", disabled: !canPlay || this.#isLastStep };
  }

  tasks(): Task[] {
    if (this.#asked === 0 || this.#advice) return [];
    return [searchTask({ kind: "advice", record: this.#record }, (advice) => (this.#advice = advice))];
  }

  render(model: ViewModel): void {
    if (this.#asked === 0) return;
    const { status, scene } = model;
    if (!this.#advice?.move) {
      status.detail = [{ type: "hint-pending" }];
      return;
    }
    const { result, plies, move } = this.#advice;
    if (this.#isLastStep) {
      status.detail = [{ type: "hint-move", result, move }];
      scene.suggestion = move;
    } else if (this.#asked === 2) status.detail = [{ type: "hint-lines", lines: move.lines }];
    else status.detail = [{ type: "hint-result", result, plies }];
    if (this.#asked >= 2) model.hinted = move.lines;
  }
}
