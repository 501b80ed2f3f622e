/** Where a record is pasted or chosen, and where one that was refused is shown with its error. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { TITLES, titleOf } from "../../../view/rule-picker";
import { FileButton } from "../../ui/buttons";
import { Choices } from "../../ui/fields";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { useSite, useTranslation } from "../../ui/site";
import { DoubtQuestion } from "./doubt-question";
import { ErrorNotice } from "./error-notice";
import type { Importer } from "./importer";
import { OPEN_MESSAGES } from "./messages";

/** A field holds each line break as one `\n`, which moves what follows a `\r\n`. */
function indexInField(text: string, index: number): number {
  return text.slice(0, index).replaceAll("\r\n", "\n").length;
}

export function OpenPage({ importer }: { importer: Importer }): JSX.Element {
  const texts = useTranslation(OPEN_MESSAGES);
  const playing = useSite().game.current.game.position.rules;
  const [rules, setRules] = useState(playing);
  const field = useRef<HTMLTextAreaElement>(null);
  const refusal = importer.refusal.value;

  useLayoutEffect(() => {
    importer.rules = rules;
  }, [importer, rules]);
  useLayoutEffect(
    () => () => {
      importer.rules = undefined;
      importer.refusal.value = null;
      importer.doubt.value = null;
    },
    [importer],
  );
  useLayoutEffect(() => {
    if (!refusal || !field.current) return;
    const { text, error } = refusal;
    const [start, end] = error.span ?? [0, 0];
    field.current.value = text;
    field.current.setSelectionRange(indexInField(text, start), indexInField(text, end));
    field.current.focus();
  }, [refusal]);

  const submit = (event: Event): void => {
    event.preventDefault();
    importer.openText(field.current?.value ?? "", "form");
  };
  const names = [...new Set([...Object.keys(TITLES), playing])];
  return (
    <Page title={texts.title} section="more" place={PLACES.open}>
      {importer.doubt.value && <DoubtQuestion {...importer.doubt.value} />}
      <form onSubmit={submit}>
        <label for="record">{texts.label}</label>
        <textarea
          id="record"
          ref={field}
          rows={6}
          required
          spellcheck={false}
          autocapitalize="off"
          placeholder="classic: b2 b3 d3 d1"
          aria-describedby={refusal ? "problem" : undefined}
        />
        {refusal && <ErrorNotice error={refusal.error} />}
        <Choices
          label={texts.rules}
          options={names.map((name) => [name, titleOf(name)])}
          value={rules}
          onChange={setRules}
        />
        <div class="pills">
          <button type="submit" class="primary">
            {texts.submit}
          </button>
          <FileButton onFile={(file) => importer.openFiles([file])} />
        </div>
        <p class="note">{texts.note}</p>
      </form>
    </Page>
  );
}
