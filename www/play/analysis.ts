/** The view that marks every target as winning, losing or not yet known. */
import type { RatedMove, Snapshot } from "../engine/values";
import type { Messages } from "../messages/messages";
import { ask, type Errand } from "./errands";
import type { Button, Mark, Scene, ViewModel } from "./view-model";

export class Analysis {
  #on = false;
  #found: { record: string; moves: RatedMove[]; done: boolean } | null = null;

  toggle(): void {
    this.#on = !this.#on;
  }

  button(): Button {
    return { action: "analysis", pressed: this.#on };
  }

  errands({ record, end }: Snapshot): Errand[] {
    if (!this.#on || end || (this.#found?.record === record && this.#found.done)) return [];
    return [ask({ kind: "analyse", record }, (moves, done) => (this.#found = { record, moves, done }))];
  }

  dress({ scene, status }: ViewModel, { analysis }: Messages): void {
    const { position } = scene;
    if (!this.#on || position.end) return;
    const found = this.#found?.record === position.record ? this.#found : null;
    const legal = position.reach.filter((move) => move.obstacle === null);
    const moves =
      found?.moves ?? legal.map((move): RatedMove => ({ ...move, result: "unknown", plies: null, nodes: 0 }));
    scene.marks = marksOf(scene, moves);
    const count = (result: Mark["result"]): number =>
      scene.marks.filter((mark) => mark.result === result).length;
    const open = count("unknown");
    const tally = analysis.tally(count("win"), count("loss"), open);
    const numbered = scene.marks.some((mark) => mark.plies !== null);
    status.detail = open > 0 && !found?.done ? analysis.working : `${tally} ${numbered ? analysis.key : ""}`;
  }
}

/** Before the first tile has a cell, each cell wears the mark of the best move from it. */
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
