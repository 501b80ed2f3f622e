/** Asks for a name, and refuses one that nobody could pick out of the list. */

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { LANGUAGES } from "../../../messages/language";
import { looksAlike, looksBlank, MAX_NAME_LENGTH, tidyName } from "../../model/people/names";
import { useTranslation } from "../site";
import { NAME_MESSAGES } from "./messages";

interface NameFormProps {
  label: string;
  submit: string;
  /** The name to change. The field then takes the focus. */
  initial?: string;
  maxLength?: number;
  /** Returns why the name is refused, if it is. */
  onName(name: string): string | undefined;
  children?: ComponentChildren;
}

export function NameForm({
  label,
  submit,
  initial,
  maxLength = MAX_NAME_LENGTH,
  onName,
  children,
}: NameFormProps): JSX.Element {
  const texts = useTranslation(NAME_MESSAGES);
  const [problem, setProblem] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const problemId = useId();
  useLayoutEffect(() => {
    if (initial === undefined || !field.current) return;
    field.current.value = initial;
    field.current.select();
    field.current.focus();
  }, [initial]);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const name = tidyName(field.current?.value ?? "");
    const isGuest = LANGUAGES.map(NAME_MESSAGES).some(({ guest }) => looksAlike(guest, name));
    const refusal = looksBlank(name) ? texts.blank : isGuest ? texts.likeGuest : onName(name);
    setProblem(refusal ?? "");
    if (!refusal && field.current) field.current.value = "";
  };
  return (
    <form onSubmit={onSubmit}>
      <div class="inline">
        <input
          ref={field}
          type="text"
          maxLength={maxLength}
          autocomplete="off"
          aria-label={label}
          aria-describedby={problemId}
          placeholder={label}
        />
        <button type="submit">{submit}</button>
      </div>
      <p class="problem" role="alert" id={problemId}>
        {problem}
      </p>
      {children}
    </form>
  );
}
