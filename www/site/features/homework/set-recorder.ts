import { mergeAnswers } from "../../model/homework/answers";
import type { StoredWork } from "../../model/homework/kinds";
import { workTable } from "../../model/homework/work";
import { AttemptRecorder } from "../../model/progress/attempt-recorder";
import type { Store } from "../../model/store";
import type { Homework } from "./homework-mode";

/** Returns what to call after every change on the board. */
export function recordSet(store: Store, mode: Homework, id: string, set: StoredWork["set"]): () => void {
  const { player } = store;
  let shown = { index: -1, saved: "" };
  let recorder: AttemptRecorder | null = null;
  const save = (): void => {
    const work = workTable(store);
    const [stored, { answers, place }] = [work.get(id), mode.progress];
    const merged = mergeAnswers(stored?.answers ?? {}, answers);
    // Only a hand-in moves the time on by force, or quick play would run ahead of the clock.
    const changed = Math.max(Date.now(), stored?.changed ?? 0);
    work.put(id, { ...stored, answers: merged, place, set, changed });
    mode.learn(merged);
  };
  const follow = (): void => {
    if (store.player !== player || !store.players.exists(player)) return;
    const puzzle = mode.puzzles[mode.index];
    if (mode.index !== shown.index) {
      recorder = puzzle?.id ? new AttemptRecorder(store, mode, puzzle.id, puzzle.start.rules) : null;
      if (puzzle?.id) store.progress.begin(puzzle.id, puzzle.start.rules);
    }
    recorder?.follow(mode);
    if (JSON.stringify(mode.progress) !== shown.saved) save();
    shown = { index: mode.index, saved: JSON.stringify(mode.progress) };
  };
  follow();
  return follow;
}
