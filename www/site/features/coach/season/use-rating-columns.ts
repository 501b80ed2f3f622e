import { TITLES } from "../../../../view/rule-picker";
import { RATED_RULES } from "../../../model/ladder/characters";
import { RATING_KINDS } from "../../../model/ratings/ratings";
import type { PupilRating } from "../../../model/season/pupil-ratings";
import type { PupilSeason } from "../../../model/season/season";
import { RATING_MESSAGES } from "../../../ui/ratings/messages";
import { useTranslation } from "../../../ui/site";

interface RatingColumn {
  title: string;
  of(pupil: PupilSeason): PupilRating | undefined;
}

/** One for each rating that any of the pupils has. */
export function useRatingColumns(pupils: PupilSeason[]): RatingColumn[] {
  const { names } = useTranslation(RATING_MESSAGES);
  const all = RATED_RULES.flatMap((rules) =>
    RATING_KINDS.map(
      (kind): RatingColumn => ({
        title: `${names[kind]} · ${TITLES[rules]}`,
        of: ({ ratings }) => ratings.find((rating) => rating.rules === rules && rating.kind === kind),
      }),
    ),
  );
  return all.filter((column) => pupils.some(column.of));
}
