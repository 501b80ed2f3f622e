/** A win to finish against perfect play. Its `host` messages are `title`, `task`, `passed`, `done` and `helped`. */
import { readPosition } from "../../../engine/positions";
import { PuzzleMode } from "../../../play/puzzle";
import type { Message } from "../../../play/status";
import type { ViewModel } from "../../../play/view-model";
import { lessonButtons } from "./lesson-buttons";

export class FinishMode extends PuzzleMode {
  constructor(record: string) {
    super(readPosition(record), { proven: true, plies: null, grade: null });
  }

  get isSpoilt(): boolean {
    return this.attempt.mistakes + this.attempt.hints > 0;
  }

  get isPassed(): boolean {
    return this.isSolved && !this.isSpoilt;
  }

  protected override task(): Message {
    return { type: "host", key: "task" };
  }

  protected override render(model: ViewModel): void {
    super.render(model);
    const { status } = model;
    model.hasLongStatus = true;
    if (this.isAtStart) status.headline = { type: "host", key: "title" };
    if (this.isPassed) status.headline = { type: "host", key: "passed" };
    if (this.isSolved) status.detail = [{ type: "host", key: this.isPassed ? "done" : "helped" }];
    model.buttons = lessonButtons(model);
  }
}
