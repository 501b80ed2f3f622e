/** A player's two ratings in their game, with the way to raise each. */
import type { JSX } from "preact";
import { chosenGame } from "../../model/chosen-game";
import { toFragment } from "../../model/links/routes";
import { RATING_KINDS, type RatingKind, ratingOf } from "../../model/ratings/ratings";
import { GameChoice } from "../../ui/game-choice";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { RATING_MESSAGES } from "../../ui/ratings/messages";
import { RatingPanel } from "../../ui/ratings/rating-panel";
import css from "../../ui/ratings/ratings.css?inline";
import { useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import { RATINGS_PAGE_MESSAGES } from "./messages";

function OwnRating({ rules, kind }: { rules: string; kind: RatingKind }): JSX.Element {
  const [texts, { names }] = [useTranslation(RATINGS_PAGE_MESSAGES), useTranslation(RATING_MESSAGES)];
  const { value, provisional, steps } = ratingOf(useSite().store.person, rules, kind);
  const start = steps.slice(0, 1).map(({ time, value, change }) => ({ time, value: value - change }));
  return (
    <RatingPanel
      title={names[kind]}
      {...{ kind, value, provisional }}
      results={steps.length}
      points={[...start, ...steps]}
    >
      <a
        class={kind === "game" ? "call primary" : "call"}
        href={toFragment(kind === "game" ? { page: "ladder" } : { page: "puzzles", practice: "next" })}
      >
        {texts.raise[kind]}
      </a>
    </RatingPanel>
  );
}

export function RatingsPage(): JSX.Element {
  useStyles(css);
  const [texts, rules] = [useTranslation(RATINGS_PAGE_MESSAGES), chosenGame(useSite().store)];
  return (
    <Page title={texts.title} section="more" place={PLACES.ratings} rules={rules}>
      <div class="rating-panels">
        {RATING_KINDS.map((kind) => (
          <OwnRating key={kind} rules={rules} kind={kind} />
        ))}
      </div>
      <GameChoice />
      <p class="note">{texts.scale}</p>
    </Page>
  );
}
