/** A win to finish against perfect play. Its `host` messages are `title`, `task`, `passed`, `done` and `helped`. */
import type { ModeRequest } from "../../../play/mode";
import type { Action, ViewModel } from "../../../play/view-model";
import { WinningTask } from "./winning-task";

export class FinishMode extends WinningTask {
  readonly #onNewTry: () => void;

  /** `onNewTry` is called when the player starts over a position that can no longer pass. */
  constructor(record: string, onNewTry: () => void) {
    super(record);
    this.#onNewTry = onNewTry;
  }

  get isSpoilt(): boolean {
    return this.attempt.mistakes + this.attempt.hints > 0;
  }

  get isPassed(): boolean {
    return this.isSolved && !this.isSpoilt;
  }

  protected override perform(action: Action): ModeRequest {
    if (action === "restart" && this.isSpoilt) this.#onNewTry();
    return super.perform(action);
  }

  protected renderTask(model: ViewModel): void {
    const { status } = model;
    model.hasLongStatus = true;
    if (this.isPassed) status.headline = { type: "host", key: "passed" };
    if (this.isSolved) status.detail = [{ type: "host", key: this.isPassed ? "done" : "helped" }];
  }
}
