/** A field for a list of names, which shows how it has been read. */

import type { JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { MAX_CLASS_NAMES } from "../../model/rosters/kinds";
import { MAX_LISTED_NAME_LENGTH, readNameList, writeNameList } from "../../model/rosters/name-list";
import { firstLetters } from "../../model/text";
import { FileButton } from "../buttons";
import { useSite, useTranslation } from "../site";
import { readTextFile } from "../text-file";
import { useListener } from "../use-listener";
import { useStyles } from "../use-styles";
import { LIST_MESSAGES } from "./messages";
import css from "./name-list.css?inline";

interface NameListFieldProps {
  text: string;
  rows?: number;
  onChange(text: string): void;
}

/** A table is turned into one name to a line as it comes in, so that the visitor can see and correct the reading. */
function asLines(text: string): string {
  const read = readNameList(text);
  return Array.isArray(read) && read.length > 0 ? writeNameList(read) : text;
}

export function NameListField({ text, rows = 10, onChange }: NameListFieldProps): JSX.Element {
  useStyles(css);
  const site = useSite();
  const texts = useTranslation(LIST_MESSAGES);
  const noteId = useId();
  const read = useMemo(() => readNameList(text), [text]);
  const append = (added: string): void => onChange([text.trim(), asLines(added)].filter(Boolean).join("\n"));
  const addFile = (file: File): void => void readTextFile(site, file).then((added) => added && append(added));

  const onPaste = (event: ClipboardEvent): void => {
    const field = event.target instanceof HTMLTextAreaElement ? event.target : null;
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (event.target instanceof HTMLInputElement || !/[\t\n;]/.test(pasted.trim())) return;
    event.preventDefault();
    const { selectionStart = text.length, selectionEnd = text.length } = field ?? {};
    const [before, after] = [text.slice(0, selectionStart), text.slice(selectionEnd)];
    onChange([before.trim(), asLines(pasted), after.trim()].filter(Boolean).join("\n"));
  };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    addFile(file);
  };
  // Before the site's own listeners, which would look for a game.
  useListener(window, "paste", onPaste, true);
  useListener(window, "drop", onDrop, true);

  const members = Array.isArray(read) ? read : [];
  const problem = Array.isArray(read)
    ? ""
    : read.error === "too-many"
      ? texts.tooMany(MAX_CLASS_NAMES)
      : texts.tooLong(`${firstLetters(read.name, 30)}…`, MAX_LISTED_NAME_LENGTH);
  const isAsWritten = writeNameList(members) === text.trim().replace(/\s*\n\s*/g, "\n");
  return (
    <section>
      <label class="labelled">
        {texts.names}
        <textarea
          rows={rows}
          spellcheck={false}
          autocomplete="off"
          placeholder={texts.example}
          aria-describedby={noteId}
          value={text}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </label>
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="heading">
        <b aria-live="polite">{!problem && texts.count(members.length)}</b>
        <div>
          <FileButton onFile={addFile} />
        </div>
      </div>
      {!isAsWritten && members.length > 0 && (
        <ol class="read-names" aria-label={texts.read}>
          {members.map((member, i) => (
            <li key={i}>{writeNameList([member])}</li>
          ))}
        </ol>
      )}
      <p class="note" id={noteId}>
        {texts.note}
      </p>
    </section>
  );
}
