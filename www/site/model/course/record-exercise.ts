/** Keeps what happens on an exercise's board in the player's progress. */
import type { Attempt } from "../../../play/puzzle";
import type { Store } from "../store";
import { attemptId, type Chapter, progressKey } from "./chapters";

/** Call it after every change on the board. Moves that are tried out once it is done are no mistakes. */
export function recordExercise(
  { course, progress }: Store,
  chapter: Chapter,
  step: number,
  { attempt, isPassed }: { attempt: Attempt; isPassed: boolean },
): void {
  const [key, id] = [progressKey(chapter, step), attemptId(chapter, step)];
  if (course.isDone(key)) return;
  const stored = progress.attempt(id);
  if (attempt.mistakes > stored.mistakes || attempt.hints > stored.hints) progress.saveAttempt(id, attempt);
  if (isPassed) course.markDone(key);
}
