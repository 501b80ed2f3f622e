/** Where homework is stored, and how two copies of the same work become one. */
import {
  type Answer,
  type Answers,
  CLASS,
  HAND_IN,
  SET,
  type StoredClass,
  type StoredHandIn,
  type StoredSet,
  type StoredWork,
  WORK,
} from "./homework-kinds";
import type { SafeStorage } from "./safe-storage";
import type { Store } from "./store";
import { Table } from "./table";

export const classTable = (storage: SafeStorage): Table<StoredClass> => new Table(storage, CLASS, "class:");

export const setTable = (storage: SafeStorage): Table<StoredSet> => new Table(storage, SET, "set:");

/** By the child's id. */
export const handInTable = (storage: SafeStorage, set: string): Table<StoredHandIn> =>
  new Table(storage, HAND_IN, `handin:${set}:`);

/** By the set's id. */
export const workTable = ({ local, player }: Pick<Store, "local" | "player">): Table<StoredWork> =>
  new Table(local, WORK, `work:${player}:`);

/** Whether there is nothing more to do for the puzzle. */
export function isFinished(answer: Answer | undefined): boolean {
  return answer !== undefined && (answer.solved || answer.watched);
}

/** A copied solution does not count. */
export function isOwnSolution(answer: Answer | undefined): boolean {
  return answer?.solved === true && !answer.watched;
}

/** An answer that has been solved stays as it is. In any other, nothing is lowered. */
export function mergeAnswers(earlier: Answers, later: Answers): Answers {
  const merged = { ...earlier };
  for (const [key, next] of Object.entries(later)) {
    const known = merged[key] ?? next;
    merged[key] = known.solved
      ? known
      : {
          solved: next.solved,
          mistakes: Math.max(known.mistakes, next.mistakes),
          hints: Math.max(known.hints, next.hints),
          watched: known.watched || next.watched,
          wrong: known.wrong || next.wrong,
        };
  }
  return merged;
}

/** The later of two hand-ins of one child. It keeps the name that the coach chose for either. */
export function laterHandIn(known: StoredHandIn | null, other: StoredHandIn): StoredHandIn {
  const later = known && known.time >= other.time ? known : other;
  return { ...later, listedAs: known?.listedAs ?? other.listedAs };
}
