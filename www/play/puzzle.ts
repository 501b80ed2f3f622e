/** `puzzle` mode: the visitor finishes a win against the best defence. */
import { codedError } from "../engine/errors";
import { type MoveInput, rewound, treeFind } from "../engine/positions";
import type { Advice, Appraisal, GameTree, Judgement, Move, Player, Snapshot } from "../engine/values";
import { Mode, type ModeEvent, type ModeRequest, type Overlay, REPLY_MS } from "./mode";
import { showNotes } from "./notes";
import type { Message } from "./status";
import { searchTask, type Task } from "./tasks";
import type { Action, Button, ViewModel } from "./view-model";
import { openWhy, whyOverlay } from "./why";

export interface PuzzleInfo {
  /** Whether the position is known to be a win. If not, the engine is asked. */
  proven: boolean;
  plies: number | null;
  grade: number | null;
  /** The author's study, whose notes show as its moves are played. */
  tree?: GameTree;
}

/** What it has taken the visitor so far. */
export interface Attempt {
  readonly mistakes: number;
  /** A watched solution counts as one. */
  readonly hints: number;
  readonly watched: boolean;
}

const NEW_ATTEMPT: Attempt = { mistakes: 0, hints: 0, watched: false };
const SOLUTION_STEP_MS = 1100;

/** Has the engine check that a start is a win, and writes what it finds into `info`. `puzzle` is its number in a set. */
export function appraisalTask(
  { record }: Snapshot,
  info: PuzzleInfo,
  events: ModeEvent[],
  puzzle?: number,
): Task {
  const onResult = ({ result, plies }: Appraisal, done: boolean): void => {
    if (!done) return;
    if (result === "win") Object.assign(info, { proven: true, plies });
    else {
      const fields = {
        text: info.tree?.study.tags.Event || record,
        puzzle,
        unproven: result === "unknown",
      };
      events.push({
        type: "error",
        error: codedError("not-a-win", "the position is no proven win", fields),
      });
    }
  };
  return searchTask({ kind: "appraise", record }, onResult);
}

export class PuzzleMode extends Mode {
  /** The least that the rival takes to answer. */
  protected readonly replyMs: number = REPLY_MS;
  protected start: Snapshot;
  #position: Snapshot;
  #info: PuzzleInfo;
  #attempt: Attempt;
  /** Of the visitor's last move, once the rival has answered it. */
  #judgement: Judgement | null = null;
  #showsSolution = false;

  constructor(start: Snapshot, info: PuzzleInfo, attempt = NEW_ATTEMPT) {
    super();
    this.start = this.#position = start;
    this.#info = info;
    this.#attempt = attempt;
  }

  /** Puts another puzzle on the board. */
  protected begin(start: Snapshot, info: PuzzleInfo, attempt = NEW_ATTEMPT): void {
    this.start = this.#position = start;
    this.#info = info;
    this.#attempt = attempt;
    this.#rewind(0);
  }

  get position(): Snapshot {
    return this.#position;
  }

  get seat(): Player {
    return this.start.toMove;
  }

  get attempt(): Attempt {
    return this.#attempt;
  }

  /** Whether the win is on the board, by the visitor's play or the solution's. */
  get isWon(): boolean {
    return this.#position.end?.winner === this.seat;
  }

  get isSolved(): boolean {
    return this.isWon && !this.#showsSolution;
  }

  protected get isAtStart(): boolean {
    return this.#position.moves.length === this.start.moves.length;
  }

  protected override get canPlay(): boolean {
    return !this.#position.end && this.#position.toMove === this.seat && !this.#showsSolution;
  }

  protected override advance(position: Snapshot): void {
    this.#position = position;
  }

  protected override whyNotNow(): Message {
    return this.#showsSolution ? { type: "solution-watch" } : super.whyNotNow();
  }

  override play(input: MoveInput): Move {
    const move = super.play(input);
    const { mistakes, hints } = this.#attempt;
    const { record } = this.#position;
    if (this.isSolved) this.events.push({ type: "solved", detail: { record, mistakes, hints } });
    return move;
  }

  /** The number of the tile that threw the win, while it is on the board. */
  protected get mistakeTile(): number | null {
    return this.#judgement?.mistakeTile ?? null;
  }

