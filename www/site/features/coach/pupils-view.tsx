/** A class's name and pupils, and the field that adds more. */

import type { JSX } from "preact";
import { toBackup } from "../../model/backup/backup-file";
import { revisionsOfClass } from "../../model/classroom/class-entries";
import { loadHandIns } from "../../model/homework/sets";
import { toFragment } from "../../model/links/routes";
import { nameKey } from "../../model/people/names";
import { changeClass, classTable, listPupils, pupilTable, removeClass } from "../../model/rosters/classes";
import { nameInList } from "../../model/rosters/name-list";
import { fileNameFrom } from "../../model/text";
import { DeleteButton } from "../../ui/buttons";
import { Collisions } from "../../ui/collisions";
import { download } from "../../ui/download";
import { Icon } from "../../ui/icon";
import { useHostedRemoval } from "../../ui/server/use-hosted-removal";
import { useSite, useTranslation } from "../../ui/site";
import { TitleField } from "../../ui/title-field";
import { AddPupils } from "./add-pupils";
import { COACH_HOME, coachAddress } from "./addresses";
import { COACH_MESSAGES } from "./messages";
import { PupilDialog } from "./pupil-dialog";

export function PupilsView({ id }: { id: string }): JSX.Element {
  const { store, router } = useSite();
  const { database } = store;
  const texts = useTranslation(COACH_MESSAGES).class;
  const [stored, pupils] = [classTable(database).get(id), listPupils(database, id)];
  const title = stored?.title || texts.untitled;
  const keys = pupils.map((pupil) => nameKey(nameInList(pupil)));
  const namesake = pupils.find((_, i) => keys.indexOf(keys[i] ?? "") < i);
  const shown = pupils.find((pupil) => pupil.id === router.dialog);
  const removeHosted = useHostedRemoval(id);
  const remove = (): void => {
    router.redirect(COACH_HOME);
    removeHosted(title, () => removeClass(database, id));
  };
  const save = async (): Promise<void> => {
    await loadHandIns(database, id);
    const text = toBackup(revisionsOfClass(store, id));
    download(`${fileNameFrom(title, texts.untitled)}.json`, new Blob([text], { type: "application/json" }));
  };
  return (
    <div class="halves">
      <div class="form">
        <TitleField
          label={texts.title}
          example={texts.example}
          value={stored?.title ?? ""}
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
            {namesake && <p class="problem">{texts.namesakes(nameInList(namesake))}</p>}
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
      </div>
      <div class="form">
        <AddPupils id={id} isFirst={pupils.length === 0} />
        {stored && (
          <div class="pills">
            <button type="button" class="quiet" onClick={save}>
              <Icon name="download" />
              {texts.export}
            </button>
            <DeleteButton label={texts.remove} onDelete={remove} />
          </div>
        )}
      </div>
      {shown && <PupilDialog classId={id} pupil={shown} />}
    </div>
  );
}
