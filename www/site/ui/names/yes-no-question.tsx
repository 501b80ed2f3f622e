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
  return (
    <fieldset class="question">
      <legend>{question}</legend>
      <div class="pills">
        <button type="button" ref={first} onClick={() => onAnswer(true)}>
          {yes}
        </button>
        <button type="button" onClick={() => onAnswer(false)}>
          {no}
        </button>
      </div>
      {children}
    </fieldset>
  );
}
