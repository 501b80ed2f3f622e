/** Which puzzle the stream serves next. docs/practice.md gives the rules. */
import * as v from "valibot";
import { localDate } from "../../../engine/collection";
import { puzzleRatingOf } from "../../model/ratings/ratings";
import type { Store } from "../../model/store";
import { defineFormat } from "../../store/format";
import { comingDailies } from "./next-puzzle";
import { type ListedPuzzle, nearestTo, ratedPuzzles } from "./rated-puzzles";

/** A player is served wins in one until they have solved so many puzzles at the first try. */
const BEGINNER_WINS = 3;
/** From the player's rating to the puzzle's, in turn. Most are a little easier, so that most are solved. */
const OFFSETS = [-100, -200, -100, 0];
const MAX_LEFT = 100;

/** The puzzles that were left on one day, solved or not, oldest first. */
const LEFT = defineFormat(v.object({ on: v.string(), ids: v.array(v.string()) }));

function leftToday({ session, player }: Store): string[] {
  const left = session.read(LEFT, `left:${player}`);
  return left?.on === localDate() ? left.ids : [];
}

/** Keeps the stream from serving this puzzle again in this tab today. */
export function leavePuzzle(store: Store, id: string): void {
  const ids = [...leftToday(store).filter((other) => other !== id), id].slice(-MAX_LEFT);
  store.session.write(LEFT, `left:${store.player}`, { on: localDate(), ids });
}

/** The failed puzzles of a game whose day has come, from the oldest. */
export function dueIn({ repeats }: Store, rules: string): ListedPuzzle[] {
  return repeats.due().flatMap((id) => ratedPuzzles(rules).find((puzzle) => puzzle.id === id) ?? []);
}

/** `after` is the puzzle on the board. One that came back is followed by a new one. */
export function nextInStream(
  store: Store,
  rules: string,
  after?: { id: string; wasDue: boolean },
): ListedPuzzle & { isDue: boolean } {
  const left = new Set([...leftToday(store), after?.id]);
  const due = after?.wasDue ? undefined : dueIn(store, rules).find(({ id }) => !left.has(id));
  if (due) return { ...due, isDue: true };
  const { value, steps } = puzzleRatingOf(store.person, rules);
  const isBeginner = steps.filter(({ change }) => change > 0).length < BEGINNER_WINS;
  const target = isBeginner ? 0 : value + (OFFSETS[steps.length % OFFSETS.length] ?? 0);
  const [{ progress }, reserved] = [store, comingDailies(rules)];
  const open = ratedPuzzles(rules).filter(({ id }) => !left.has(id));
  const fresh = open.filter(({ id }) => !reserved.has(id) && !progress.hasTried(id));
  return { ...(nearestTo(target, fresh.length > 0 ? fresh : open)[0] as ListedPuzzle), isDue: false };
}
