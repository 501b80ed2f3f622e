/** The list of one game's chapters, with the player's progress. */
import type { ComponentChildren, JSX } from "preact";
import { chosenGame } from "../../model/chosen-game";
import {
  allChaptersOf,
  type Chapter,
  chapterLink,
  courseLink,
  exercisesLeft,
  isAdvanced,
  resumeStep,
} from "../../model/course/chapters";
import { nextStage, stageLink, stagesLeft, stagesOf } from "../../model/course/finishes";
import type { Route } from "../../model/links/routes";
import { toFragment } from "../../model/links/routes";
import { GameChoice } from "../../ui/game-choice";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { LESSON_NUMBERS, lessonsPassed } from "./lessons";
import { LEARN_MESSAGES } from "./messages";
import { useCourseTexts } from "./use-course-texts";

interface RowProps {
  link: Route;
  mark: ComponentChildren;
  title: string;
  left: number;
  total: number;
  /** Whether this is where to go on. */
  isNext: boolean;
}

function Row({ link, mark, title, left, total, isNext }: RowProps): JSX.Element {
  const texts = useCourseTexts();
  return (
    <li>
      <a
        class="card row chapter"
        href={toFragment(link)}
        data-done={left ? undefined : ""}
        data-next={isNext ? "" : undefined}
      >
        <span class="mark">{mark}</span>
        <b class="grow">{title}</b>
        <span class="note">{texts.count(total - left, total)}</span>
        <Icon name={left ? "next" : "done"} />
      </a>
    </li>
  );
}

export function CoursePage(): JSX.Element {
  const { store, router } = useSite();
  const texts = useCourseTexts();
  const rules = chosenGame(store);
  const chapters = allChaptersOf(rules);
  const next = chapters.find((chapter) => exercisesLeft(store.course, chapter).length > 0);
  const lessonsLeft = LESSON_NUMBERS.filter((number) => !lessonsPassed(store.course, rules).includes(number));
  const rowOf = (chapter: Chapter): JSX.Element => (
    <Row
      key={chapter.topic}
      link={chapterLink(chapter, resumeStep(store.course, chapter))}
      mark={chapters.indexOf(chapter) + 1}
      title={texts.names[chapter.topic]}
      left={exercisesLeft(store.course, chapter).length}
      total={chapter.exercises.length}
      isNext={chapter === next}
    />
  );
  const finishesLeft = stagesLeft(store.course, rules).length;
  return (
    <Page title={useTranslation(LEARN_MESSAGES).title} section="learn" place={PLACES.learn} rules={rules}>
      <GameChoice onChange={(chosen) => router.replace(courseLink(chosen))} />
      <ul class="list">
        <Row
          link={{ page: "learn", step: String(lessonsLeft[0] ?? 1) }}
          mark={<Icon name="learn" />}
          title={texts.tutorial}
          left={lessonsLeft.length}
          total={LESSON_NUMBERS.length}
          isNext={false}
        />
        {chapters.filter((chapter) => !isAdvanced(chapter)).map(rowOf)}
      </ul>
      <section>
        <h2>{texts.advanced}</h2>
        <ul class="list">
          {chapters.filter(isAdvanced).map(rowOf)}
          <Row
            link={stageLink(nextStage(store.course, rules))}
            mark={<Icon name="championship" />}
            title={texts.finish.title}
            left={finishesLeft}
            total={stagesOf(rules).length}
            isNext={!next && finishesLeft > 0}
          />
        </ul>
      </section>
    </Page>
  );
}
