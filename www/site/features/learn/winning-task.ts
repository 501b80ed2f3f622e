/** A won position that teaches something. Its `host` messages include `title` and `task`. */
import { readPosition } from "../../../engine/positions";
import { type Attempt, PuzzleMode } from "../../../play/puzzle";
import type { Message } from "../../../play/status";
import type { ViewModel } from "../../../play/view-model";

export abstract class WinningTask extends PuzzleMode {
  constructor(record: string, plies: number | null = null, attempt?: Attempt) {
    super(readPosition(record), { proven: true, plies, grade: null }, attempt);
  }

  abstract get isPassed(): boolean;

  /** Adds what is particular to the task, before its buttons are chosen. */
  protected abstract renderTask(model: ViewModel): void;

  protected override task(): Message {
    return { type: "host", key: "task" };
  }

  protected override render(model: ViewModel): void {
    super.render(model);
    if (this.isAtStart) model.status.headline = { type: "host", key: "title" };
    this.renderTask(model);
    // There is no solution to watch. Once it is won, Next needs the room of Start over.
    const dropped = model.status.tone === "cheer" ? ["solution", "restart"] : ["solution"];
    model.buttons = model.buttons.filter(({ action }) => !dropped.includes(action));
  }
}
