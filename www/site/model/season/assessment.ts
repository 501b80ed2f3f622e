/** What a pupil's weeks say: their trend, whether they need help, and their strength. docs/coaches.md gives the rules. */
import type { Placing } from "./placings";

/** The part of a week's work that was right first time, from 0 to 1, or `null` if none of it was handed in. */
export type Share = number | null;
export type Trend = "rising" | "steady" | "falling";
export type Concern = "missing" | "low" | "falling";

const MIN_TREND_WEEKS = 3;
/** By how much the later weeks have to differ from the earlier ones. */
const MIN_CHANGE = 0.15;
const RECENT_WEEKS = 3;
const MISSED_WEEKS = 2;
const HALF = 0.5;

/** Of the values that there are. `null` if there is none. */
export function mean(values: Share[]): Share {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? known.reduce((sum, value) => sum + value) / known.length : null;
}

/** Weeks differ in difficulty, so each is taken beside what the rest of the class did in it. */
export function trendOf(shares: Share[], classmates: Share[]): Trend | null {
  const leads = shares.flatMap((share, i) =>
    share === null ? [] : [share - (classmates[i] ?? mean(classmates) ?? 0)],
  );
  if (leads.length < MIN_TREND_WEEKS) return null;
  const half = Math.floor(leads.length / 2);
  const change = (mean(leads.slice(-half)) ?? 0) - (mean(leads.slice(0, half)) ?? 0);
  return Math.abs(change) < MIN_CHANGE ? "steady" : change > 0 ? "rising" : "falling";
}

/** `shares` are of the weeks that count for this pupil. */
export function concernOf(shares: Share[], trend: Trend | null): Concern | null {
  if (shares.length === 0) return null;
  if (shares.slice(-MISSED_WEEKS).every((share) => share === null)) return "missing";
  if ((mean(shares.slice(-RECENT_WEEKS)) ?? 1) < HALF) return "low";
  return trend === "falling" && shares.at(-1) !== 1 ? "falling" : null;
}

/** Homework and tournaments weigh the same, and one of which nothing is known counts as half. `null` with neither. */
export function strengthOf(homework: Share, placings: Placing[]): Share {
  const field = mean(placings.map(({ rank, entrants }) => (entrants - rank) / Math.max(1, entrants - 1)));
  return homework === null && field === null ? null : mean([homework ?? HALF, field ?? HALF]);
}
