/** Asks for the code of a game, a class or a tournament, and opens it. */

import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { routeOfCode } from "../../model/server/codes";
import { useSite, useTranslation } from "../site";
import { useStyles } from "../use-styles";
import { SERVER_MESSAGES } from "./messages";

import css from "./server.css?inline";

export function CodeForm({ initial = "" }: { initial?: string }): JSX.Element {
  useStyles(css);
  const { router } = useSite();
  const texts = useTranslation(SERVER_MESSAGES).code;
  const [typed, setTyped] = useState(initial);
  const [isRefused, setRefused] = useState(false);
  const id = useId();
  const open = (event: Event): void => {
    event.preventDefault();
    const route = routeOfCode(typed);
    setRefused(!route);
    if (route) router.go(route);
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
