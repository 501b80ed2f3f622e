/** The view that marks every target as winning, losing or not yet known. */
import { isSameGame } from "../engine/positions";
import type { RatedMove, Snapshot } from "../engine/values";
import { searchTask, type Task } from "./tasks";
import type { Button, Mark, Scene, ViewModel } from "./view-model";

interface AnalysisResult {
  record: string;
  moves: RatedMove[];
  done: boolean;
}

export class Analysis {
  #isOn: boolean;
  #result: AnalysisResult | null = null;

  constructor(isOn = false) {
    this.#isOn = isOn;
  }

  get isOn(): boolean {
    return this.#isOn;
  }

  toggle(): void {
    this.#isOn = !this.#isOn;
  }

  button(): Button {
    return { action: "analysis", pressed: this.#isOn };
  }

  #resultFor({ record }: Snapshot): AnalysisResult | null {
    return this.#result && isSameGame(this.#result.record, record) ? this.#result : null;
  }

  tasks(position: Snapshot): Task[] {
    const { record, end } = position;
    if (!this.#isOn || end || this.#resultFor(position)?.done) return [];
    return [
      searchTask({ kind: "analyse", record }, (moves, done) => (this.#result = { record, moves, done })),
    ];
  }

  render({ scene, status }: ViewModel): void {
    const { position } = scene;
    if (!this.#isOn || position.end) return;
    const found = this.#resultFor(position);
    const legal = position.reach.filter((move) => move.obstacle === null);
    const moves =
      found?.moves ?? legal.map((move): RatedMove => ({ ...move, result: "unknown", plies: null, nodes: 0 }));
    scene.marks = marksOf(scene, moves);
    const count = (result: Mark["result"]): number =>
      scene.marks.filter((mark) => mark.result === result).length;
    const unknown = count("unknown");
    if (unknown > 0 && !found?.done) status.detail = [{ type: "analysis-pending" }];
    else {
      status.detail = [{ type: "analysis-tally", wins: count("win"), losses: count("loss"), unknown }];
      if (scene.marks.some((mark) => mark.plies !== null)) status.detail.push({ type: "analysis-key" });
    }
  }
}

/** Before the first tile has a cell, each cell gets the mark of the best move from it. */
function marksOf({ origin }: Scene, moves: RatedMove[]): Mark[] {
  if (origin) {
    return moves
      .filter(({ from }) => from === origin)
      .map(({ to, result, plies }) => ({ cell: to, result, plies }));
  }
  return [...new Set(moves.map((move) => move.from))].map((cell) => {
    const has = (result: Mark["result"]): boolean =>
      moves.some((move) => move.from === cell && move.result === result);
    return { cell, result: has("win") ? "win" : has("unknown") ? "unknown" : "loss", plies: null };
  });
}
