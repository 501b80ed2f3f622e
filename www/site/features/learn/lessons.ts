/** The tutorial's tasks, each a mode for the real board. Their `host` messages are keys of a lesson's words. */

import { readPosition } from "../../../engine/positions";
import type { Cell, Player, Snapshot } from "../../../engine/values";
import { Mode, type ModeRequest } from "../../../play/mode";
import type { Message } from "../../../play/status";
import { delayTask, type Task } from "../../../play/tasks";
import type { ViewModel } from "../../../play/view-model";
import { type Course, lessonKey } from "../../model/progress/course";
import { WinningTask } from "./winning-task";

export type Lesson = Mode & { readonly isPassed: boolean };
export type LessonKey = "title" | "task" | "done" | "missed" | "passed";

const say = (key: LessonKey): Message => ({ type: "host", key });

/** How long a tile that missed the star stays, so that the learner sees where it points. */
const MISS_MS = 1800;

/** Any cell will do for the first tile, but a star gives a child somewhere to begin. */
const FIRST_CELL = "b2";

/** Place one tile: anywhere, or so that it points at the star. */
export class PlacingLesson extends Mode {
  readonly #start: Snapshot;
  readonly #goal: Cell | undefined;
  #position: Snapshot;

  constructor(start: Snapshot, goal?: Cell) {
    super();
    this.#start = this.#position = start;
    this.#goal = goal;
  }

  get position(): Snapshot {
    return this.#position;
  }

  get seat(): Player {
    return this.#start.toMove;
  }

  get isPassed(): boolean {
    return !this.canPlay && (this.#goal === undefined || this.#position.at === this.#goal);
  }

  protected override get canPlay(): boolean {
    return this.#position === this.#start;
  }

  protected override advance(position: Snapshot): void {
    this.#position = position;
  }

  protected override whyNotNow(): Message {
    return say(this.isPassed ? "done" : "missed");
  }

  protected override perform(): ModeRequest {
    this.#position = this.#start;
    return undefined;
  }

  override tasks(): Task[] {
    return this.canPlay || this.isPassed ? [] : [delayTask("miss", MISS_MS, () => this.perform())];
  }

  protected render(model: ViewModel): void {
    const { status, scene } = model;
    status.player = this.seat;
    status.headline = say(this.isPassed ? "passed" : "title");
    if (this.isPassed) status.tone = "cheer";
    else scene.goal = this.origin ? this.#goal : FIRST_CELL;
    if (!this.canPlay) status.detail = [this.whyNotNow()];
    else if (this.origin === this.#start.at) status.detail = [say("task")];
    model.buttons = [{ action: "restart", disabled: this.canPlay }];
  }
}

/** Find the one move that wins. */
class WinningLesson extends WinningTask {
  get isPassed(): boolean {
    return this.isSolved;
  }

  protected renderTask({ status }: ViewModel): void {
    if (this.isPassed) Object.assign(status, { headline: say("passed"), detail: [say("done")] });
  }
}

/** In the order of their words. The first three ask for a tile, and the others for a win. */
const RECORDS: Record<string, string[]> = {
  classic: [
    "",
    "a1 a2 b2",
    "b2 c2 c3 a3 a2",
    "d2 b2 c2 c1 c4 d4 a4 a3 a1",
    "b1 a1 a2 a3 b3 b4 c4",
    "a1 b1 b2 b3 a3 a2 a4",
    "c3 c4 d4 b4 b2 c2 a2 a1 b1",
  ],
  faisca: [
    "",
    "e4 b4 b2",
    "b2 c2 c4 a4 a2",
    "f5 f2 e2 e1 d1 c1 a1 a2 d2 b2 c2 c5 d5 a5 a3 d3 e3 b3 b5 b4 e4",
    "d2 c2 f2 f4 e4 e3 e2 b2 b5 c5 c4 c1 c3 b3 b4 b1 e1 d1 a1 a4 a5",
    "f2 f5 f3 c3 a3 b3 d3 d4 b4 b5 d5 d2 d1 f1 c1 a1 a4 c4 c5 c2 b2 e2 e3",
    "a4 c4 c1 d1 b1 a1 a2 a5 c5 f5 f2 c2 e2 e5 b5 b3 d3 e3 e4 e1 f1 f3 f4 d4",
  ],
};
const LAST_PLACING_LESSON = 3;
/** What the second and third lessons point at. */
const STAR = "d2";

export const LESSON_NUMBERS = [1, 2, 3, 4, 5, 6, 7];

/** `rules` is a named game, and `number` one of `LESSON_NUMBERS`. */
export function openLesson(rules: string, number: number): Lesson {
  const record = `${rules}: ${RECORDS[rules]?.[number - 1]}`;
  if (number > LAST_PLACING_LESSON) return new WinningLesson(record);
  const start = readPosition(record);
  return new PlacingLesson(start, start.at ? STAR : undefined);
}

export function lessonsPassed(course: Course, rules: string): number[] {
  return LESSON_NUMBERS.filter(
    (number) => course.isDone(lessonKey(number)) || course.isDone(lessonKey(number, rules)),
  );
}
