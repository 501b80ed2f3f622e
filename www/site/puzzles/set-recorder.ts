/** Keeps what happens to the collection's puzzles in a set in the player's progress. */
import type { PuzzleSet } from "../../play/puzzle-set";
import type { Store } from "../store/store";
import { AttemptRecorder } from "./attempt-recorder";

/** Returns what to call after every change on the board. */
export function recordSet(store: Store, set: PuzzleSet): () => void {
  let shown = { index: -1, results: 0 };
  let recorder: AttemptRecorder | null = null;
  const follow = (): void => {
    const { index, results, puzzles } = set;
    // The results are emptied when the set is played again, which may be from the same puzzle.
    const isAnother = index !== shown.index || results.length < shown.results;
    shown = { index, results: results.length };
    const puzzle = puzzles[index];
    if (isAnother) {
      recorder = puzzle?.id ? new AttemptRecorder(store, set, puzzle.id, puzzle.start.rules) : null;
      if (puzzle?.id) store.progress.begin(puzzle.id, puzzle.start.rules);
    }
    recorder?.follow(set);
  };
  follow();
  return follow;
}
