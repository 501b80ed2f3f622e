/** The review of a game: who was winning at each tile, and the wins that were missed. */
import type { Mistake, Player, Review, Snapshot } from "../engine/values";
import type { Who } from "../messages/messages";
import { searchTask, type Task } from "./tasks";
import type { ViewModel } from "./view-model";

export class GameReview {
  readonly #game: Snapshot;
  #found: Review & { done: boolean } = { leaders: [], slips: [], done: false };

  constructor(game: Snapshot) {
    this.#game = game;
  }

  get found(): Review & { done: boolean } {
    return this.#found;
  }

  /** The last mistake, after which the lead never changes. The review runs backwards, so it is found first. */
  get lastMistake(): Mistake | undefined {
    return this.#found.slips.at(-1);
  }

  /** The mistake that was made after `tiles` tiles, if any. */
  mistakeAfter(tiles: number): Mistake | undefined {
    return this.#found.slips.find(({ tile }) => tile === tiles + 1);
  }

  tasks(onProgress: () => void): Task[] {
    const onResult = (review: Review, done: boolean): void => {
      this.#found = { ...review, done };
      onProgress();
    };
    return this.#found.done ? [] : [searchTask({ kind: "review", record: this.#game.record }, onResult)];
  }

  /** The scene has to be a position of the game. */
  render({ status, scene }: ViewModel, who: Record<Player, Who>): void {
    const { moves, end } = scene.position;
    const [mistake, leader] = [this.mistakeAfter(moves.length), this.#found.leaders[moves.length]];
    if (leader && !end) status.detail.push({ type: "leads", who: who[leader] });
    if (!mistake) return;
    const { player, played, better, plies } = mistake;
    status.headline = {
      type: this.#game.end && mistake === this.lastMistake ? "deciding-move" : "missed-win",
    };
    status.tone = "warning";
    status.detail = [{ type: "mistake", who: who[player], played, better, plies }];
    // On the empty board the two moves may start from different cells, and only the better one is drawn.
    scene.suggestion = better;
    scene.marks = [{ cell: better.to, result: "win", plies }];
    if (played.from === better.from) scene.marks.push({ cell: played.to, result: "loss", plies: null });
  }
}
