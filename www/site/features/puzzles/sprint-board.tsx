/** A sprint that is being run: its puzzle, its clock and its score. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { findPuzzle } from "../../../engine/collection";
import { Board } from "../../ui/board";
import { clockText } from "../../ui/clock-text";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { useSite, useTranslation } from "../../ui/site";
import { useCountdown } from "../../ui/use-countdown";
import { useLatest } from "../../ui/use-latest";
import { useStyles } from "../../ui/use-styles";
import { SPRINT_MESSAGES } from "./messages";
import css from "./puzzles.css?inline";
import { answerPuzzle, MAX_MISSES, missesOf, type Run, scoreOf, secondsLeft, stopRun } from "./sprint";
import { SprintMode } from "./sprint-mode";

/** How long a finished puzzle stays on the board. */
const SOLVED_MS = 600;
const MISSED_MS = 1400;
const LAST_SECONDS = 20;

function Scoreboard({ run }: { run: Run }): JSX.Element {
  const texts = useTranslation(SPRINT_MESSAGES);
  const [seconds, misses] = [secondsLeft(run), missesOf(run).length];
  useCountdown(seconds > 0, () => secondsLeft(run));
  return (
    <div slot="internal-action" class="scoreboard">
      <span role="img" aria-label={texts.score(scoreOf(run))}>
        <Icon name="done" />
        {scoreOf(run)}
      </span>
      <b role="timer" aria-label={texts.timeLeft} class={seconds <= LAST_SECONDS ? "short" : undefined}>
        {clockText(seconds)}
      </b>
      <span role="img" aria-label={texts.misses(misses, MAX_MISSES)}>
        {Array.from({ length: MAX_MISSES }, (_, i) => (
          <i key={i}>{i < misses && <Icon name="close" />}</i>
        ))}
      </span>
      <span class="spoken" aria-live="polite">
        {seconds > 0 && seconds <= LAST_SECONDS && texts.hurry(LAST_SECONDS)}
      </span>
      <span class="spoken" aria-live="polite">
        {misses > 0 && texts.misses(misses, MAX_MISSES)}
      </span>
    </div>
  );
}

export function SprintBoard({ run, onOver }: { run: Run; onOver(): void }): JSX.Element {
  const { store } = useSite();
  const texts = useTranslation(SPRINT_MESSAGES);
  const [id, setId] = useState(run.next);
  const mode = useMemo(() => new SprintMode(findPuzzle(id)), [id]);
  const [isAnswered, isOver] = [run.answers.at(-1)?.id === id, secondsLeft(run) === 0];
  const goOn = useLatest(() => (isOver ? onOver() : setId(run.next)));
  useStyles(css);
  useCountdown(!isOver, () => Math.sign(secondsLeft(run)));
  useLayoutEffect(() => {
    if (!isAnswered && !isOver) return;
    const timer = setTimeout(goOn, !isAnswered ? 0 : mode.isMissed ? MISSED_MS : SOLVED_MS);
    return () => clearTimeout(timer);
  }, [isAnswered, isOver, mode, goOn]);
  const onState = (): void => {
    if (mode.isSolved || mode.isMissed) answerPuzzle(store, run.rules, id, mode.isSolved);
  };
  return (
    <Page title={texts.title} section="puzzles" layout="stage" rules={run.rules}>
      <Board mode={mode} onState={onState} action={<Scoreboard run={run} />}>
        <button type="button" class="quiet" onClick={() => stopRun(store, run.rules)}>
          <Icon name="resign" />
          {texts.stop}
        </button>
      </Board>
    </Page>
  );
}
