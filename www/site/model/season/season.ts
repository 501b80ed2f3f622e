/** A class's pupils by its weeks. */

import type { Theme } from "../../../engine/collection";
import { themesOf } from "../../../engine/collection";
import type { Answers } from "../homework/answers";
import { isFinished, isRightFirstTime } from "../homework/answers";
import type { SetItem } from "../homework/kinds";
import { marksOf, type Row } from "../homework/marks";
import { handInTable, listClassSets } from "../homework/sets";
import type { Labelled } from "../people/kinds";
import { weakestAmong } from "../progress/weakest-theme";
import { listPupils } from "../rosters/classes";
import { nameInList } from "../rosters/name-list";
import type { Store } from "../store";
import type { Concern, Share, Trend } from "./assessment";
import { concernOf, mean, strengthOf, trendOf } from "./assessment";
import type { Placing } from "./placings";
import { placingsOf } from "./placings";
import { type PupilRating, ratingsFromHandIns } from "./pupil-ratings";

/** A set that the class has been given, or has handed in. */
export interface Week {
  id: string;
  title: string;
  items: SetItem[];
  time: number;
  /** The last week is open for seven days, and until then only finished work in it counts. */
  isOpen: boolean;
  /** How many hand-ins wait for the coach to say whose they are. */
  unknown: number;
}

export interface WeekWork {
  answers: Answers;
  right: number;
  isFinished: boolean;
}

export interface PupilSeason extends Labelled {
  /** For each week, or `null` where nothing was handed in. */
  work: (WeekWork | null)[];
  /** Over the weeks that were handed in and count. */
  homework: Share;
  trend: Trend | null;
  weakest: Theme | null;
  placings: Placing[];
  concern: Concern | null;
  strength: Share;
  ratings: PupilRating[];
}

export interface Season {
  weeks: Week[];
  pupils: PupilSeason[];
}

export const WEEK_MS = 7 * 24 * 3600 * 1000;
const SHORTLIST = 5;

function workOf(items: SetItem[], answers: Answers | null | undefined): WeekWork | null {
  if (!answers || Object.keys(answers).length === 0) return null;
  const right = items.filter(({ key }) => isRightFirstTime(answers[key])).length;
  return { answers, right, isFinished: items.every(({ key }) => isFinished(answers[key])) };
}

function weeksOf(store: Store, classId: string, now: number): (Week & { rows: Map<string, Row> })[] {
  const sets = listClassSets(store.database, classId).filter(
    ({ id, given, items }) => items.length > 0 && (given || handInTable(store.database, id).ids().length > 0),
  );
  return sets.map(({ id, title, items, given, began }, i) => {
    const [{ rows }, time] = [marksOf(store, id), given ?? began];
    const unknown = rows.filter(({ standing }) => standing === "unknown").length;
    return {
      id,
      title,
      items,
      time,
      isOpen: i === sets.length - 1 && now < time + WEEK_MS,
      unknown,
      rows: new Map(rows.map((row) => [row.id, row])),
    };
  });
}

/** The class's hand-ins and the tournament module have to be loaded. Two pupils who are one person have one row. */
export function seasonOf(store: Store, classId: string, now = Date.now()): Season {
  const weeks = weeksOf(store, classId, now);
  const listed = listPupils(store.database, classId);
  const pupils = listed.filter(({ id }) => {
    const same = store.people.idsOf(id);
    return same.length === 1 || listed.find((other) => same.includes(other.id))?.id === id;
  });
  const placings = placingsOf(
    store,
    pupils.map(({ id }) => id),
  );
  const works = pupils.map(({ id }) => weeks.map(({ items, rows }) => workOf(items, rows.get(id)?.answers)));
  const shares = works.map((work) =>
    weeks.flatMap(({ isOpen, items }, i): Share[] =>
      isOpen && !work[i]?.isFinished ? [] : [work[i] ? work[i].right / items.length : null],
    ),
  );
  const totals = weeks.map((_, i) => {
    const known = shares.map((own) => own[i]).filter((share) => typeof share === "number");
    return { count: known.length, sum: known.reduce((sum, share) => sum + share, 0) };
  });
  const themes = new Map(weeks.flatMap(({ items }) => items.map(({ key }) => [key, themesOf(key)])));
  return {
    weeks,
    pupils: pupils.map((pupil, row) => {
      const [work = [], own = [], placed = []] = [works[row], shares[row], placings[row]];
      const classmates = own.map((share, i) => {
        const { count = 0, sum = 0 } = totals[i] ?? {};
        return share !== null && count > 1 ? (sum - share) / (count - 1) : null;
      });
      const tried = work
        .flatMap((one) => Object.entries(one?.answers ?? {}))
        .flatMap(([key, answer]) => {
          const known = themes.get(key) ?? [];
          return known.length > 0 ? [{ themes: known, isClean: isRightFirstTime(answer) }] : [];
        });
      const [trend, homework] = [trendOf(own, classmates), mean(own)];
      return {
        id: pupil.id,
        name: nameInList(pupil),
        work,
        homework,
        trend,
        weakest: weakestAmong(tried),
        placings: placed,
        concern: concernOf(own, trend),
        strength: strengthOf(
          homework === null && placed.length === 0 ? null : mean(own.map((share) => share ?? 0)),
          placed,
        ),
        ratings: ratingsFromHandIns(weeks.flatMap(({ rows }) => rows.get(pupil.id)?.handIns ?? [])),
      };
    }),
  };
}

/** The strongest few, from the strongest, with any who tie with the last of them. */
export function shortlistOf({ pupils }: Season): PupilSeason[] {
  const ranked = pupils
    .filter(({ strength }) => strength !== null)
    .sort((a, b) => Number(b.strength) - Number(a.strength));
  return ranked.filter(({ strength }, i) => i < SHORTLIST || strength === ranked[SHORTLIST - 1]?.strength);
}
