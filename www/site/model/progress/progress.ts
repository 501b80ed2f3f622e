/** One player's puzzles: those solved, those begun, and the streak of daily ones. */
import { dailyOn, localDate } from "../../../engine/collection";
import { shiftDate } from "../../../messages/dates";
import type { Attempt } from "../../../play/puzzle";
import type { ValueOf } from "../../store/format";
import type { Table } from "../../store/table";
import type { Person } from "../people/people";
import { ATTEMPT, DAY, PUZZLE } from "./kinds";

/** For this long after its solution was watched, solving a puzzle counts as copying it. */
const WATCHED_MS = 12 * 60 * 60 * 1000;

type StoredAttempt = ValueOf<typeof ATTEMPT>;
export type DailyResult = "alone" | "watched" | null;

export const isToday = (time: number): boolean => localDate(new Date(time)) === localDate();

export class Progress {
  readonly #solved: Table<ValueOf<typeof PUZZLE>>;
  readonly #attempts: Table<StoredAttempt>;
  readonly #days: Table<ValueOf<typeof DAY>>;

  constructor(person: Person) {
    this.#solved = person.table(PUZZLE);
    this.#attempts = person.table(ATTEMPT);
    this.#days = person.table(DAY);
  }

  /** What it took to solve the puzzle the first time. */
  result(id: string): ValueOf<typeof PUZZLE> | null {
    return this.#solved.get(id);
  }

  hasTried(id: string): boolean {
    return this.isSolved(id) || this.#attempts.get(id) !== null;
  }

  isSolved(id: string): boolean {
    return this.result(id) !== null;
  }

  #storedAttempt(id: string): StoredAttempt {
    const stored = this.#attempts.get(id);
    if (!stored) return { mistakes: 0, hints: 0, watchedAt: null, dailyOn: null };
    const isRecent = stored.watchedAt !== null && Date.now() - stored.watchedAt < WATCHED_MS;
    return { ...stored, watchedAt: isRecent ? stored.watchedAt : null };
  }

  attempt(id: string): Attempt {
    const { mistakes, hints, watchedAt } = this.#storedAttempt(id);
    return { mistakes, hints, watched: watchedAt !== null };
  }

  /** Notes that today's puzzle was opened today, so that it counts for today even if it is solved after midnight. */
  begin(id: string, rules: string): void {
    const today = localDate();
    if (dailyOn(today, rules).id !== id) return;
    this.#attempts.put(id, { ...this.#storedAttempt(id), dailyOn: today });
  }

  /** Another tab may have the same puzzle open, so nothing that is stored is lowered. */
  saveAttempt(id: string, { mistakes, hints, watched }: Attempt): void {
    const stored = this.#storedAttempt(id);
    this.#attempts.put(id, {
      ...stored,
      mistakes: Math.max(mistakes, stored.mistakes),
      hints: Math.max(hints, stored.hints),
      watchedAt: stored.watchedAt ?? (watched ? Date.now() : null),
    });
  }

  /**
   * A copied solution keeps the streak alive, and leaves the puzzle to be solved another day. `rules` is given
   * for a puzzle of the collection, which may be a daily one.
   */
  solve(id: string, rules?: string): void {
    const { mistakes, hints, watchedAt, dailyOn: begunOn } = this.#storedAttempt(id);
    const today = localDate();
    const date =
      begunOn === shiftDate(today, -1) ? begunOn : rules && dailyOn(today, rules).id === id ? today : null;
    if (date && rules && this.dailyResult(date, rules) !== "alone") {
      const { solved } = this.#days.get(date) ?? {};
      const result = watchedAt === null ? "alone" : "watched";
      this.#days.put(date, { solved: { ...solved, [rules]: result } });
    }
    if (watchedAt !== null) return;
    if (!this.isSolved(id)) this.#solved.put(id, { mistakes, hints });
    this.#attempts.remove(id);
  }

  /** How the puzzle of that date was solved, as that date's puzzle. */
  dailyResult(date: string, rules: string): DailyResult {
    const day = this.#days.get(date);
    const isFromVersion1 = day !== null && Object.keys(day.solved).length === 0;
    return isFromVersion1 && this.isSolved(dailyOn(date, rules).id) ? "alone" : (day?.solved[rules] ?? null);
  }

  /** Days in a row up to today, or up to yesterday while today's is still to come. */
  streak(): number {
    const counts = (daysAgo: number): boolean => this.#days.get(shiftDate(localDate(), -daysAgo)) !== null;
    const start = counts(0) ? 0 : 1;
    let days = 0;
    while (counts(start + days)) days++;
    return days;
  }
}
