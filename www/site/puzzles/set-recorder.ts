/** Stores a player's work on a set, and counts the collection's puzzles in it for their progress. */
import { randomId } from "../../play/random";
import { mergeAnswers, workTable } from "../store/homework";
import type { StoredWork } from "../store/homework-kinds";
import type { Store } from "../store/store";
import { AttemptRecorder } from "./attempt-recorder";
import type { Homework } from "./homework-mode";

/** A link keeps whole seconds. */
const STEP_MS = 1000;

/** Later than the work's last change, even if the device's clock has been put back. */
export function nextChange(work: StoredWork | null): number {
  return Math.max(Date.now(), (work?.changed ?? 0) + STEP_MS);
}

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
    work.put(id, { child: stored?.child ?? randomId(), answers: merged, place, set, changed });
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
