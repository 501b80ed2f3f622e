/** A question about who somebody is. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface YesNoQuestionProps {
  question: string;
  yes: string;
  no: string;
  onAnswer(isYes: boolean): void;
  children?: ComponentChildren;
}

export function YesNoQuestion({ question, yes, no, onAnswer, children }: YesNoQuestionProps): JSX.Element {
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), [question]);
  // The second tap of a double tap was meant for the button that brought the question.
  const answer = (isYes: boolean) => (event: MouseEvent) => event.detail < 2 && onAnswer(isYes);
  return (
    <fieldset class="question">
      <legend>{question}</legend>
      <div class="pills">
        <button type="button" ref={first} onClick={answer(true)}>
          {yes}
        </button>
        <button type="button" onClick={answer(false)}>
          {no}
        </button>
      </div>
      {children}
    </fieldset>
  );
}
