/** One pupil's season: the figures, the tournaments, and what they missed in each week. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { orNull } from "../../../../engine/errors";
import type { Answer } from "../../../model/homework/answers";
import { isRightFirstTime, wrongMoveOf } from "../../../model/homework/answers";
import type { SetItem } from "../../../model/homework/kinds";
import { puzzleOf } from "../../../model/homework/set-link";
import { toFragment } from "../../../model/links/routes";
import type { PupilSeason, Week, WeekWork } from "../../../model/season/season";
import { useAnswerText } from "../../../ui/answer-mark";
import { INK } from "../../../ui/paper/paper";
import { RatingPanel } from "../../../ui/ratings/rating-panel";
import { useTranslation } from "../../../ui/site";
import { StillBoard } from "../../../ui/still-board";
import { useDates } from "../../../ui/use-dates";
import { COACH_MESSAGES } from "../messages";
import { useItemNames } from "../use-item-name";
import { useRatingColumns } from "./use-rating-columns";
import { useSeasonTexts } from "./use-season";

interface RecordProps {
  weeks: Week[];
  pupil: PupilSeason;
  isPaper?: boolean;
  /** The puzzles of so many of the last weeks are drawn. Earlier ones are named. */
  pictured?: number;
}

function Missed({
  item,
  name,
  answer,
  isPaper,
}: {
  item: SetItem;
  name: string;
  answer: Answer;
  isPaper?: boolean;
}): JSX.Element {
  const [{ child }, describe] = [useTranslation(COACH_MESSAGES), useAnswerText()];
  const picture = useMemo(() => {
    const puzzle = orNull(() => puzzleOf(item));
    return puzzle && <StillBoard position={puzzle.start} palette={isPaper ? INK : undefined} isPuzzle />;
  }, [item.key]);
  const content = (
    <>
      {picture}
      <b>{name}</b> <small>{answer.wrong ? child.wrong(wrongMoveOf(answer)) : describe(answer)}</small>
    </>
  );
  return (
    <li>
      {isPaper || item.study || !picture ? (
        <div>{content}</div>
      ) : (
        <a href={toFragment({ puzzle: item.key })}>{content}</a>
      )}
    </li>
  );
}

function WeekRecord({
  week,
  work,
  isPictured,
  isPaper,
}: {
  week: Week;
  work: WeekWork | null;
  isPictured: boolean;
  isPaper?: boolean;
}): JSX.Element {
  const [texts, { results }, names] = [
    useSeasonTexts(),
    useTranslation(COACH_MESSAGES),
    useItemNames()(week.items),
  ];
  const parts = week.items.map((item, i) => ({
    item,
    name: names[i] ?? "",
    answer: work?.answers[item.key],
  }));
  const missed = parts.flatMap(({ answer, ...part }) =>
    answer && !isRightFirstTime(answer) ? [{ ...part, answer }] : [],
  );
  const Heading = isPaper ? "h3" : "h2";
  const undone = parts.filter(({ answer }) => !answer);
  const list = (some: { name: string }[]): string => some.map(({ name }) => name).join(", ");
  return (
    <section class="week-record">
      <Heading>
        <bdi>{texts.titleOf(week)}</bdi>{" "}
        <span class="note">{work ? texts.right(work.right, week.items.length) : results.notHandedIn}</span>
      </Heading>
      {missed.length > 0 &&
        (isPictured ? (
          <ul class="missed">
            {missed.map((part) => (
              <Missed key={part.item.key} {...part} isPaper={isPaper} />
            ))}
          </ul>
        ) : (
          <p class="note">{texts.missed(list(missed))}</p>
        ))}
      {work && undone.length > 0 && <p class="note">{texts.undone(list(undone))}</p>}
    </section>
  );
}

export function PupilRecord({ weeks, pupil, isPaper, pictured = 3 }: RecordProps): JSX.Element {
  const [texts, dates] = [useSeasonTexts(), useDates({ dateStyle: "medium" })];
  const [{ tournament }, ratings] = [texts, useRatingColumns([pupil])];
  const facts = [
    [texts.rightFirstTime, texts.percent(pupil.homework)],
    [texts.trend, pupil.trend && texts.trends[pupil.trend]],
    [texts.weakest, texts.themeOf(pupil)],
    ...pupil.placings.map((placing) => [
      placing.title || `${tournament} · ${dates.format(placing.began)}`,
      texts.placingOf(placing),
    ]),
  ];
  return (
    <>
      <dl class="pupil-facts">
        {facts.map(([name, value], i) => (
          <div key={i}>
            <dt>{name}</dt>
            <dd>{value || "–"}</dd>
          </div>
        ))}
      </dl>
      {ratings.length > 0 && (
        <div class="rating-panels">
          {ratings.map(({ title, of }) => {
            const rating = of(pupil);
            return rating && <RatingPanel key={title} title={title} {...rating} />;
          })}
        </div>
      )}
      {weeks
        .map((week, i) => (
          <WeekRecord
            key={week.id}
            week={week}
            work={pupil.work[i] ?? null}
            isPictured={i >= weeks.length - pictured}
            isPaper={isPaper}
          />
        ))
        .reverse()}
    </>
  );
}
