/** The Learn tab: the tutorial for a newcomer, and then the course. `docs/strategy.md` lists its addresses. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { chooseGame, chosenGame } from "../../model/chosen-game";
import { allChaptersOf, hasBegunCourse } from "../../model/course/chapters";
import { FINISH, nextStage, stagesOf } from "../../model/course/finishes";
import { useSite } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import { ChapterEndPage } from "./chapter-end-page";
import { ChapterPage } from "./chapter-page";
import { CoursePage } from "./course-page";
import { FinishPage } from "./finish-page";
import css from "./learn.css?inline";
import { LESSON_NUMBERS } from "./lessons";
import { TutorialPage } from "./tutorial-page";

export function LearnPage({ step }: { step: number }): JSX.Element {
  const site = useSite();
  const { store, router } = site;
  useStyles(css);
  const [{ rules: asked, chapter: topic }] = useState(() => router.route.peek());
  const [rules] = useState(() => chosenGame(store, asked));
  // Whoever studies a game has chosen it. A club's own rules stay chosen, since they have no course.
  useLayoutEffect(() => {
    if (rules !== chosenGame(store)) chooseGame(site, rules);
  }, []);
  // Decided once, so that passing the last lesson does not take its page away.
  const [page] = useState(() => {
    const { lessons } = store.course;
    if (topic === FINISH)
      return <FinishPage stage={stagesOf(rules)[step - 1] ?? nextStage(store.course, rules)} />;
    const chapter = allChaptersOf(rules).find((other) => other.topic === topic);
    if (chapter && step === chapter.exercises.length + 1) return <ChapterEndPage chapter={chapter} />;
    if (chapter) return <ChapterPage chapter={chapter} step={chapter.exercises[step - 1] ? step : 0} />;
    const isNewcomer =
      LESSON_NUMBERS.some((number) => !lessons.includes(number)) && !hasBegunCourse(store.course);
    const isTutorial =
      LESSON_NUMBERS.includes(step) || router.state.step !== undefined || (isNewcomer && !asked);
    return isTutorial && !topic ? <TutorialPage step={step} rules={rules} /> : <CoursePage />;
  });
  return page;
}
