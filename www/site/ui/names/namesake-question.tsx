/** Asks whoever typed a name that is already on this device whether they are that player. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTranslation } from "../../site";
import { NAME_MESSAGES } from "./messages";

interface NamesakeQuestionProps {
  name: string;
  onSame(): void;
  onOther(): void;
  children?: ComponentChildren;
}

export function NamesakeQuestion({ name, onSame, onOther, children }: NamesakeQuestionProps): JSX.Element {
  const texts = useTranslation(NAME_MESSAGES);
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);
  return (
    <fieldset class="question">
      <legend>{texts.sameName(name)}</legend>
      <div class="pills">
        <button type="button" ref={first} onClick={onSame}>
          {texts.thatIsMe}
        </button>
        <button type="button" onClick={onOther}>
          {texts.someoneElse}
        </button>
      </div>
      {children}
    </fieldset>
  );
}
