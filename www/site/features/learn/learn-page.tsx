/** The Learn tab: the tutorial for a newcomer, and then the course. `docs/strategy.md` lists its addresses. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { chaptersOf, hasBegunCourse } from "../../model/course/chapters";
import { useSite } from "../../ui/site";
import { useStyles } from "../../ui/use-styles";
import { ChapterEndPage } from "./chapter-end-page";
import { ChapterPage } from "./chapter-page";
import { CoursePage } from "./course-page";
import css from "./learn.css?inline";
import { LESSON_NUMBERS } from "./lessons";
import { TutorialPage } from "./tutorial-page";

export function LearnPage({ step }: { step: number }): JSX.Element {
  const { store, router } = useSite();
  useStyles(css);
  // Decided once, so that passing the last lesson does not take its page away.
  const [page] = useState(() => {
    const { rules: asked, chapter: topic } = router.route.peek();
    const [{ puzzleRules, rules: playing }, { lessons }] = [store.preferences, store.course];
    const names = [asked?.toLowerCase(), puzzleRules, playing];
    const rules = names.find((name) => name && chaptersOf(name).length > 0) ?? "classic";
    const chapter = chaptersOf(rules).find((other) => other.topic === topic);
    if (chapter && step === chapter.exercises.length + 1) return <ChapterEndPage chapter={chapter} />;
    if (chapter) return <ChapterPage chapter={chapter} step={chapter.exercises[step - 1] ? step : 0} />;
    const isNewcomer =
      LESSON_NUMBERS.some((number) => !lessons.includes(number)) && !hasBegunCourse(store.course);
    const isTutorial =
      LESSON_NUMBERS.includes(step) || router.state.step !== undefined || (isNewcomer && !asked);
    return isTutorial && !topic ? (
      <TutorialPage step={step} rules={rules} />
    ) : (
      <CoursePage initialRules={rules} />
    );
  });
  return page;
}
