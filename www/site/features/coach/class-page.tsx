/** A class: its name, its pupils, and the field that adds more. */

import type { JSX } from "preact";
import { toFragment } from "../../model/links/routes";
import { changeClass, classTable, listPupils, pupilTable, removeClass } from "../../model/rosters/classes";
import { nameInList } from "../../model/rosters/name-list";
import { DeleteButton } from "../../ui/buttons";
import { Collisions } from "../../ui/collisions";
import { Icon } from "../../ui/icon";
import { COACH_ENTRY } from "../../ui/messages";
import { Page } from "../../ui/page";
import { useSite, useTranslation } from "../../ui/site";
import { BackLink } from "../../ui/tabs";
import { TitleField } from "../../ui/title-field";
import { useStyles } from "../../ui/use-styles";
import { AddPupils } from "./add-pupils";
import { COACH_HOME, coachAddress } from "./addresses";
import css from "./coach.css?inline";
import { COACH_MESSAGES } from "./messages";
import { PupilDialog } from "./pupil-dialog";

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
