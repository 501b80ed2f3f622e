/** The puzzles of the collection that a set holds, by their ids. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drawFrom, GRADES, puzzlesOf } from "../../../engine/collection";
import { codedError } from "../../../engine/errors";
import { describeError } from "../../../messages/errors";
import { DEFAULT_OPTIONS } from "../../../play/options";
import { typedPuzzleIds } from "../../model/links/typed-puzzle-ids";
import { Select } from "../../ui/fields";
import { useLabels } from "../../ui/messages";
import { useMessages, useTranslation } from "../../ui/site";
import { unknownPuzzle } from "./design";
import { CLUB_MESSAGES } from "./messages";

interface CollectionFieldProps {
  /** Puzzles are drawn from this rule set, if it has any. */
  rules: string;
  /** Whether a puzzle that is drawn takes the place of the last. */
  takesOne: boolean;
  value: string;
  onChange(ids: string): void;
}

export function CollectionField({ rules, takesOne, value, onChange }: CollectionFieldProps): JSX.Element {
  const [texts, messages] = [useTranslation(CLUB_MESSAGES), useMessages()];
  const [grade, setGrade] = useState("1");
  const unknown = unknownPuzzle(value);
  const add = (): void => {
    const ids = typedPuzzleIds(value);
    const source = puzzlesOf(rules, 1).length > 0 ? rules : DEFAULT_OPTIONS.rules;
    const pool = puzzlesOf(source, Number(grade)).filter(({ id }) => !ids.includes(id));
    const [drawn] = drawFrom(pool, 1);
    if (drawn) onChange([...(takesOne ? [] : ids), drawn.id].join(" "));
  };
  return (
    <section>
      <label for="puzzles">{takesOne ? texts.oneOfCollection : texts.collection}</label>
      <input
        id="puzzles"
        type="text"
        spellcheck={false}
        autocapitalize="off"
        placeholder={takesOne ? "c-12" : "c-12 c-13"}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <p class="problem" role="alert">
        {unknown && describeError(codedError("unknown-puzzle", unknown, { text: unknown }), messages)}
      </p>
      <div class="inline draw">
        <Select
          label={useLabels().grade}
          options={GRADES.map((one) => [String(one), messages.puzzle.grade(one)])}
          value={grade}
          onChange={setGrade}
        />
        <button type="button" onClick={add}>
          {takesOne ? texts.anotherPuzzle : texts.addPuzzle}
        </button>
      </div>
      {!takesOne && <p class="note">{texts.collectionNote}</p>}
    </section>
  );
}
