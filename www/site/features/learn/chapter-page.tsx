/** A chapter on the board: its idea, or one of its exercises. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  attemptId,
  type Chapter,
  type CoursePosition,
  chapterLink,
  courseLink,
  progressKey,
} from "../../model/course/chapters";
import { recordExercise } from "../../model/course/record-exercise";
import { Board, BoardAction } from "../../ui/board";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { useMessages, useSite } from "../../ui/site";
import { ExerciseMode } from "./exercise-mode";
import { ideaOf, type Slide } from "./ideas";
import { SlideMode } from "./slide-mode";
import { Steps } from "./steps";
import { TrapMode } from "./trap-mode";
import { useCourseTexts } from "./use-course-texts";

interface StepProps {
  chapter: Chapter;
  step: number;
}

function ChapterSteps({ chapter, step: current }: StepProps): JSX.Element {
  const { course } = useSite().store;
  const texts = useCourseTexts();
  const steps = [chapter.example, ...chapter.exercises].map((_, step) => ({
    link: chapterLink(chapter, step),
    label: step ? texts.exercise(step) : texts.idea,
    mark: step || <Icon name="hint" />,
    isDone: course.isDone(progressKey(chapter, step)),
    isCurrent: step === current,
  }));
  return <Steps list={courseLink(chapter.rules)} steps={steps} />;
}

function IdeaBoard({ chapter }: { chapter: Chapter }): JSX.Element {
  const { router, store } = useSite();
  const [texts, messages] = [useCourseTexts(), useMessages()];
  const [{ start, slides, facts }] = useState(() => ideaOf(chapter));
  const [index, setIndex] = useState(Math.min(router.state.step ?? 0, slides.length - 1));
  const isLast = index === slides.length - 1;
  useLayoutEffect(() => {
    router.remember({ step: index });
    if (isLast) store.course.markDone(progressKey(chapter, 0));
  }, [index]);
  const goOn = (): void => (isLast ? router.go(chapterLink(chapter, 1)) : setIndex(index + 1));
  const mode = useMemo(() => new SlideMode(start, slides[index] as Slide, goOn), [index]);
  const words = texts.chapters[chapter.topic].slides({
    ...facts,
    lines: messages.settings.lines(facts.lines).replace(" ", "\u00a0"),
    rules: chapter.rules,
  });
  const host = { texts: { title: texts.names[chapter.topic], text: words[index] ?? "", goOn: texts.goOn } };
  const buttons = (
    <>
      <button
        type="button"
        slot="internal-action"
        aria-disabled={index === 0 || undefined}
        onClick={() => setIndex(Math.max(index - 1, 0))}
      >
        <Icon name="previous" />
        {messages.actions.back}
      </button>
      <BoardAction onClick={goOn}>
        {isLast ? texts.tryIt : texts.next}
        <Icon name="next" />
      </BoardAction>
    </>
  );
  return (
    <Board mode={mode} host={host} action={buttons}>
      <ChapterSteps chapter={chapter} step={0} />
    </Board>
  );
}

function ExerciseBoard({ chapter, step }: StepProps): JSX.Element {
  const { router, store } = useSite();
  const [texts, messages] = [useCourseTexts(), useMessages()];
  const exercise = chapter.exercises[step - 1] as CoursePosition;
  const [mode] = useState(() =>
    exercise.key
      ? new TrapMode(exercise)
      : new ExerciseMode(exercise, store.progress.attempt(attemptId(chapter, step))),
  );
  const [offersNext, setOffersNext] = useState(false);
  const { later, first = later } = texts.chapters[chapter.topic];
  const task = exercise.key
    ? texts.trap.task
    : exercise.plies === 1
      ? first
      : exercise.plies
        ? `${messages.puzzle.task(exercise.plies)} ${later}`
        : later;
  const next = (
    <BoardAction onClick={() => router.go(chapterLink(chapter, step + 1))}>
      {texts.next}
      <Icon name="next" />
    </BoardAction>
  );
  return (
    <Board
      mode={mode}
      host={{ texts: { ...texts.trap, title: texts.names[chapter.topic], task, kept: texts.kept } }}
      action={offersNext && next}
      onState={({ hasOverlay }) => {
        const { isPassed } = mode;
        setOffersNext(isPassed && !hasOverlay);
        recordExercise(store, chapter, step, mode);
      }}
    >
      <ChapterSteps chapter={chapter} step={step} />
    </Board>
  );
}

export function ChapterPage({ chapter, step }: StepProps): JSX.Element {
  return (
    <Page title={useCourseTexts().names[chapter.topic]} section="learn" layout="stage" rules={chapter.rules}>
      {step ? <ExerciseBoard chapter={chapter} step={step} /> : <IdeaBoard chapter={chapter} />}
    </Page>
  );
}
