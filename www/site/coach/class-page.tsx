/** A class: its name and its list. Every change that can be read is saved. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { toFragment } from "../links";
import { useMessages, useSite, useTranslation } from "../site";
import { classTable } from "../store/homework";
import type { StoredClass } from "../store/homework-kinds";
import { DeleteButton } from "../ui/buttons";
import { COACH_ENTRY } from "../ui/messages";
import { readNameList, writeNameList } from "../ui/names/name-list";
import { NameListField } from "../ui/names/name-list-field";
import { Page } from "../ui/page";
import { BackLink } from "../ui/tabs";
import { TitleField } from "../ui/title-field";
import { COACH_HOME } from "./addresses";
import { COACH_MESSAGES } from "./messages";

export function ClassPage({ id }: { id: string }): JSX.Element {
  const { store, router } = useSite();
  const texts = useTranslation(COACH_MESSAGES).class;
  const classes = classTable(store.local);
  const stored = classes.get(id);
  const { title = "", members = [] } = stored ?? {};
  const saved = writeNameList(members);
  // What was typed is shown for as long as the stored list is the one that it gave, and not another tab's.
  const [draft, setDraft] = useState({ text: saved, saved });
  const change = (changes: Partial<StoredClass>): void =>
    classes.put(id, { title, members, ...changes, changed: Date.now() });
  const onText = (text: string): void => {
    const read = readNameList(text);
    if (Array.isArray(read)) change({ members: read });
    setDraft({ text, saved: Array.isArray(read) ? writeNameList(read) : saved });
  };
  const remove = (): void => {
    classes.remove(id);
    router.redirect(COACH_HOME);
  };
  return (
    <Page title={title || texts.untitled} section="more">
      <BackLink to={COACH_HOME} label={useTranslation(COACH_ENTRY).title} />
      <TitleField
        label={texts.title}
        example={texts.example}
        value={title}
        onChange={(typed) => change({ title: typed })}
      />
      <NameListField text={draft.saved === saved ? draft.text : saved} onChange={onText} />
      <a class="call primary" href={toFragment(COACH_HOME)}>
        {useMessages().settings.done}
      </a>
      {stored && (
        <DeleteButton
          label={texts.remove}
          question={texts.confirm(title || texts.untitled)}
          onDelete={remove}
        />
      )}
    </Page>
  );
}
