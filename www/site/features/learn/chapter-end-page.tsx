/** The end of a chapter: its rule of thumb, and where to go from here. */

import type { JSX } from "preact";
import {
  type Chapter,
  chapterLink,
  chaptersOf,
  courseLink,
  exercisesLeft,
} from "../../model/course/chapters";
import { toFragment } from "../../model/links/routes";
import { weakestTheme } from "../../model/progress/weakest-theme";
import { Icon } from "../../ui/icon";
import { LinkCard } from "../../ui/link-card";
import { Page } from "../../ui/page";
import { useSite, useTranslation } from "../../ui/site";
import { LEARN_MESSAGES } from "./messages";
import { useCourseTexts } from "./use-course-texts";

/** The level of the game that follows the course. */
const OPPONENT = "3";

export function ChapterEndPage({ chapter }: { chapter: Chapter }): JSX.Element {
  const { store } = useSite();
  const { course } = store;
  const [texts, { allChapters, finish }] = [useCourseTexts(), useTranslation(LEARN_MESSAGES)];
  const { rules, topic } = chapter;
  const chapters = chaptersOf(rules);
  const next = chapters[chapters.findIndex((other) => other.topic === topic) + 1];
  const left = exercisesLeft(course, chapter);
  const isCourseDone = chapters.every((other) => exercisesLeft(course, other).length === 0);
  const weakest = !next || isCourseDone ? weakestTheme(store, rules) : null;
  const [onward, label] = next
    ? [chapterLink(next), texts.nextChapter(texts.names[next.topic])]
    : [{ rules, opponent: OPPONENT }, finish];
  const total = chapter.exercises.length;
  return (
    <Page title={texts.names[topic]} section="learn" rules={rules}>
      <section class="card summary">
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
        {label}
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
        {topic !== "opening" && topic !== weakest && (
          <LinkCard
            href={toFragment({ page: "puzzles", topic, rules })}
            icon="puzzles"
            title={texts.practise}
            description={texts.practiseNote}
          />
        )}
        <LinkCard href={toFragment(courseLink(rules))} icon="learn" title={allChapters} description="" />
      </ul>
    </Page>
  );
}
