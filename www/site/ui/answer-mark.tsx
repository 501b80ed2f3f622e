/** How a puzzle of a set went, as a mark and in words. Each outcome has its own sign as well as its colour. */

import type { JSX } from "preact";
import { type Answer, isRightFirstTime } from "../model/homework/answers";
import css from "./answer-mark.css?inline";
import { OUTCOME_NAMES } from "./messages";
import { useMessages, useTranslation } from "./site";
import { useStyles } from "./use-styles";

const SIGNS = { clean: "✓", helped: "✓", watched: "S", failed: "✕", untried: "·" };
export type Outcome = keyof typeof SIGNS;

function outcomeOf(answer: Answer | undefined): Outcome {
  if (!answer) return "untried";
  if (answer.watched) return "watched";
  if (!answer.solved) return "failed";
  return isRightFirstTime(answer) ? "clean" : "helped";
}

export function useAnswerText(): (answer: Answer | undefined) => string {
  const [outcomes, { set }] = [useTranslation(OUTCOME_NAMES), useMessages()];
  return (answer) => {
    const hasCost = answer && answer.mistakes + answer.hints > 0;
    return outcomes[outcomeOf(answer)] + (hasCost ? `. ${set.cost(answer.mistakes, answer.hints)}` : "");
  };
}

const markOf = (outcome: Outcome): JSX.Element => (
  <i class="answer-mark" data-outcome={outcome} aria-hidden="true">
    {SIGNS[outcome]}
  </i>
);

/** It is styled by the `AnswerKey` on the same page. */
export function AnswerMark({ answer }: { answer: Answer | undefined }): JSX.Element {
  return markOf(outcomeOf(answer));
}

export function AnswerKey(): JSX.Element {
  useStyles(css);
  return (
    <ul class="answer-key" aria-hidden="true">
      {Object.entries(useTranslation(OUTCOME_NAMES)).map(([outcome, text]) => (
        <li key={outcome}>
          {markOf(outcome as Outcome)}
          {text}
        </li>
      ))}
    </ul>
  );
}
