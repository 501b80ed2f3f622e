/** The way in to the puzzles: today's, the five grades and the player's progress. */
import type { JSX } from "preact";
import { dailyOn, GRADES, puzzlesOf } from "../../engine/collection";
import { readPosition } from "../../engine/positions";
import { TITLES } from "../../view/rule-picker";
import { hashOf } from "../links";
import { useMessages, useSite, useTranslation } from "../site";
import { Choices } from "../ui/fields";
import { Icon } from "../ui/icon";
import { Page } from "../ui/page";
import { StillBoard } from "../ui/still-board";
import { PUZZLE_MESSAGES } from "./messages";
import { nextPuzzle, solvedCount } from "./next-puzzle";
import { useToday } from "./use-today";

function DailyCard({ rules, today }: { rules: string; today: string }): JSX.Element {
  const { progress } = useSite().store;
  const texts = useTranslation(PUZZLE_MESSAGES);
  const daily = dailyOn(today, rules);
  const result = progress.dailyResult(today, rules);
  const streak = progress.streak();
  return (
    <a class="card daily" href={hashOf({ puzzle: daily.id })}>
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
        href={hashOf({ puzzle: nextPuzzle(progress, rules, grade, preferences.skipped).id })}
      >
        <span class="stars" role="img" aria-label={useMessages().puzzle.grade(grade)}>
          {"★".repeat(grade)}
        </span>
        <span class="grow">
          <b>{texts.grades[grade - 1]}</b>
          <progress value={solved} max={total} aria-hidden="true" />
        </span>
        <span class="note">{solved === total ? texts.allSolved : texts.count(solved, total)}</span>
        <Icon name={solved === total ? "done" : "next"} />
      </a>
    </li>
  );
}

export function PuzzlesPage(): JSX.Element {
  const { store } = useSite();
  const texts = useTranslation(PUZZLE_MESSAGES);
  const today = useToday();
  const { puzzleRules, rules: playing } = store.preferences;
  const rules = [puzzleRules, playing].find((name) => name && Object.hasOwn(TITLES, name)) ?? "classic";
  return (
    <Page title={texts.title} section="puzzles">
      <Choices
        label={useMessages().settings.game}
        options={Object.entries(TITLES)}
        value={rules}
        onChange={(name) => store.setPreferences({ puzzleRules: name })}
      />
      <DailyCard rules={rules} today={today} />
      <ul class="list" key={today}>
        {GRADES.map((grade) => (
          <GradeRow key={grade} rules={rules} grade={grade} />
        ))}
      </ul>
    </Page>
  );
}
