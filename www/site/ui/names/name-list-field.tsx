/** A field for names, one to a line. A file or a pasted table takes its place until its names have been chosen. */
import type { ComponentChildren, JSX } from "preact";
import { useId, useMemo, useState } from "preact/hooks";
import { MAX_CLASS_NAMES } from "../../model/rosters/kinds";
import { MAX_LISTED_NAME_LENGTH, type NameListError, readNameList } from "../../model/rosters/name-list";
import type { ListedMember } from "../../model/rosters/name-table";
import { firstLetters } from "../../model/text";
import { FileButton } from "../buttons";
import { useSite, useTranslation } from "../site";
import { useListener } from "../use-listener";
import { useStyles } from "../use-styles";
import { LIST_MESSAGES } from "./messages";
import css from "./name-list.css?inline";
import { type NamedTable, sheetsOfFile, sheetsOfText } from "./sheets";
import { TablePreview } from "./table-preview";

interface NameListFieldProps {
  text: string;
  rows?: number;
  onChange(text: string): void;
  /** What to do with a table's names, and what the button that does it says. */
  table: { submit: string; hasClasses: boolean; onMembers(members: ListedMember[]): void };
  /** Stands under the field, and goes while a table is shown. */
  children?: ComponentChildren;
}

export function NameListField({
  text,
  rows = 10,
  onChange,
  table,
  children,
}: NameListFieldProps): JSX.Element {
  useStyles(css);
  const site = useSite();
  const texts = useTranslation(LIST_MESSAGES);
  const noteId = useId();
  const read = useMemo(() => readNameList(text), [text]);
  const [shown, setShown] = useState<{ sheets: NamedTable[]; key: number } | null>(null);
  const show = (sheets: NamedTable[] | null): void =>
    void (sheets && setShown((old) => ({ sheets, key: (old?.key ?? 0) + 1 })));
  const openFile = (file: File): void => void sheetsOfFile(site, file).then(show);

  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (event.target instanceof HTMLInputElement || !/[\t\n;]|,.*,/.test(pasted.trim())) return;
    event.preventDefault();
    show(sheetsOfText(site, pasted));
  };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  };
  // Before the site's own listeners, which would look for a game.
  useListener(window, "paste", onPaste, true);
  useListener(window, "drop", onDrop, true);

  const describe = (error: NameListError): string =>
    error.error === "too-many"
      ? texts.tooMany(MAX_CLASS_NAMES)
      : texts.tooLong(`${firstLetters(error.name, 30)}…`, MAX_LISTED_NAME_LENGTH);
  const onDone = (members: ListedMember[] | null): void => {
    setShown(null);
    if (members) table.onMembers(members);
  };
  if (shown)
    return (
      <TablePreview
        key={shown.key}
        sheets={shown.sheets}
        submit={table.submit}
        hasClasses={table.hasClasses}
        describe={describe}
        onDone={onDone}
      />
    );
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
        {!Array.isArray(read) && describe(read)}
      </p>
      <div class="heading">
        <b aria-live="polite">{Array.isArray(read) && texts.count(read.length)}</b>
        <div>
          <FileButton onFile={openFile} />
        </div>
      </div>
      <p class="note" id={noteId}>
        {texts.note}
      </p>
      {children}
    </section>
  );
}
