/** One ready week: its lesson, and its homework. */

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hostingTable } from "../../../model/classroom/memberships";
import { chapterLink, chaptersOf } from "../../../model/course/chapters";
import { changeSet, giveSet, setTable } from "../../../model/homework/sets";
import { parseTask, puzzlesAmong } from "../../../model/homework/tasks";
import type { Route } from "../../../model/links/routes";
import { toFragment } from "../../../model/links/routes";
import { changeClass, classTable } from "../../../model/rosters/classes";
import type { ReadyWeek } from "../../../model/season/ready-weeks";
import { currentWeek, keepWeek, readyWeeksOf } from "../../../model/season/ready-weeks";
import { isSame } from "../../../store/fields";
import { Select } from "../../../ui/fields";
import { Icon } from "../../../ui/icon";
import { LinkCard } from "../../../ui/link-card";
import { useLabels } from "../../../ui/messages";
import { useSite, useTranslation } from "../../../ui/site";
import { useTaskName, useTopicNames } from "../../../ui/task-name";
import { useDates } from "../../../ui/use-dates";
import { coachAddress } from "../addresses";
import { COACH_MESSAGES } from "../messages";

interface WeekProps {
  id: string;
  week: ReadyWeek;
}

export function useReadyWeeks(id: string): ReadyWeek[] {
  const { plan } = classTable(useSite().store.database).get(id) ?? {};
  return useMemo(() => (plan ? readyWeeksOf(id, plan) : []), [id, JSON.stringify(plan)]);
}

function useWeekTitle(): (week: ReadyWeek) => string {
  const [texts, topics] = [useTranslation(COACH_MESSAGES).weeks, useTopicNames()];
  return ({ number, chapter }) => texts.title(number, topics[chapter.topic]);
}

/** With no server the children need the set's link, so giving it leads there. */
function GiveButton({ id, week }: WeekProps): JSX.Element {
  const { store, router } = useSite();
  const [texts, title] = [useTranslation(COACH_MESSAGES).weeks, useWeekTitle()(week)];
  const { database } = store;
  const give = (): void => {
    keepWeek(database, id, week, title);
    giveSet(database, week.id);
    if (!hostingTable(database).get(id)) router.go(coachAddress("link", week.id));
  };
  return setTable(database).get(week.id)?.given ? (
    <a class="call" href={toFragment(coachAddress("results", week.id))}>
      <Icon name="done" />
      {texts.given}
    </a>
  ) : (
    <button type="button" class="primary" onClick={give}>
      {texts.give}
    </button>
  );
}

export function CurrentWeek({ id }: { id: string }): JSX.Element {
  const [texts, titleOf, week] = [
    useTranslation(COACH_MESSAGES).weeks,
    useWeekTitle(),
    currentWeek(useReadyWeeks(id)),
  ];
  const weeks = toFragment(coachAddress("weeks", id));
  return (
    <div class="halves current-week">
      <ul class="list">
        <LinkCard
          href={weeks}
          icon="learn"
          title={week ? titleOf(week) : texts.plan}
          description={week ? texts.contents : texts.about}
        />
      </ul>
      {week && <GiveButton id={id} week={week} />}
    </div>
  );
}

function Lesson({ id, week, before }: WeekProps & { before?: ReadyWeek }): JSX.Element {
  const texts = useTranslation(COACH_MESSAGES).weeks;
  const { database } = useSite().store;
  const [{ chapter, worksheet, isRehearsal }, { steps }] = [week, texts];
  const parts: [minutes: number, text: string, to?: Route, link?: string][] = [
    before && setTable(database).get(before.id)?.given
      ? [5, steps.review, coachAddress("results", before.id), texts.lastResults]
      : [5, steps.rules, { page: "learn", step: "1" }, texts.rules],
    [10, steps.slides, chapterLink(chapter), texts.slides],
    [
      isRehearsal ? 5 : 15,
      isRehearsal ? steps.warmUp : steps.worksheet,
      { page: "print", kind: "worksheet", puzzle: worksheet.join(" "), class: id },
      texts.worksheet,
    ],
    isRehearsal
      ? [22, steps.rehearsal, { page: "tournaments", show: "new" }, texts.tournament]
      : [12, steps.games],
    [3, steps.homework],
  ];
  return (
    <ol class="lesson">
      {parts.map(([minutes, text, to, link]) => (
        <li key={text}>
          <b>{texts.minutes(minutes)}</b>
          <span>
            {text} {to && <a href={toFragment(to)}>{link}</a>}
          </span>
        </li>
      ))}
    </ol>
  );
}

export function WeekCard({
  id,
  week,
  before,
  isOpen,
}: WeekProps & { before?: ReadyWeek; isOpen: boolean }): JSX.Element {
  const { store, router } = useSite();
  const { database } = store;
  const [{ weeks: texts, set: setTexts, home }, titleOf, topics] = [
    useTranslation(COACH_MESSAGES),
    useWeekTitle(),
    useTopicNames(),
  ];
  const [dates, nameOfTask, labels] = [
    useDates({ day: "numeric", month: "short", timeZone: "UTC" }),
    useTaskName(),
    useLabels(),
  ];
  const stored = setTable(database).get(week.id);
  const items = stored?.items ?? week.homework;
  const tasks = items.flatMap(({ key }) => parseTask(key) ?? []);
  const changeTopic = (topic: string): void => {
    const { plan: old } = classTable(database).get(id) ?? {};
    if (!old) return;
    const plan = { ...old, topics: { ...old.topics, [week.number]: topic } };
    changeClass(database, id, { plan });
    const next = readyWeeksOf(id, plan)[week.number - 1];
    // Homework that the coach has not touched follows the topic.
    if (next && stored && isSame(stored.items, week.homework))
      changeSet(database, week.id, { title: titleOf(next), items: next.homework });
  };
  const edit = (): void => {
    keepWeek(database, id, week, titleOf(week));
    router.go(coachAddress("puzzles", week.id));
  };
  return (
    <details class="card week" open={isOpen}>
      <summary>
        <b>{titleOf(week)}</b> <span class="note">{dates.format(Date.parse(week.date))}</span>
        {stored?.given && <Icon name="done" />}
      </summary>
      <div class="halves">
        <Lesson id={id} week={week} before={before} />
        <section>
          {!stored?.given && (
            <Select
              label={labels.theme}
              options={chaptersOf(week.chapter.rules).map(({ topic }) => [topic, topics[topic]])}
              value={week.chapter.topic}
              onChange={changeTopic}
            />
          )}
          <p>
            <b>{home.homework}</b>
            <br />
            {[setTexts.count(puzzlesAmong(items).length), ...tasks.map(nameOfTask)].join(" · ")}
          </p>
          <GiveButton id={id} week={week} />
          <button type="button" class="quiet" onClick={edit}>
            <Icon name="edit" />
            {texts.change}
          </button>
        </section>
      </div>
    </details>
  );
}
