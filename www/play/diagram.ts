/** `diagram` mode: a still picture, with a study's arrows and its comment as the caption. */
import { legalMovesFrom, treeSeek } from "../engine/positions";
import type { GameTree, Snapshot } from "../engine/values";
import { Mode } from "./mode";
import { showNotes } from "./notes";
import type { ViewModel } from "./view-model";

export class Diagram extends Mode {
  readonly seat = null;
  #tree: GameTree;

  constructor(tree: GameTree) {
    super();
    this.#tree = tree;
  }

  get position(): Snapshot {
    return this.#tree.position;
  }

  override seek(tile: number): void {
    this.#tree = treeSeek(this.#tree, tile);
  }

  protected render(model: ViewModel): void {
    showNotes(model, this.#tree, this.#tree.notes);
    if (this.shows("targets")) model.scene.targets = legalMovesFrom(this.position, this.origin);
  }
}
