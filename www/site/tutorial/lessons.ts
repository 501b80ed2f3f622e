/** The tutorial's tasks, each a mode for the real board. */
import { type MoveInput, readPosition } from "../../engine/positions";
import type { Cell, Move, Player, Snapshot } from "../../engine/values";
import type { Messages, Who } from "../../messages/messages";
import { type Errand, pause } from "../../play/errands";
import { Mode, type Outcome } from "../../play/mode";
import { PuzzleMode } from "../../play/puzzle";
import type { Hidden, ViewModel } from "../../play/view-model";
import type { Texts } from "../messages/texts";

type Script = Texts["learn"]["lessons"][number] & Pick<Texts["learn"], "missed" | "passed">;

export type Lesson = Mode & { readonly passed: boolean };

/** How long a tile that missed the star stays, so that the learner sees where it points. */
const MISS_MS = 1800;

/** Any cell will do for the first tile, but a star gives a child somewhere to begin. */
const FIRST_CELL = "b2";

/** Place one tile: anywhere, or so that it points at the star. */
class Aim extends Mode {
  readonly #start: Snapshot;
  readonly #goal: Cell | undefined;
  readonly #script: Script;
  #played: Move | null = null;

  constructor(start: Snapshot, script: Script, goal?: Cell) {
    super(start);
    this.#start = start;
    this.#goal = goal;
    this.#script = script;
  }

  get passed(): boolean {
    return this.#played !== null && this.#played.to === (this.#goal ?? this.#played.to);
  }

  get seat(): Player {
    return this.#start.toMove;
  }

  protected get open(): boolean {
    return this.#played === null;
  }

  protected who(player: Player): Who {
    return player === this.seat ? "you" : "rival";
  }

  protected override whyClosed(): string {
    return this.passed ? this.#script.done : this.#script.missed;
  }

  override play(input: MoveInput): Move {
    this.#played = super.play(input);
    return this.#played;
  }

  #again(): void {
    this.#played = null;
    this.show(this.#start);
  }

  protected perform(): Outcome {
    this.#again();
    return undefined;
  }

  errands(): Errand[] {
    return this.open || this.passed ? [] : [pause("miss", MISS_MS, () => this.#again())];
  }

  protected dress(model: ViewModel): void {
    const { title, task, passed } = this.#script;
    const { status, scene } = model;
    status.player = this.seat;
    status.headline = this.passed ? passed : title;
    if (this.passed) status.tone = "cheer";
    else scene.goal = this.origin ? this.#goal : FIRST_CELL;
    if (!this.open) status.detail = this.whyClosed();
    else if (this.origin === this.#start.at) status.detail = task;
    model.buttons = [{ action: "restart", disabled: this.open }];
  }
}

/** Find the one move that wins. */
class Win extends PuzzleMode {
  readonly #start: Snapshot;
  readonly #script: Script;

  constructor(start: Snapshot, script: Script) {
    super(start, { proven: true, plies: null, grade: null });
    this.#start = start;
    this.#script = script;
  }

  get passed(): boolean {
    return this.position.end?.winner === this.seat;
  }

  protected override dress(model: ViewModel, messages: Messages, hidden: Hidden): void {
    super.dress(model, messages, hidden);
    const { title, task, done, passed } = this.#script;
    if (this.passed) Object.assign(model.status, { headline: passed, detail: done });
    if (model.status.detail === messages.puzzle.task(null)) model.status.detail = task;
    if (this.position.record === this.#start.record) model.status.headline = title;
    model.buttons = model.buttons.filter(
      ({ action }) => action !== "solution" && (action !== "hint" || !this.passed),
    );
  }
}

/** In the order of their texts. */
export const LESSONS: { record: string; goal?: Cell; win?: true }[] = [
  { record: "classic:" },
  { record: "classic: a1 a2 b2", goal: "d2" },
  { record: "classic: b2 c2 c3 a3 a2", goal: "d2" },
  { record: "classic: d2 b2 c2 c1 c4 d4 a4 a3 a1", win: true },
  { record: "classic: b1 a1 a2 a3 b3 b4 c4", win: true },
  { record: "classic: a1 b1 b2 b3 a3 a2 a4", win: true },
];

export function openLesson(index: number, { learn }: Texts): Lesson {
  const { record, goal, win } = LESSONS[index] as (typeof LESSONS)[number];
  const script = { ...learn.lessons[index], missed: learn.missed, passed: learn.passed } as Script;
  return win ? new Win(readPosition(record), script) : new Aim(readPosition(record), script, goal);
}
