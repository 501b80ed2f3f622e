/** The way in to the puzzles: the stream, today's, and the kinds of practice. */
import type { JSX } from "preact";
import { dailyOn } from "../../../engine/collection";
import { readPosition } from "../../../engine/positions";
import { chosenGame } from "../../model/chosen-game";
import { toFragment } from "../../model/links/routes";
import { bestSprint } from "../../model/progress/sprints";
import { weakestTheme } from "../../model/progress/weakest-theme";
import { puzzleRatingOf } from "../../model/ratings/ratings";
import { GameChoice } from "../../ui/game-choice";
import { Icon } from "../../ui/icon";
import { THEME_NAMES } from "../../ui/messages";
import { Page } from "../../ui/page";
import { PlaceCard } from "../../ui/place-card";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { StillBoard } from "../../ui/still-board";
import { useStyles } from "../../ui/use-styles";
import { useToday } from "../../ui/use-today";
import { MISTAKE_LIST, SPRINT_PAGE, streamAddress, THEME_LIST } from "./addresses";
import { BegunSets } from "./begun-sets";
import { PUZZLE_MESSAGES, SPRINT_MESSAGES } from "./messages";
import css from "./puzzles.css?inline";
import { ratedPuzzles } from "./rated-puzzles";
import { dueIn } from "./stream";

function DailyCard({ rules, today }: { rules: string; today: string }): JSX.Element {
  const { progress } = useSite().store;
  const texts = useTranslation(PUZZLE_MESSAGES);
  const daily = dailyOn(today, rules);
  const result = progress.dailyResult(today, rules);
  const streak = progress.streak();
  return (
    <a class="card daily" href={toFragment({ puzzle: daily.id })}>
      <StillBoard position={readPosition(daily.record)} isPuzzle />
      <div>
        <h2>{texts.daily}</h2>
        <p class="note">{streak > 0 ? texts.streak(streak) : texts.noStreak}</p>
        <span class="call">
          {result === "alone" && <Icon name="done" />}
          {result === "alone" ? texts.solved : result ? texts.solvedWithHelp : texts.solve}
        </span>
      </div>
    </a>
  );
}

function StreamCard({ rules }: { rules: string }): JSX.Element {
  const { store } = useSite();
  const texts = useTranslation(PUZZLE_MESSAGES);
  const { value, steps } = puzzleRatingOf(store.person, rules);
  const [due, solved] = [
    dueIn(store, rules).length,
    ratedPuzzles(rules).filter(({ id }) => store.progress.isSolved(id)),
  ];
  return (
    <a class="card stream" href={toFragment(streamAddress())}>
      <div class="grow">
        <h2>{texts.stream}</h2>{" "}
        <p class="note">
          {due > 0 ? texts.due(due) : steps.length > 0 ? texts.solvedSoFar(solved.length) : texts.streamNote}
        </p>
      </div>
      {steps.length > 0 && (
        <p class="figure">
          <span class="note"> {texts.rating} </span>
          <b>{value} </b>
        </p>
      )}
      <span class="call primary">{steps.length > 0 ? texts.goOn : texts.begin}</span>
    </a>
  );
}

export function OverviewPage(): JSX.Element {
  const { store } = useSite();
  const [texts, themeNames] = [useTranslation(PUZZLE_MESSAGES), useTranslation(THEME_NAMES)];
  const today = useToday();
  useStyles(css);
  const rules = chosenGame(store);
  const sprint = useTranslation(SPRINT_MESSAGES);
  const [best, weakest] = [bestSprint(store.person, rules), weakestTheme(store, rules)];
  return (
    <Page title={texts.title} section="puzzles" place={PLACES.puzzles}>
      <BegunSets />
      <GameChoice />
      <StreamCard key={today} rules={rules} />
      <DailyCard rules={rules} today={today} />
      <ul class="list">
        <PlaceCard
          to={SPRINT_PAGE}
          place={PLACES.sprint}
          title={sprint.title}
          description={best > 0 ? sprint.best(best) : sprint.note}
        />
        <PlaceCard
          to={THEME_LIST}
          place={PLACES.themes}
          title={texts.themes}
          description={weakest ? texts.advice(themeNames[weakest]) : texts.themesNote}
        />
        <PlaceCard
          to={MISTAKE_LIST}
          place={PLACES.mistakes}
          title={texts.mistakes}
          description={texts.mistakesNote}
        />
      </ul>
    </Page>
  );
}
