/** The end of a chapter: its rule of thumb, and where to go from here. */

import type { JSX } from "preact";
import { THEMES } from "../../../engine/collection";
import {
  allChaptersOf,
  type Chapter,
  chapterLink,
  courseLink,
  exercisesLeft,
  isAdvanced,
} from "../../model/course/chapters";
import { nextStage, stageLink } from "../../model/course/finishes";
import { toFragment } from "../../model/links/routes";
import { weakestTheme } from "../../model/progress/weakest-theme";
import { nextGameLink } from "../../ui/characters/challenge";
import { Icon } from "../../ui/icon";
import { LinkCard } from "../../ui/link-card";
import { ARRIVAL, Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { LEARN_MESSAGES } from "./messages";
import { useCourseTexts } from "./use-course-texts";

export function ChapterEndPage({ chapter }: { chapter: Chapter }): JSX.Element {
  const { store } = useSite();
  const { course } = store;
  const [texts, { allChapters, finish }] = [useCourseTexts(), useTranslation(LEARN_MESSAGES)];
  const { rules, topic } = chapter;
  const chapters = allChaptersOf(rules);
  const next = chapters[chapters.findIndex((other) => other.topic === topic) + 1];
  const left = exercisesLeft(course, chapter);
  const basics = chapters.filter((other) => !isAdvanced(other));
  const isCourseDone =
    !isAdvanced(chapter) && basics.every((other) => exercisesLeft(course, other).length === 0);
  const endsBasics = topic === basics.at(-1)?.topic;
  const weakest = endsBasics || isCourseDone || !next ? weakestTheme(store, rules) : null;
  const theme = THEMES.find((one) => one === topic && one !== weakest);
  const onward = next ? chapterLink(next) : stageLink(nextStage(course, rules));
  const total = chapter.exercises.length;
  return (
    <Page title={texts.names[topic]} section="learn" place={PLACES.learn} rules={rules}>
      <section class="card summary" {...ARRIVAL}>
        <h2>{left[0] ? texts.remember : isCourseDone ? texts.courseDone : texts.chapterDone}</h2>
        <p>{texts.chapters[topic].rule(rules)}</p>
      </section>
      {weakest && (
        <section>
          <a class="call primary" href={toFragment({ page: "puzzles", topic: weakest, rules })}>
            {texts.practiseWeakest(texts.names[weakest])}
            <Icon name="next" />
          </a>
          <p class="note centred">{texts.weakestNote}</p>
        </section>
      )}
      <a class={weakest ? "call" : "call primary"} href={toFragment(onward)}>
        {texts.nextChapter(next ? texts.names[next.topic] : texts.finish.title)}
        <Icon name="next" />
      </a>
      <ul class="list">
        {left[0] && (
          <LinkCard
            href={toFragment(chapterLink(chapter, left[0]))}
            icon="restart"
            title={texts.finishExercises}
            description={texts.count(total - left.length, total)}
          />
        )}
        {theme && (
          <LinkCard
            href={toFragment({ page: "puzzles", topic: theme, rules })}
            icon="puzzles"
            title={texts.practise}
            description={texts.practiseNote}
          />
        )}
        {endsBasics && (
          <LinkCard href={toFragment(nextGameLink(store, rules))} icon="play" title={finish} description="" />
        )}
        <LinkCard href={toFragment(courseLink(rules))} icon="learn" title={allChapters} description="" />
      </ul>
    </Page>
  );
}
