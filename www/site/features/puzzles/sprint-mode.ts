/** A puzzle of a sprint: it has no aids, the rival answers briskly, and the first mistake ends it. */
import { readPosition } from "../../../engine/positions";
import type { Puzzle } from "../../../engine/values";
import { PuzzleMode } from "../../../play/puzzle";
import type { Task } from "../../../play/tasks";
import type { ViewModel } from "../../../play/view-model";

export class SprintMode extends PuzzleMode {
  protected override readonly replyMs = 350;

  constructor({ record, plies }: Puzzle) {
    super(readPosition(record), { proven: true, plies, grade: null });
    this.hide = ["hints"];
  }

  get isMissed(): boolean {
    return this.attempt.mistakes > 0;
  }

  protected override get canPlay(): boolean {
    return super.canPlay && !this.isMissed;
  }

  override tasks(): Task[] {
    return this.isMissed ? [] : super.tasks();
  }

  protected override render(model: ViewModel): void {
    super.render(model);
    model.buttons = [];
  }
}
