/** The studies on this device, newest first. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { toFragment } from "../../model/links/routes";
import type { StoredStudy } from "../../model/studies/studies";
import { folded } from "../../model/text";
import { FileButton } from "../../ui/buttons";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { PLACES } from "../../ui/places";
import { removeWithUndo } from "../../ui/remove-with-undo";
import { StudyShare } from "../../ui/share/study-share";
import { ShowMoreButton, useShownRows } from "../../ui/show-more";
import { useSite, useTranslation } from "../../ui/site";
import { useDates } from "../../ui/use-dates";
import { useStyles } from "../../ui/use-styles";
import { Invitation } from "./invitation";
import { STUDIES_MESSAGES } from "./messages";
import css from "./studies.css?inline";
import { StudyRow } from "./study-row";

/** Only so many are read and drawn at a time. */
const BATCH = 20;
/** A shorter list needs no search. */
const MIN_TO_FILTER = 8;

function matching(studies: StoredStudy[], query: string): StoredStudy[] {
  const words = folded(query).match(/\S+/g);
  if (!words) return studies;
  return studies.filter(({ text }) => {
    const searched = folded(text);
    return words.every((word) => searched.includes(word));
  });
}

export function StudiesPage({
  onFile,
  backup,
}: {
  onFile(file: File): void;
  backup: JSX.Element;
}): JSX.Element {
  useStyles(css);
  const site = useSite();
  const { store, router, notices } = site;
  const texts = useTranslation(STUDIES_MESSAGES);
  const [query, setQuery] = useState("");
  const { rows, list, showMore } = useShownRows("studies", BATCH);
  const all = store.studies.list();
  const listed = matching(all, query);
  const shared = all.find(({ id }) => id === router.dialog);
  const dates = useDates();

  const duplicate = ({ text }: StoredStudy): void => {
    store.studies.create(text);
    notices.show({ text: (spoken) => STUDIES_MESSAGES(spoken).duplicated });
  };
  return (
    <Page title={texts.title} section="more" place={PLACES.studies}>
      {all.length === 0 && <Invitation />}
      <div class="pills start">
        <a class="call primary" href={toFragment({ page: "editor" })}>
          <Icon name="newGame" />
          {texts.create}
        </a>
        <FileButton onFile={onFile} />
      </div>
      {all.length > 0 && (
        <section>
          {all.length >= MIN_TO_FILTER && (
            <input
              type="text"
              inputMode="search"
              aria-label={texts.filter}
              placeholder={texts.filter}
              value={query}
              onInput={({ currentTarget }) => setQuery(currentTarget.value)}
            />
          )}
          <p class={listed.length > 0 ? "spoken" : "note"} aria-live="polite">
            {listed.length === 0 && texts.noMatch}
          </p>
          <ul class="list" ref={list}>
            {listed.slice(0, rows).map((study) => (
              <StudyRow
                key={study.id}
                study={study}
                date={dates.format(study.changed)}
                onDuplicate={() => duplicate(study)}
                onRemove={(name) => removeWithUndo(site, name, () => store.studies.remove(study.id))}
              />
            ))}
          </ul>
          {rows < listed.length && <ShowMoreButton onClick={showMore} />}
        </section>
      )}
      {all.length > 0 && backup}
      {shared && <StudyShare name={shared.id} text={shared.text} />}
    </Page>
  );
}
