/** Has a study's main line annotated, and gives the engine the words for what it found. */
import { editRemarks } from "../../../engine/editing";
import { isSameGame, treeSelect } from "../../../engine/positions";
import type { Annotation, GameTree, Remark } from "../../../engine/values";
import { searchTask, type Task } from "../../../play/tasks";

export type Commentary = (remark: Remark) => string;

const mainLine = (tree: GameTree): string => treeSelect(tree, []).line.record;

export class Annotator {
  readonly #record: string;
  readonly #commentary: Commentary;

  constructor(tree: GameTree, commentary: Commentary) {
    this.#record = mainLine(tree);
    this.#commentary = commentary;
  }

  /** Whether `tree` still has the main line that is being reviewed. */
  isOf(tree: GameTree): boolean {
    return isSameGame(mainLine(tree), this.#record);
  }

  task(onDone: (annotation: Annotation) => void): Task {
    return searchTask({ kind: "annotate", record: this.#record }, (found, done) => done && onDone(found));
  }

  write(tree: GameTree, { remarks }: Annotation): GameTree {
    return editRemarks(
      tree,
      remarks.map((remark) => ({ ...remark, words: this.#commentary(remark) })),
    );
  }
}
