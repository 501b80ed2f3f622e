/** One stage of finishing a win against the Oracle. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { courseLink } from "../../model/course/chapters";
import {
  countSpoilt,
  recordOf,
  type Stage,
  spoil,
  stageKey,
  stageLink,
  stagesOf,
} from "../../model/course/finishes";
import { Board, BoardAction } from "../../ui/board";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { useSite } from "../../ui/site";
import { FinishMode } from "./finish-mode";
import { Steps } from "./steps";
import { useCourseTexts } from "./use-course-texts";

const ORACLE = "6";

export function FinishPage({ stage }: { stage: Stage }): JSX.Element {
  const { store, router } = useSite();
  const { finish: texts, next: nextLabel } = useCourseTexts();
  const { rules, number } = stage;
  const [round, setRound] = useState(() => countSpoilt(store, stage));
  const tryAgain = (): void => setRound(round + 1);
  const mode = useMemo(() => new FinishMode(recordOf(stage, round), tryAgain), [round]);
  const [isOver, setOver] = useState(false);
  const stages = stagesOf(rules);
  const following = stages[number];
  const goOn = (): void => {
    if (!mode.isPassed) tryAgain();
    else router.go(following ? stageLink(following) : { rules, opponent: ORACLE, side: mode.seat });
  };
  const steps = stages.map((other) => ({
    link: stageLink(other),
    label: texts.stage(other.number),
    mark: other.number,
    isDone: store.course.isDone(stageKey(other)),
    isCurrent: other.number === number,
  }));
  const { title, task, passed, helped } = texts;
  return (
    <Page title={title} section="learn" layout="stage" rules={rules}>
      <Board
        mode={mode}
        host={{ texts: { title, task, passed, helped, done: following ? texts.earlier : texts.whole } }}
        action={
          isOver && (
            <BoardAction onClick={goOn}>
              {!mode.isPassed ? texts.again : following ? nextLabel : texts.play}
              <Icon name="next" />
            </BoardAction>
          )
        }
        onState={({ hasOverlay }) => {
          setOver(mode.isSolved && !hasOverlay);
          if (mode.isSpoilt) spoil(store, stage, round);
          if (mode.isPassed && !store.course.isDone(stageKey(stage))) store.course.markDone(stageKey(stage));
        }}
      >
        <Steps list={courseLink(rules)} steps={steps} />
      </Board>
    </Page>
  );
}
