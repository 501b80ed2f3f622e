/** The characters from the weakest to the Oracle: who is next, who has been beaten, and any to choose. */
import type { JSX } from "preact";
import { chosenGame } from "../../model/chosen-game";
import { listResults } from "../../model/games/results";
import { isRated, ratingOfLevel } from "../../model/ladder/characters";
import { ladderOf, type Rung } from "../../model/ladder/ladder";
import { gameRatingOf } from "../../model/ratings/ratings";
import { challenge } from "../../ui/characters/challenge";
import { Face } from "../../ui/characters/faces";
import { CHARACTER_MESSAGES } from "../../ui/characters/messages";
import { GameChoice } from "../../ui/game-choice";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { PlaceCard } from "../../ui/place-card";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import css from "./ladder.css?inline";
import { LADDER_MESSAGES } from "./messages";

function NextCard({ rung, rules }: { rung: Rung; rules: string }): JSX.Element {
  const [site, texts] = [useSite(), useTranslation(LADDER_MESSAGES)];
  const { name, greeting } = useTranslation(CHARACTER_MESSAGES)[rung.id];
  return (
    <section class="card next-rung" aria-label={texts.next}>
      <Face id={rung.id} />
      <p class="grow">
        <span class="note">{texts.next}</span> <b>{name}</b> <q>{greeting}</q>
      </p>
      <button type="button" class="primary" onClick={() => challenge(site, rung, rules)}>
        {texts.play}
      </button>
    </section>
  );
}

function RungRow({ rung, rules, isNext }: { rung: Rung; rules: string; isNext: boolean }): JSX.Element {
  const [site, texts] = [useSite(), useTranslation(LADDER_MESSAGES)];
  const { id, level, won, lost, isBeaten } = rung;
  const { name, description } = useTranslation(CHARACTER_MESSAGES)[id];
  return (
    <li class="card rung" aria-current={isNext ? "step" : undefined}>
      <button type="button" class="row" onClick={() => challenge(site, rung, rules)}>
        <Face id={id} />
        <span class="grow">
          <span>
            <b>{name}</b> <span class="note">{isRated(rules) && ratingOfLevel(rules, level)}</span>
          </span>{" "}
          <span class="note">{description}</span>{" "}
          {won + lost > 0 && <span class="note">{texts.score(won, lost)}</span>}
        </span>{" "}
        {isBeaten ? (
          <span class="beaten" role="img" aria-label={texts.beaten}>
            <Icon name="done" />
          </span>
        ) : (
          <Icon name="next" />
        )}
      </button>
    </li>
  );
}

export function LadderPage(): JSX.Element {
  useStyles(css);
  const [{ store }, texts] = [useSite(), useTranslation(LADDER_MESSAGES)];
  const rules = chosenGame(store);
  const [{ rungs, next }, rating] = [
    ladderOf(listResults(store.games), rules),
    gameRatingOf(store.person, rules),
  ];
  return (
    <Page title={texts.title} section="play" place={PLACES.ladder} rules={rules}>
      <section>
        {next ? <NextCard rung={next} rules={rules} /> : <p class="verdict">{texts.top}</p>}
        {rating.steps.length > 0 && (
          <ul class="list">
            <PlaceCard
              to={{ page: "ratings" }}
              place={PLACES.ratings}
              title={texts.rating(rating.value)}
              description={texts.seeGraph}
            />
          </ul>
        )}
      </section>
      <section>
        <p class="note">{texts.rule}</p>
        <ol class="list">
          {rungs.map((rung) => (
            <RungRow key={rung.id} rung={rung} rules={rules} isNext={rung === next} />
          ))}
        </ol>
      </section>
      <GameChoice />
    </Page>
  );
}
