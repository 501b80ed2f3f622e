/** A set that is worked through over several visits and in any order, and that keeps an answer for each puzzle. */

import { orNull } from "../../../engine/errors";
import { continues, readPosition } from "../../../engine/positions";
import type { ModeRequest, Score } from "../../../play/mode";
import { type PuzzleOutcome, PuzzleSet } from "../../../play/puzzle-set";
import type { Action, ViewModel } from "../../../play/view-model";
import { whyOverlay } from "../../../play/why";
import type { Answers } from "../../model/homework/answers";
import { answersTo, isFinished, isOwnSolution, mergeAnswers } from "../../model/homework/answers";
import type { StoredWork } from "../../model/homework/kinds";
import { type KeyedPuzzle, type LinkedSet, puzzleOf } from "../../model/homework/set-link";

type Progress = Pick<StoredWork, "answers" | "place">;

export class Homework extends PuzzleSet {
  declare readonly puzzles: readonly KeyedPuzzle[];
  readonly #title: string;
  #answers: Answers;
  #record: string;
  /** Whether every puzzle was finished before this one was opened, so that they are only being looked at again. */
  #isRevision = false;

  constructor({ title, items }: LinkedSet, stored: Progress | null) {
    super(items.map(puzzleOf) as [KeyedPuzzle, ...KeyedPuzzle[]]);
    this.#title = title;
    this.#answers = answersTo(items, stored?.answers ?? {});
    const left = items.findIndex(({ key, formerKey = key }) =>
      [key, formerKey].includes(stored?.place?.key ?? ""),
    );
    const index = [this.#unfinishedFrom(left), this.#unfinishedFrom(0)].find((i) => i >= 0);
    this.open(index ?? this.puzzles.length);
    const position = index === left ? orNull(() => readPosition(stored?.place?.record ?? "")) : null;
    if (position && continues(position.record, this.start.record)) this.advance(position);
    this.#record = this.position.record;
  }

  get #key(): string {
    return (this.puzzles[this.index] as KeyedPuzzle).key;
  }

  /** -1 if there is none. */
  #unfinishedFrom(first: number): number {
    return this.puzzles.findIndex(({ key }, i) => i >= first && !isFinished(this.#answers[key]));
  }

  #noteAnswer(isSkipped = false): void {
    const { attempt, mistakeTile, isSolved: solved } = this;
    if (!solved && !isSkipped && attempt.mistakes + attempt.hints === 0) return;
    const line = this.position.moves.slice(this.start.moves.length, mistakeTile ?? 0);
    const wrong = whyOverlay("why", 0, line).cells?.join(" ") ?? "";
    this.#answers = mergeAnswers(this.#answers, { [this.#key]: { solved, ...attempt, wrong } });
  }

  /** What to store. Read it after every change on the board, since a wrong move is noted while it stands there. */
  get progress(): Progress {
    this.#noteAnswer();
    if (this.canPlay && this.mistakeTile === null) this.#record = this.position.record;
    return { answers: this.#answers, place: { key: this.#key, record: this.#record } };
  }

  /** Takes in what another tab has done. */
  learn(answers: Answers): void {
    this.#answers = mergeAnswers(answers, this.#answers);
  }

  /** It has a gap for each puzzle that is not finished. */
  override get results(): readonly PuzzleOutcome[] {
    const { answers } = this.progress;
    const results: PuzzleOutcome[] = [];
    for (const [i, { key }] of this.puzzles.entries()) {
      const answer = answers[key];
      if (answer && isFinished(answer)) results[i] = { ...answer, solved: isOwnSolution(answer) };
    }
    return results;
  }

  override get score(): Score {
    const { answers } = this.progress;
    const sum = (name: "mistakes" | "hints"): number =>
      this.puzzles.reduce((total, { key }) => total + (answers[key]?.[name] ?? 0), 0);
    return { ...super.score, mistakes: sum("mistakes"), hints: sum("hints") };
  }

  protected override get nextIndex(): number {
    return this.#isRevision ? this.index + 1 : this.#unfinishedFrom(this.index + 1);
  }

  override open(index: number): void {
    const answer = this.#answers[this.puzzles[index]?.key ?? ""];
    const { mistakes = 0, hints = 0, watched = false } = answer?.solved ? {} : (answer ?? {});
    this.#isRevision = this.#unfinishedFrom(0) < 0;
    super.open(index, { mistakes, hints, watched });
    this.#record = this.start.record;
  }

  protected override perform(action: Action): ModeRequest {
    this.#noteAnswer(action === "skip");
    if (action !== "playAgain") return super.perform(action);
    this.open(Math.max(0, this.#unfinishedFrom(0)));
    return undefined;
  }

  protected override render(model: ViewModel): void {
    super.render(model);
    if (model.heading) model.heading.title ||= this.#title;
  }
}
