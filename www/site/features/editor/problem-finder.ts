/** Searches for a new problem, and puts it into the editor. */

import type { Theme } from "../../../engine/collection";
import { editTags, ProblemSearch } from "../../../engine/editing";
import { treeOf, treeSeek } from "../../../engine/positions";
import type { GameTree } from "../../../engine/values";
import type { Task } from "../../../play/tasks";
import type { StudyEditor } from "./study-editor";

export interface ProblemRequest {
  rules: string;
  plies: number;
  theme: Theme | null;
  seed: number;
}

export type FinderResult = "found" | "found-and-added" | "none-found";

/** Short enough for the page to keep answering taps. */
const SLICE_MS = 12;

function holdsNoWork({ study, position }: GameTree): boolean {
  const { moveCount, comment, arrows, circles } = study;
  return (
    !comment && moveCount === 0 && [arrows, circles, position.filled].every(({ length }) => length === 0)
  );
}

export class ProblemFinder {
  #request: ProblemRequest | null = null;
  readonly #editor: StudyEditor;
  #lastFound: string | undefined;

  constructor(editor: StudyEditor) {
    this.#editor = editor;
  }

  get isSearching(): boolean {
    return this.#request !== null;
  }

  /** Throws a coded error if no problem can meet `request`. */
  start(request: ProblemRequest): void {
    new ProblemSearch(request).free();
    this.#request = request;
  }

  stop(): void {
    this.#request = null;
  }

  /** A problem takes the place of a blank study or of the last one found, and never of the author's work. */
  #take(text: string): FinderResult {
    const { tree } = this.#editor;
    const problem = treeSeek(treeOf(text), 0);
    const replaces = holdsNoWork(tree) || tree.text === this.#lastFound;
    if (replaces) this.#editor.edit(editTags(problem, { ...problem.study.tags, ...tree.study.tags }));
    else this.#editor.addStudy(problem);
    this.#lastFound = this.#editor.tree.text;
    return replaces ? "found" : "found-and-added";
  }

  /** `onEnd` is given what takes the result in, which may throw a coded error. */
  tasks(onEnd: (finish: () => FinderResult) => void): Task[] {
    const request = this.#request;
    if (!request) return [];
    const start: Task["start"] = ({ delay, apply }) => {
      const search = new ProblemSearch(request);
      const step = (): void => {
        if (!search.step(SLICE_MS)) {
          cancelDelay = delay(0, step);
          return;
        }
        const text = search.answer();
        apply(() => {
          this.stop();
          onEnd(() => (text ? this.#take(text) : "none-found"));
        });
      };
      let cancelDelay = delay(0, step);
      return () => {
        cancelDelay();
        search.free();
      };
    };
    return [{ key: JSON.stringify(request), start }];
  }
}
