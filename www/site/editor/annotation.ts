/** Reviews a study's main line, and writes what it finds into the study as marks, reasons and variations. */
import { editNotes, treeAddLine } from "../../engine/editing";
import { afterMove, rewound, treeFind, treeSelect } from "../../engine/positions";
import type { Explanation, GameTree, Mistake, Move, Review, Snapshot, StudyMove } from "../../engine/values";
import { searchTask, type Task } from "../../play/tasks";

/** The comment for a move, given the explanation of the position after it. */
export type Commentary = (move: Move, wins: boolean, explanation: Explanation) => string;

/** The moves that the study has in place of the main line's `tile`th. */
function alternativesAt({ study }: GameTree, tile: number): StudyMove[] {
  let { next } = study;
  for (let depth = 1; depth < tile; depth++) next = next[0]?.next ?? [];
  return next.slice(1);
}

export class Annotation {
  readonly #game: Snapshot;
  readonly #commentary: Commentary;
  /** By the record that each explains. */
  readonly #explanations = new Map<string, Explanation>();
  #review: Review | null = null;

  constructor(tree: GameTree, commentary: Commentary) {
    this.#game = treeSelect(tree, []).line;
    this.#commentary = commentary;
  }

  /** Whether `tree` still has the main line that is being reviewed. */
  isOf(tree: GameTree): boolean {
    return treeSelect(tree, []).line.record === this.#game.record;
  }

  #afterMistake({ tile, better }: Mistake): { played: Snapshot; better: Snapshot } {
    return { played: rewound(this.#game, tile), better: afterMove(rewound(this.#game, tile - 1), better) };
  }

  /** The position after the first move of a composed problem, if that move wins. */
  #afterKeyMove({ leaders }: Review): Snapshot | null {
    const isSolved = this.#game.filled.length > 0 && leaders[0] === "first" && leaders[1] === "first";
    return isSolved ? rewound(this.#game, 1) : null;
  }

  #unexplained(review: Review): string | undefined {
    const positions = review.slips.flatMap((mistake) => Object.values(this.#afterMistake(mistake)));
    return [...positions, this.#afterKeyMove(review)].find(
      (position) => position && !this.#explanations.has(position.record),
    )?.record;
  }

  /** The next search. `onDone` is called when no other is left. */
  task(onDone: (review: Review) => void): Task {
    const goOn = (review: Review): void => {
      this.#review = review;
      if (!this.#unexplained(review)) onDone(review);
    };
    const review = this.#review;
    const record = review && this.#unexplained(review);
    if (!review || !record)
      return searchTask({ kind: "review", record: this.#game.record }, (found, done) => done && goOn(found));
    return searchTask({ kind: "why", record }, (explanation, done) => {
      if (!done) return;
      this.#explanations.set(record, explanation);
      goOn(review);
    });
  }

  /** The author's own mark stays, and their comment comes first. */
  #note(tree: GameTree, { record, moves }: Snapshot, glyph: string, wins: boolean | null): GameTree {
    const found = treeFind(tree, record) as GameTree;
    const { notes } = found;
    const explanation = this.#explanations.get(record) as Explanation;
    const reason = wins === null ? "" : this.#commentary(moves.at(-1) as Move, wins, explanation);
    const comment = notes.comment.includes(reason) ? notes.comment : `${notes.comment}\n${reason}`.trim();
    return editNotes(found, { glyph: notes.glyph || glyph, comment });
  }

  /** The tree with the notes in it, standing on the first move that got any. */
  write(tree: GameTree, review: Review): GameTree {
    let written = tree;
    for (const mistake of [...review.slips].reverse()) {
      const { played, better } = this.#afterMistake(mistake);
      // Told by the variation and not by the words, which may have been edited or be in another language.
      const isExplained = alternativesAt(tree, mistake.tile).some(
        ({ glyph, comment }) => comment && glyph.startsWith("!"),
      );
      if (!isExplained) written = this.#note(treeAddLine(written, mistake.line), better, "!", true);
      written = this.#note(written, played, "?", isExplained ? null : false);
    }
    const key = this.#afterKeyMove(review);
    return key && !tree.study.next[0]?.comment ? this.#note(written, key, "", true) : written;
  }
}
