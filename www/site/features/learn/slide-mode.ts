/** One slide of a chapter's idea, on the real board. Its `host` messages are `title`, `text` and `goOn`. */
import type { Cell, Player, Snapshot } from "../../../engine/values";
import { Mode } from "../../../play/mode";
import type { ViewModel } from "../../../play/view-model";
import type { Slide } from "./ideas";

export class SlideMode extends Mode {
  readonly position: Snapshot;
  readonly seat: Player;
  readonly #start: Snapshot;
  readonly #slide: Slide;
  readonly #onGoal: () => void;
  #wasTapped = false;

  /** `onGoal` is called when the player taps the cell that the slide tells them to point at. */
  constructor(start: Snapshot, slide: Slide, onGoal: () => void) {
    super();
    this.position = slide.position;
    this.seat = start.toMove;
    this.#start = start;
    this.#slide = slide;
    this.#onGoal = onGoal;
  }

  override tap(cell: Cell): void {
    if (cell === this.#slide.goal) this.#onGoal();
    else this.#wasTapped = true;
  }

  protected render(model: ViewModel): void {
    const { arrows, circles, framed = null } = this.#slide;
    Object.assign(model.scene, { arrows, circles, setUpTiles: this.#start.moves.length });
    model.hinted = framed;
    model.hasLongStatus = true;
    model.status = {
      headline: { type: "host", key: this.#wasTapped ? "goOn" : "title" },
      detail: [{ type: "host", key: "text" }],
      player: null,
      tone: "plain",
    };
  }
}
