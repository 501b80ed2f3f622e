/** The way in to the puzzles: today's, the five grades and the kinds of practice. */

import type { JSX } from "preact";
import { dailyOn, GRADES, puzzlesOf } from "../../../engine/collection";
import { readPosition } from "../../../engine/positions";
import { chosenGame } from "../../model/chosen-game";
import { toFragment } from "../../model/links/routes";
import { weakestTheme } from "../../model/progress/weakest-theme";
import { GameChoice } from "../../ui/game-choice";
import { Icon } from "../../ui/icon";
import { LinkCard } from "../../ui/link-card";
import { THEME_NAMES } from "../../ui/messages";
import { Page } from "../../ui/page";
import { useMessages, useSite, useTranslation } from "../../ui/site";
import { StillBoard } from "../../ui/still-board";
import { useStyles } from "../../ui/use-styles";
import { useToday } from "../../ui/use-today";
import { MISTAKE_LIST, repeatAddress, THEME_LIST } from "./addresses";
import { BegunSets } from "./begun-sets";
import { duePuzzles } from "./due-puzzles";
import { PUZZLE_MESSAGES } from "./messages";
import { nextPuzzle, solvedCount } from "./next-puzzle";
import css from "./puzzles.css?inline";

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
        <span class={result ? "call" : "call primary"}>
          {result === "alone" && <Icon name="done" />}
          {result === "alone" ? texts.solved : result ? texts.solvedWithHelp : texts.solve}
        </span>
      </div>
    </a>
  );
}

function GradeRow({ rules, grade }: { rules: string; grade: number }): JSX.Element {
  const { progress, preferences } = useSite().store;
  const texts = useTranslation(PUZZLE_MESSAGES);
  const [solved, total] = [solvedCount(progress, rules, grade), puzzlesOf(rules, grade).length];
  return (
    <li>
      <a
        class="card row"
        href={toFragment({ puzzle: nextPuzzle(progress, rules, grade, preferences.skipped).id })}
      >
        <span class="stars" role="img" aria-label={useMessages().puzzle.grade(grade)}>
          {"★".repeat(grade)}
        </span>
        <span class="grow">
          <b>{texts.grades[grade - 1]}</b>
          <progress class="solved-share" value={solved} max={total} aria-hidden="true" />
        </span>
        <span class="note">{solved === total ? texts.allSolved : texts.count(solved, total)}</span>
        <Icon name={solved === total ? "done" : "next"} />
      </a>
    </li>
  );
}

export function OverviewPage(): JSX.Element {
  const { store } = useSite();
  const [texts, themeNames] = [useTranslation(PUZZLE_MESSAGES), useTranslation(THEME_NAMES)];
  const today = useToday();
  useStyles(css);
  const rules = chosenGame(store);
  const [due, weakest] = [duePuzzles(store).length, weakestTheme(store, rules)];
  return (
    <Page title={texts.title} section="puzzles">
      <BegunSets />
      <GameChoice />
      <DailyCard rules={rules} today={today} />
      {due > 0 && (
        <ul class="list">
          <LinkCard
            href={toFragment(repeatAddress())}
            icon="restart"
            title={texts.again}
            description={texts.due(due)}
          />
        </ul>
      )}
      <ul class="list" key={today}>
        {GRADES.map((grade) => (
          <GradeRow key={grade} rules={rules} grade={grade} />
        ))}
      </ul>
      <ul class="list">
        <LinkCard
          href={toFragment(THEME_LIST)}
          icon="learn"
          title={texts.themes}
          description={weakest ? texts.advice(themeNames[weakest]) : texts.themesNote}
        />
        <LinkCard
          href={toFragment(MISTAKE_LIST)}
          icon="history"
          title={texts.mistakes}
          description={texts.mistakesNote}
        />
      </ul>
    </Page>
  );
}
