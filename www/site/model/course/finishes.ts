/** The wins to finish against the Oracle, in stages that start ever earlier. `npm run course` writes them. */
import type { Route } from "../links/routes";
import type { Course } from "../progress/course";
import type { Store } from "../store";
import { courseLink } from "./chapters";
import FINISHES from "./finishes.json" with { type: "json" };

/** What stands in the place of a chapter's name, in addresses and in stored progress. */
export const FINISH = "finish";

export interface Stage {
  rules: string;
  /** From 1. */
  number: number;
  records: string[];
}

export function stagesOf(rules: string): Stage[] {
  const stages: Partial<Record<string, string[][]>> = FINISHES;
  return (stages[rules] ?? []).map((records, i) => ({ rules, number: i + 1, records }));
}

export const stageKey = ({ rules, number }: Stage): string => `${rules}/${FINISH}/${number}`;

export function stageLink({ rules, number }: Stage): Route {
  return { ...courseLink(rules), chapter: FINISH, step: String(number) };
}

export function stagesLeft(course: Course, rules: string): Stage[] {
  return stagesOf(rules).filter((stage) => !course.isDone(stageKey(stage)));
}

/** The first stage that is not passed, or else the first of all. */
export function nextStage(course: Course, rules: string): Stage {
  return (stagesLeft(course, rules)[0] ?? stagesOf(rules)[0]) as Stage;
}

const spoiltId = (stage: Stage): string => `course/${stageKey(stage)}`;

/** How many of its positions the player has had a mistake or a hint in. */
export function countSpoilt({ progress }: Store, stage: Stage): number {
  return progress.attempt(spoiltId(stage)).mistakes;
}

/** Moves the stage on from the position of `round`, so that a reload does not give a second try at it. */
export function spoil(store: Store, stage: Stage, round: number): void {
  if (countSpoilt(store, stage) <= round)
    store.progress.saveAttempt(spoiltId(stage), { mistakes: round + 1, hints: 0, watched: false });
}

export function recordOf({ records }: Stage, round: number): string {
  return records[round % records.length] as string;
}
