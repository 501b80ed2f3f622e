/** A pupil's ratings over the season, as their hand-ins have told them. */
import { RATED_RULES } from "../ladder/characters";
import { RATING_KINDS, type RatingKind } from "../ratings/ratings";
import type { RatingReport } from "../ratings/report";

export interface PupilRating {
  rules: string;
  kind: RatingKind;
  value: number;
  provisional: boolean;
  results: number;
  /** One for each hand-in that told of further results, oldest first. */
  points: { time: number; value: number }[];
}

/** In the order of the games, and of each game's two ratings. */
export function ratingsFromHandIns(handIns: { time: number; ratings?: RatingReport }[]): PupilRating[] {
  const lines = [...handIns]
    .sort((a, b) => a.time - b.time)
    .flatMap(({ time, ratings = [] }) =>
      ratings.map(([rules, kind, value, results, provisional]) => ({
        rules,
        kind,
        value,
        results,
        provisional,
        time,
      })),
    );
  return RATED_RULES.flatMap((rules) =>
    RATING_KINDS.flatMap((kind) => {
      const own = lines.filter((line) => line.rules === rules && line.kind === kind);
      // A device that knows of fewer results has only part of the pupil's work.
      const changed = own.filter((line, i) => own.slice(0, i).every(({ results }) => results < line.results));
      const last = changed.at(-1);
      if (!last) return [];
      const { value, provisional, results } = last;
      return [
        {
          rules,
          kind,
          value,
          provisional,
          results,
          points: changed.map(({ time, value }) => ({ time, value })),
        },
      ];
    }),
  );
}
