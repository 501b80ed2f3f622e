/** An exercise in a lost position: set the best trap. Its `host` messages are `title`, `task`, `missed`, `passed` and `done`. */
import { afterMove, readPosition } from "../../../engine/positions";
import type { Cell, Lines, Snapshot } from "../../../engine/values";
import type { Attempt } from "../../../play/puzzle";
import type { ViewModel } from "../../../play/view-model";
import type { CoursePosition } from "../../model/course/chapters";
import { circled } from "./circled";
import { PlacingLesson } from "./lessons";

export class TrapMode extends PlacingLesson {
  readonly #ringed: string | undefined;
  readonly #lines: Lines | null;
  readonly #setUpTiles: number;
  #mistakes = 0;

  constructor({ record, ringed, key }: CoursePosition) {
    const start = readPosition(record);
    super(start, key as Cell);
    this.#ringed = ringed;
    this.#setUpTiles = start.moves.length;
    this.#lines = afterMove(start, { to: key as Cell }).moves.at(-1)?.lines ?? null;
  }

  get attempt(): Attempt {
    return { mistakes: this.#mistakes, hints: 0, watched: false };
  }

  protected override advance(position: Snapshot): void {
    super.advance(position);
    if (!this.isPassed) this.#mistakes++;
  }

  protected override render(model: ViewModel): void {
    super.render(model);
    model.hasLongStatus = true;
    Object.assign(model.scene, { goal: undefined, setUpTiles: this.#setUpTiles });
    if (this.isPassed) model.scene.circles = circled(this.#ringed, "blue");
    else if (this.#mistakes > 0 && this.canPlay) model.hinted = this.#lines;
  }
}
