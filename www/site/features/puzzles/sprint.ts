/** A sprint: ever harder puzzles against the clock. Its tab keeps it, so a reload neither ends it nor gains time. */
import * as v from "valibot";
import { seededNumber } from "../../../play/random";
import { bestSprint, recordSprint } from "../../model/progress/sprints";
import type { Store } from "../../model/store";
import { COUNT, defineFormat, TIME, type ValueOf } from "../../store/format";
import { comingDailies } from "./next-puzzle";
import { type ListedPuzzle, nearestTo, ratedPuzzles } from "./rated-puzzles";

const SPRINT_SECONDS = 180;
export const MAX_MISSES = 3;
/** The rating of the first puzzle, and what each solve adds to it. The first five are then wins in one. */
const FIRST_RATING = 330;
const RATING_STEP = 40;

const RUN = defineFormat(
  v.object({
    rules: v.string(),
    seed: v.number(),
    /** When the time is up, or when the run ended before that. */
    endsAt: TIME,
    /** The player's best before this run. */
    toBeat: COUNT,
    answers: v.array(v.object({ id: v.string(), isSolved: v.boolean() })),
    /** The puzzle that follows them. */
    next: v.string(),
  }),
);

export type Run = ValueOf<typeof RUN>;

const keyOf = ({ player }: Store, rules: string): string => `sprint:${player}:${rules}`;

export const scoreOf = ({ answers }: Pick<Run, "answers">): number =>
  answers.filter(({ isSolved }) => isSolved).length;
export const missesOf = ({ answers }: Pick<Run, "answers">): string[] =>
  answers.flatMap(({ id, isSolved }) => (isSolved ? [] : id));

/** 0 once the run is over. */
export function secondsLeft({ endsAt }: Run): number {
  return Math.min(SPRINT_SECONDS, Math.max(0, Math.ceil((endsAt - Date.now()) / 1000)));
}

/** The player's latest run of that game in this tab. */
export function lastRun(store: Store, rules: string): Run | null {
  return store.session.read(RUN, keyOf(store, rules));
}

function saveWithNext(store: Store, run: Omit<Run, "next">): void {
  const taken = new Set([...comingDailies(run.rules), ...run.answers.map(({ id }) => id)]);
  const open = ratedPuzzles(run.rules).filter(({ id }) => !taken.has(id));
  const near = nearestTo(FIRST_RATING + RATING_STEP * scoreOf(run), open);
  const { id } = near[seededNumber(run.seed, run.answers.length) % near.length] as ListedPuzzle;
  store.session.write(RUN, keyOf(store, run.rules), { ...run, next: id });
}

export function startRun(store: Store, rules: string, seed: number): void {
  const endsAt = Date.now() + SPRINT_SECONDS * 1000;
  saveWithNext(store, { rules, seed, endsAt, toBeat: bestSprint(store.person, rules), answers: [] });
}

/** An answer counts once, and only in time. A best is stored as it is made, so closing the tab loses none. */
export function answerPuzzle(store: Store, rules: string, id: string, isSolved: boolean): void {
  const run = lastRun(store, rules);
  if (run?.next !== id || secondsLeft(run) === 0) return;
  const answers = [...run.answers, { id, isSolved }];
  const endsAt = missesOf({ answers }).length < MAX_MISSES ? run.endsAt : Date.now();
  saveWithNext(store, { ...run, answers, endsAt });
  if (store.players.exists(store.player)) recordSprint(store.person, rules, scoreOf({ answers }));
}

export function stopRun(store: Store, rules: string): void {
  const run = lastRun(store, rules);
  if (run) saveWithNext(store, { ...run, endsAt: Math.min(run.endsAt, Date.now()) });
}
