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
import { Icon } from "../../ui/icon";
import { LinkCard } from "../../ui/link-card";
import { Page } from "../../ui/page";
import { useSite, useTranslation } from "../../ui/site";
import { LEARN_MESSAGES } from "./messages";
import { useCourseTexts } from "./use-course-texts";

/** The level of the game that follows the course. */
const OPPONENT = "3";

export function ChapterEndPage({ chapter }: { chapter: Chapter }): JSX.Element {
  const { course } = useSite().store;
  const [texts, { allChapters, finish }] = [useCourseTexts(), useTranslation(LEARN_MESSAGES)];
  const { rules, topic } = chapter;
  const chapters = chaptersOf(rules);
  const next = chapters[chapters.findIndex((other) => other.topic === topic) + 1];
  const left = exercisesLeft(course, chapter);
  const isCourseDone = chapters.every((other) => exercisesLeft(course, other).length === 0);
  const total = chapter.exercises.length;
  return (
    <Page title={texts.names[topic]} section="learn" rules={rules}>
      <section class="card summary">
        <h2>{left[0] ? texts.remember : isCourseDone ? texts.courseDone : texts.chapterDone}</h2>
        <p>{texts.chapters[topic].rule(rules)}</p>
      </section>
      <a class="call primary" href={toFragment(next ? chapterLink(next) : { rules, opponent: OPPONENT })}>
        {next ? texts.nextChapter(texts.names[next.topic]) : finish}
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
        {topic !== "opening" && (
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
