import { useMemo } from "preact/hooks";
import { listClassSets, loadHandIns } from "../../../model/homework/sets";
import type { Share } from "../../../model/season/assessment";
import type { Placing } from "../../../model/season/placings";
import type { PupilSeason, Season, Week } from "../../../model/season/season";
import { seasonOf } from "../../../model/season/season";
import { THEME_NAMES } from "../../../ui/messages";
import { useSite, useTranslation } from "../../../ui/site";
import { useLoaded } from "../../../ui/use-loaded";
import type { CoachMessages } from "../messages";
import { COACH_MESSAGES } from "../messages";

/** Follows what arrives, also for a set that is new to this tab. */
export function useSeason(id: string): Season {
  const { store } = useSite();
  const { database } = store;
  const sets = listClassSets(database, id).map((set) => set.id);
  useLoaded(() => Promise.allSettled([loadHandIns(database, id)]), sets.join());
  return useMemo(() => seasonOf(store, id), [id, database.changes.value]);
}

/** A pupil's season in a few words each, for the screen, for paper and for a spreadsheet. */
export function useSeasonTexts(): CoachMessages["season"] & {
  percent(share: Share): string;
  themeOf(pupil: PupilSeason): string;
  placingOf(placing: Placing): string;
  titleOf(week: Week): string;
} {
  const [{ season, set }, themes] = [useTranslation(COACH_MESSAGES), useTranslation(THEME_NAMES)];
  const percents = new Intl.NumberFormat(useSite().language.value, { style: "percent" });
  return {
    ...season,
    percent: (share) => (share === null ? "" : percents.format(share)),
    themeOf: ({ weakest }) => (weakest ? themes[weakest] : ""),
    placingOf: ({ rank, entrants, isFinished }) =>
      season.place(rank, entrants) + (isFinished ? "" : ` (${season.soFar})`),
    titleOf: ({ title }) => title || set.untitled,
  };
}
