/** Asks for a game's code, and opens that game. */
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { useSite, useTranslation } from "../../ui/site";
import { LIVE_MESSAGES } from "./messages";
import { CODE_LENGTH, tidyCode } from "./requests";

export function CodeForm({ initial = "" }: { initial?: string }): JSX.Element {
  const { router } = useSite();
  const texts = useTranslation(LIVE_MESSAGES).code;
  const [typed, setTyped] = useState(initial);
  const [isRefused, setRefused] = useState(false);
  const id = useId();
  const open = (event: Event): void => {
    event.preventDefault();
    // The whole link may be pasted here.
    const code = tidyCode(typed.replace(/^.*\blive=|&.*/gs, ""));
    setRefused(code.length !== CODE_LENGTH);
    if (code.length === CODE_LENGTH) router.go({ live: code });
  };
  return (
    <form class="code-form" onSubmit={open}>
      <label for={id}>{texts.label}</label>
      <div class="inline">
        <input
          id={id}
          type="text"
          class="game-code"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class={typed ? "primary" : undefined}>
          {texts.open}
        </button>
      </div>
      <p class="problem" role="alert">
        {isRefused && texts.length}
      </p>
    </form>
  );
}
