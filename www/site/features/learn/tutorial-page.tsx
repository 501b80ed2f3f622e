/** The tutorial: one small task at a time, and then a first game. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardState } from "../../../element/board-api";
import { courseLink } from "../../model/course/chapters";
import type { Route } from "../../model/links/routes";
import { lessonKey } from "../../model/progress/course";
import { Board, BoardAction } from "../../ui/board";
import { nextGameLink } from "../../ui/characters/challenge";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { useSite, useTranslation } from "../../ui/site";
import { LESSON_NUMBERS, lessonsPassed, openLesson } from "./lessons";
import { LEARN_MESSAGES } from "./messages";
import { Steps } from "./steps";

const linkTo = (step: number): Route => ({ page: "learn", step: String(step) });

/** Without a `step`, it opens the first lesson that has not been passed. */
export function TutorialPage({ step, rules }: { step: number; rules: string }): JSX.Element {
  const { store, router } = useSite();
  const texts = useTranslation(LEARN_MESSAGES);
  const passed = lessonsPassed(store.course, rules);
  const [number] = useState(() =>
    LESSON_NUMBERS.includes(step)
      ? step
      : (router.state.step ?? LESSON_NUMBERS.find((other) => !passed.includes(other)) ?? 1),
  );
  useLayoutEffect(() => router.remember({ step: number }), [router, number]);
  const [lesson] = useState(() => openLesson(rules, number));
  const [offersNext, setOffersNext] = useState(false);
  const isLast = !LESSON_NUMBERS.includes(number + 1);
  const onState = ({ hasOverlay }: BoardState): void => {
    setOffersNext(lesson.isPassed && !hasOverlay);
    if (lesson.isPassed) store.course.markDone(lessonKey(number, isLast ? rules : undefined));
  };
  const next = (
    <BoardAction onClick={() => router.go(isLast ? nextGameLink(store, rules) : linkTo(number + 1))}>
      {isLast ? texts.finish : texts.next}
      <Icon name="next" />
    </BoardAction>
  );
  const words = [...texts.lessons, lesson.position.tiles.shared ? texts.onePile : texts.twoHands];
  const host = { texts: { ...words[number - 1], missed: texts.missed, passed: texts.passed } };
  const steps = words.map(({ title }, i) => ({
    link: linkTo(i + 1),
    label: `${i + 1}. ${title}`,
    mark: i + 1,
    isDone: passed.includes(i + 1),
    isCurrent: i + 1 === number,
  }));
  return (
    <Page title={texts.title} section="learn" layout="stage" rules={lesson.position.rules}>
      <Board mode={lesson} host={host} onState={onState} action={offersNext && next}>
        <Steps list={courseLink(rules)} steps={steps} />
      </Board>
    </Page>
  );
}
