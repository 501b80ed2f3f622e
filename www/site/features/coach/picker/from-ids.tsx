/** Takes puzzles by their ids. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findPuzzle } from "../../../../engine/collection";
import { typedPuzzleIds } from "../../../model/links/typed-puzzle-ids";
import { useTranslation } from "../../../ui/site";
import { COACH_MESSAGES } from "../messages";

import { AddButton, type SourceProps } from "./source";

export function FromIds({ onAdd }: SourceProps): JSX.Element {
  const texts = useTranslation(COACH_MESSAGES).picker;
  const [text, setText] = useState("");
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (onAdd(() => typedPuzzleIds(text).map((id) => ({ key: findPuzzle(id).id })))) setText("");
  };
  return (
    <form onSubmit={onSubmit}>
      <div class="inline">
        <input
          type="text"
          aria-label={texts.ids}
          placeholder="c-12 c-13 f-4"
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <AddButton />
      </div>
      <p class="note">{texts.idsNote}</p>
    </form>
  );
}
