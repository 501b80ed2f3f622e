/** An exercise of a chapter. Its `host` messages are `title`, `task` and `kept`. */
import type { Attempt } from "../../../play/puzzle";
import type { ViewModel } from "../../../play/view-model";
import type { CoursePosition } from "../../model/course/chapters";
import { circled } from "./circled";
import { WinningTask } from "./winning-task";

export class ExerciseMode extends WinningTask {
  /** Whether one move that keeps the win is enough. The player may still play on. */
  readonly #isOneMove: boolean;
  readonly #ringed: string | undefined;

  constructor({ record, plies, ringed }: CoursePosition, attempt?: Attempt) {
    super(record, plies || null, attempt);
    this.#isOneMove = plies === 0;
    this.#ringed = ringed;
  }

  get isPassed(): boolean {
    return this.view().status.tone === "cheer";
  }

  protected renderTask(model: ViewModel): void {
    const { status } = model;
    model.hasLongStatus = true;
    if (this.isAtStart) model.scene.circles = circled(this.#ringed, "blue");
    if (this.#isOneMove && status.headline.type === "puzzle-good") {
      status.tone = "cheer";
      const isHinted = status.detail.some(({ type }) => type.startsWith("hint-"));
      if (!isHinted) status.detail = [...this.lastMove(), { type: "host", key: "kept" }];
    }
  }
}
