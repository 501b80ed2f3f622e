/** A set of puzzles, taken in order, with its progress and its score. */
import type { MoveInput } from "../engine/positions";
import type { Move, Snapshot } from "../engine/values";
import type { ModeRequest, Score } from "./mode";
import { type Attempt, appraisalTask, type PuzzleInfo, PuzzleMode } from "./puzzle";
import type { Task } from "./tasks";
import type { Action, ViewModel } from "./view-model";

export interface SetPuzzle {
  start: Snapshot;
  info: PuzzleInfo;
  /** Its id, if it is from the collection. */
  id?: string;
}

export interface PuzzleOutcome extends Attempt {
  /** False if it was given up, by skipping it or watching its solution. */
  readonly solved: boolean;
}

export class PuzzleSet extends PuzzleMode {
  readonly puzzles: readonly SetPuzzle[];
  #index = 0;
  #results: PuzzleOutcome[] = [];
  /** The last puzzle has been left, and the score stands in its place. */
  #isOver = false;

  constructor(puzzles: [SetPuzzle, ...SetPuzzle[]]) {
    super(puzzles[0].start, puzzles[0].info);
    this.puzzles = puzzles;
  }

  /** Which puzzle is on the board, from 0. */
  get index(): number {
    return this.#index;
  }

  /** One for each puzzle that has been solved or given up. Trying it again does not change it. */
  get results(): readonly PuzzleOutcome[] {
    return this.#results;
  }

  /** The puzzle that follows this one, or an index past the last. */
  protected get nextIndex(): number {
    return this.#index + 1;
  }

  /** Whether the score is shown. */
  get isAtEnd(): boolean {
    return this.#isOver || (this.isWon && !this.puzzles[this.nextIndex]);
  }

  get score(): Score {
    const sum = (name: keyof PuzzleOutcome): number =>
      this.results.reduce((total, result) => total + Number(result[name]), 0);
    return {
      solved: sum("solved"),
      total: this.puzzles.length,
      mistakes: sum("mistakes"),
      hints: sum("hints"),
    };
  }

  protected override get canPlay(): boolean {
    return !this.#isOver && super.canPlay;
  }

  #record(solved: boolean): void {
    if (this.#results[this.#index]) return;
    this.#results = [...this.#results, { ...this.attempt, solved }];
    this.events.push({ type: "score", detail: this.score });
  }

  override play(input: MoveInput): Move {
    const move = super.play(input);
    if (this.isSolved) this.#record(true);
    return move;
  }

  protected open(index: number, attempt?: Attempt): void {
    const puzzle = this.puzzles[index];
    this.#isOver = !puzzle;
    if (!puzzle) return;
    this.#index = index;
    this.begin(puzzle.start, puzzle.info, attempt);
  }

  protected override perform(action: Action): ModeRequest {
    if (action === "playAgain") {
      this.#results = [];
      this.open(0);
    }
    if (this.#isOver && action !== "showWhy") return undefined;
    const request = super.perform(action);
    if (action === "solution" || action === "skip") this.#record(false);
    if (action === "skip" || action === "nextPuzzle") this.open(this.nextIndex);
    return request;
  }

  /** Every puzzle is checked from the start, so that its author hears at once of one that is no win. */
  override tasks(): Task[] {
    const index = this.puzzles.findIndex(({ info }) => !info.proven);
    const puzzle = this.puzzles[index];
    const checks = puzzle ? [appraisalTask(puzzle.start, puzzle.info, this.events, index + 1)] : [];
    const own = index === this.#index ? [] : super.tasks();
    return this.#isOver ? [] : [...own, ...checks.map((task) => ({ ...task, key: `check ${index}` }))];
  }

  protected override render(model: ViewModel): void {
    super.render(model);
    const [index, total] = [this.#index, this.puzzles.length];
    const progress = { index, total, solved: this.results.map(({ solved }) => solved) };
    model.heading = { title: "", ...model.heading, progress };
    const others = model.buttons.filter(({ action }) => action !== "restart");
    if (this.isAtEnd) {
      const { solved, mistakes, hints } = this.score;
      model.status.headline = { type: "set-score", solved, total };
      model.status.detail = [{ type: "set-cost", mistakes, hints }];
      model.status.tone = solved > 0 ? "cheer" : "plain";
      model.buttons = [...(this.isWon ? others : []), { action: "playAgain" }];
    } else if (this.results[index] && (this.isWon || !this.canPlay))
      model.buttons = [...others, { action: "nextPuzzle", primary: true }];
    else
      model.buttons = [
        ...(others.length < 3 ? model.buttons : others),
        { action: this.results[index] ? "nextPuzzle" : "skip" },
      ];
  }
}
