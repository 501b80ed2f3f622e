/** An exercise of a chapter. Its `host` messages are `title`, `task` and `kept`. */
import { readPosition } from "../../../engine/positions";
import { type Attempt, PuzzleMode } from "../../../play/puzzle";
import type { Message } from "../../../play/status";
import type { ViewModel } from "../../../play/view-model";
import type { CoursePosition } from "../../model/course/chapters";
import { circled } from "./circled";
import { lessonButtons } from "./lesson-buttons";

export class ExerciseMode extends PuzzleMode {
  /** Whether one move that keeps the win is enough. The player may still play on. */
  readonly #isOneMove: boolean;
  readonly #ringed: string | undefined;

  constructor({ record, plies, ringed }: CoursePosition, attempt?: Attempt) {
    super(readPosition(record), { proven: true, plies: plies || null, grade: null }, attempt);
    this.#isOneMove = plies === 0;
    this.#ringed = ringed;
  }

  get isPassed(): boolean {
    return this.view().status.tone === "cheer";
  }

  protected override task(): Message {
    return { type: "host", key: "task" };
  }

  protected override render(model: ViewModel): void {
    super.render(model);
    const { status } = model;
    model.hasLongStatus = true;
    if (this.isAtStart) model.scene.circles = circled(this.#ringed, "blue");
    if (this.isAtStart) status.headline = { type: "host", key: "title" };
    if (this.#isOneMove && status.headline.type === "puzzle-good") {
      status.tone = "cheer";
      const isHinted = status.detail.some(({ type }) => type.startsWith("hint-"));
      if (!isHinted) status.detail = [...this.lastMove(), { type: "host", key: "kept" }];
    }
    model.buttons = lessonButtons(model);
  }
}
