/** A problem before its date: the visitor places one tile as their answer, and nothing judges it. */
import { afterMove, isSameGame, type MoveInput, treeFind } from "../engine/positions";
import type { Move, Player, Snapshot } from "../engine/values";
import { Mode, type ModeRequest } from "./mode";
import { showNotes } from "./notes";
import { appraisalTask, type PuzzleInfo } from "./puzzle";
import type { Message } from "./status";
import type { Task } from "./tasks";
import type { Action, ViewModel } from "./view-model";

/** Its `position` stays the problem's, so that another tap gives another answer. */
export class AnswerMode extends Mode {
  readonly position: Snapshot;
  readonly #info: PuzzleInfo;
  /** When the solution comes, or "" if that is not known. */
  readonly #date: string;
  /** Without its end, which would judge the answer. */
  #answered: Snapshot | null = null;

  constructor(start: Snapshot, info: PuzzleInfo, date: string) {
    super();
    this.position = start;
    this.#info = info;
    this.#date = date;
  }

  get seat(): Player {
    return this.position.toMove;
  }

  override get shown(): Snapshot {
    return this.#answered ?? this.position;
  }

  protected override get canPlay(): boolean {
    return true;
  }

  get answer(): Move | undefined {
    return this.#answered?.moves.at(-1);
  }

  /** "" takes the answer back. It throws, and changes nothing, if the move is refused. */
  setAnswer(input: MoveInput): void {
    this.#answered = input === "" ? null : { ...afterMove(this.position, input), end: null };
  }

  protected override place(input: MoveInput): Move {
    const before = this.shown.record;
    this.setAnswer(input);
    const move = this.answer as Move;
    this.dismissRefusal();
    if (!isSameGame(this.shown.record, before))
      this.events.push({ type: "move", detail: { move: { ...move }, record: this.shown.record } });
    return move;
  }

  protected override perform(action: Action): ModeRequest {
    if (action === "undo") this.#answered = null;
    return undefined;
  }

  override tasks(): Task[] {
    return this.#info.proven ? [] : [appraisalTask(this.position, this.#info, this.events)];
  }

  /** Only the task is shown, and the room that is kept says nothing of the other comments. */
  #showTask(model: ViewModel): void {
    const { tree } = this.#info;
    if (!tree) return;
    const notes = treeFind(tree, this.position.record)?.notes;
    const comment = notes?.comment || tree.study.comment;
    showNotes(model, tree, notes);
    model.note = comment ? { comment, longest: comment } : null;
  }

  protected render(model: ViewModel): void {
    const { status, scene } = model;
    const { answer, origin } = this;
    const { proven, plies, grade } = this.#info;
    const date: Message[] = this.#date ? [{ type: "answer-date", date: this.#date }] : [];
    model.buttons = [{ action: "undo", disabled: !answer }];
    model.grade = grade;
    scene.setUpTiles = this.position.moves.length;
    scene.position = this.shown;
    this.#showTask(model);
    if (!answer) {
      const task: Message = proven ? { type: "puzzle-task", plies } : { type: "puzzle-checking" };
      status.headline = { type: "puzzle-find" };
      status.detail = this.position.at
        ? [task, ...date]
        : [...(origin ? [] : [task]), ...status.detail.slice(-1)];
      return;
    }
    status.headline = { type: "answer-given", move: answer };
    status.detail = [{ type: "answer-open" }, ...date];
    if (origin && origin !== answer.from) return;
    scene.origin = answer.to;
    scene.targets = scene.targets.filter(({ to }) => to !== answer.to);
  }
}