  #rewind(tiles: number): void {
    this.#position = rewound(this.#position, Math.max(tiles, this.start.moves.length));
    this.#judgement = null;
    this.#showsSolution = false;
  }

  protected override perform(action: Action): ModeRequest {
    const attempt = this.#attempt;
    if (action === "hint") {
      this.hints.next();
      this.#attempt = { ...attempt, hints: attempt.hints + 1 };
    }
    if (action === "undo" || action === "takeBack") {
      const mistake = this.mistakeTile;
      this.#rewind(mistake === null ? this.#position.placers.lastIndexOf(this.seat) : mistake - 1);
    }
    if (action === "restart" || action === "solution") this.#rewind(0);
    if (action === "solution") {
      this.#showsSolution = true;
      if (!attempt.watched) this.#attempt = { ...attempt, hints: attempt.hints + 1, watched: true };
    }
    return action === "showWhy" ? this.#question() : undefined;
  }

  /** Asks about the move that threw the win, else the move of a hint, else the first move. */
  #question(): Overlay {
    const [tile, { moves }, hinted] = [this.start.moves.length, this.#position, this.hints.move];
    const line =
      this.mistakeTile === null && hinted ? [...moves, hinted] : moves.slice(0, this.mistakeTile ?? tile + 1);
    return whyOverlay("why", tile, line.slice(tile));
  }

  override overlay(overlay: Overlay): Mode | undefined {
    const mistake = this.mistakeTile;
    const isAboutMistake = mistake !== null && String(overlay.cells) === String(this.#question().cells);
    const refutation = isAboutMistake ? this.#position.moves[mistake] : undefined;
    return overlay.kind === "why" ? openWhy(this.start, overlay, this.players, { refutation }) : undefined;
  }

  /** The author's study, standing at `position`, if it holds that game. */
  #inStudy({ record }: Snapshot): GameTree | null {
    return this.#info.tree ? treeFind(this.#info.tree, record) : null;
  }

  /** The rival's move in the author's line. Where the visitor is winning, it loses like any other. */
  get #authorsDefence(): Move | undefined {
    const { toMove, moves } = this.#position;
    return toMove === this.seat ? undefined : this.#inStudy(this.#position)?.line.moves[moves.length];
  }

  #onJudgement(judgement: Judgement): void {
    if (judgement.result === "mistake" && this.mistakeTile === null)
      this.#attempt = { ...this.#attempt, mistakes: this.#attempt.mistakes + 1 };
    const reply = (judgement.result === "good" && this.#authorsDefence) || judgement.reply;
    this.#judgement = reply?.to === judgement.reply?.to ? judgement : { ...judgement, plies: null };
    if (reply) this.place(reply);
  }

  #onSolutionStep({ move }: Advice): void {
    if (move) this.place(this.#authorsDefence ?? move);
    // A solution that plays itself is not the visitor's game.
    this.events.length = 0;
  }

  override tasks(): Task[] {
    const [start, { record, end }] = [this.start.record, this.#position];
    if (!this.#info.proven) return [appraisalTask(this.start, this.#info, this.events)];
    if (this.canPlay || end) return this.shows("hints") ? this.hints.tasks() : [];
    if (this.#showsSolution)
      return [
        searchTask({ kind: "advice", record }, (advice) => this.#onSolutionStep(advice), SOLUTION_STEP_MS),
      ];
    return [searchTask({ kind: "judge", start, record }, (found) => this.#onJudgement(found), this.replyMs)];
  }

  #buttons(): Button[] {
    const restart: Button = { action: "restart", disabled: this.isAtStart && !this.#showsSolution };
    const solution: Button[] = this.shows("hints") ? [{ action: "solution" }] : [];
    if (this.mistakeTile !== null)
      return [{ action: "takeBack", primary: true }, { action: "showWhy" }, ...solution, restart];
    if (this.isWon) return [{ action: "showWhy" }, restart];
    if (this.#showsSolution || this.#position.end) return [restart];
    return [...(this.shows("hints") ? [this.hints.button(this.canPlay)] : []), ...solution, restart];
  }

  /** What is said before the first move. */
  protected task(): Message {
    return this.#info.proven ? { type: "puzzle-task", plies: this.#info.plies } : { type: "puzzle-checking" };
  }

  /** The rival answers at once, so the comment on the visitor's move stays beside the one on the answer. */
  #showNotes(model: ViewModel, tree: GameTree): void {
    const position = this.#position;
    const isAnswered = position.toMove === this.seat && !this.isAtStart;
    const shown = isAnswered ? [rewound(position, position.moves.length - 1), position] : [position];
    const notes = shown.map((one) => this.#inStudy(one)?.notes);
    showNotes(model, tree, notes.at(-1));
    const comment = notes.flatMap((one) => one?.comment || []).join("\n");
    // A puzzle taken from a game may have its task before the game's first move.
    if (model.note) model.note.comment = comment || (this.isAtStart ? tree.study.comment : "");
  }

  protected render(model: ViewModel): void {
    const { status, scene } = model;
    const { end, moves, at } = this.#position;
    const mistake = this.mistakeTile === null ? undefined : moves[this.mistakeTile - 1];
    const plies = this.#judgement?.plies ?? null;
    model.buttons = this.#buttons();
    model.grade = this.#info.grade;
    scene.setUpTiles = this.start.moves.length;
    if (this.#info.tree) this.#showNotes(model, this.#info.tree);
    if (this.#showsSolution) {
      status.headline = { type: "solution" };
      status.tone = "plain";
      if (!end) status.detail = this.isAtStart ? [{ type: "solution-watch" }] : this.lastMove("line-move");
    } else if (mistake) {
      status.headline = { type: "puzzle-loses", move: mistake };
      status.tone = "warning";
      if (this.canPlay) status.detail = [...this.lastMove(), { type: "puzzle-refuted", plies }];
    } else if (this.isSolved) {
      status.headline = { type: "puzzle-solved" };
      if (this.#attempt.watched) status.detail = [{ type: "solution-copied" }];
    } else if (!this.canPlay) {
      if (!end) status.tone = "waiting";
    } else if (this.isAtStart) {
      status.headline = { type: "puzzle-find" };
      const task = this.task();
      if (this.origin === at) status.detail = [task];
      if (!this.origin) status.detail.push({ type: "choose-first" });
      else if (at && task.type === "puzzle-task" && task.plies !== 1)
        status.detail.push({ type: "puzzle-where" });
    } else if (this.#judgement?.result === "good") {
      status.headline = { type: "puzzle-good" };
      status.detail = [...this.lastMove(), { type: "puzzle-go-on", plies }];
    } else if (this.#judgement) status.detail = [...this.lastMove(), { type: "puzzle-unjudged" }];
    if (this.canPlay && this.shows("hints")) this.hints.render(model);
  }
}
