/** A class: its name, its pupils, and the field that adds more. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { toFragment } from "../../model/links/routes";
import {
  addPupils,
  changeClass,
  classTable,
  listPupils,
  pupilTable,
  removeClass,
} from "../../model/rosters/classes";
import { MAX_CLASS_NAMES } from "../../model/rosters/kinds";
import { nameInList, readNameList } from "../../model/rosters/name-list";
import { defineFormat } from "../../store/format";
import { DeleteButton } from "../../ui/buttons";
import { Collisions } from "../../ui/collisions";
import { Icon } from "../../ui/icon";
import { COACH_ENTRY } from "../../ui/messages";
import { LIST_MESSAGES } from "../../ui/names/messages";
import { NameListField } from "../../ui/names/name-list-field";
import { Page } from "../../ui/page";
import { useSite, useTranslation } from "../../ui/site";
import { BackLink } from "../../ui/tabs";
import { TitleField } from "../../ui/title-field";
import { useStyles } from "../../ui/use-styles";
import { COACH_HOME, coachAddress } from "./addresses";
import css from "./coach.css?inline";
import { COACH_MESSAGES } from "./messages";
import { PupilDialog } from "./pupil-dialog";

const DRAFT = defineFormat(v.object({ text: v.string() }));

function AddPupils({ id, isFirst }: { id: string; isFirst: boolean }): JSX.Element {
  const { database, session } = useSite().store;
  const [texts, list] = [useTranslation(COACH_MESSAGES).class, useTranslation(LIST_MESSAGES)];
  const [remark, setRemark] = useState("");
  const { text = "" } = session.read(DRAFT, `names:${id}`) ?? {};
  const add = (): void => {
    const members = readNameList(text);
    if (!Array.isArray(members)) return;
    const known = addPupils(database, id, members);
    if (known !== "too-many") session.remove(`names:${id}`);
    setRemark(
      known === "too-many"
        ? list.tooMany(MAX_CLASS_NAMES)
        : known.length > 0
          ? texts.already(known.length)
          : "",
    );
  };
  return (
    <section>
      <NameListField
        text={text}
        rows={isFirst ? 10 : 3}
        onChange={(typed) => session.write(DRAFT, `names:${id}`, { text: typed })}
      />
      <button type="button" class={isFirst || text ? "primary" : undefined} onClick={add}>
        {texts.add}
      </button>
      <p class="verdict" role="status">
        {remark}
      </p>
    </section>
  );
}

export function ClassPage({ id }: { id: string }): JSX.Element {
  useStyles(css);
  const { store, router } = useSite();
  const { database } = store;
  const texts = useTranslation(COACH_MESSAGES).class;
  const [stored, pupils] = [classTable(database).get(id), listPupils(database, id)];
  const title = stored?.title ?? "";
  const shown = pupils.find((pupil) => pupil.id === router.dialog);
  const remove = (): void => {
    removeClass(database, id);
    router.redirect(COACH_HOME);
  };
  return (
    <Page title={title || texts.untitled} section="more">
      <BackLink to={COACH_HOME} label={useTranslation(COACH_ENTRY).title} />
      <Collisions
        table={classTable(database)}
        id={id}
        describe={(field, value) => (field === "title" ? String(value) : undefined)}
      />
      <TitleField
        label={texts.title}
        example={texts.example}
        value={title}
        onChange={(typed) => changeClass(database, id, { title: typed })}
      />
      {pupils.map((pupil) => (
        <Collisions
          key={pupil.id}
          table={pupilTable(database, id)}
          id={pupil.id}
          describe={(field, value) =>
            field === "name" || field === "group" ? nameInList({ ...pupil, [field]: value }) : undefined
          }
        />
      ))}
      {pupils.length > 0 && (
        <section>
          <h2>{texts.pupils(pupils.length)}</h2>
          <ol class="list pupils">
            {pupils.map((pupil) => (
              <li key={pupil.id}>
                <button type="button" class="wrapped" onClick={() => router.openDialog(pupil.id)}>
                  <bdi>{nameInList(pupil)}</bdi>
                </button>
              </li>
            ))}
          </ol>
          <a class="call" href={toFragment(coachAddress("cards", id))}>
            <Icon name="print" />
            {texts.printCards}
          </a>
          <p class="note">{texts.cardsNote}</p>
        </section>
      )}
      <AddPupils id={id} isFirst={pupils.length === 0} />
      {stored && (
        <DeleteButton
          label={texts.remove}
          question={texts.confirm(title || texts.untitled)}
          onDelete={remove}
        />
      )}
      {shown && <PupilDialog classId={id} pupil={shown} />}
    </Page>
  );
}
