/** One pupil: their name, their card, and who else is the same child. */

import type { JSX } from "preact";
import { purposeOfClass } from "../../model/classroom/link-purpose";
import { hostingTable } from "../../model/classroom/memberships";
import { packCard } from "../../model/people/card-link";
import { newSecret } from "../../model/people/players";
import { cardOfPupil, listClasses, listPupils, type Pupil, pupilTable } from "../../model/rosters/classes";
import { MAX_LISTED_NAME_LENGTH, memberOf, nameInList } from "../../model/rosters/name-list";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { useLabels } from "../../ui/messages";
import { NameForm } from "../../ui/names/name-form";
import { SamePerson } from "../../ui/names/same-person";
import { removeWithUndo } from "../../ui/remove-with-undo";
import { LinkSharing } from "../../ui/share/link-sharing";
import { useSite, useTranslation } from "../../ui/site";
import { useLoaded } from "../../ui/use-loaded";
import { COACH_MESSAGES } from "./messages";

export function PupilDialog({ classId, pupil }: { classId: string; pupil: Pupil }): JSX.Element {
  const site = useSite();
  const { database } = site.store;
  const [all, labels] = [useTranslation(COACH_MESSAGES), useLabels()];
  const [name, table] = [nameInList(pupil), pupilTable(database, classId)];
  const card = useLoaded(
    () => packCard(cardOfPupil(database, classId, pupil)),
    pupil.id + pupil.name + pupil.secret,
  );
  const others = listClasses(database).flatMap(({ id, title }) =>
    listPupils(database, id).map((other) => ({
      id: other.id,
      name: nameInList(other) + (id === classId ? "" : ` · ${title || all.class.untitled}`),
    })),
  );
  const rename = (typed: string): undefined => {
    table.update(pupil.id, { group: undefined, ...memberOf(typed) });
    site.router.closeDialog();
  };
  const remove = (): void => {
    site.router.closeDialog();
    removeWithUndo(site, name, () => table.remove(pupil.id));
  };
  return (
    <Dialog title={name}>
      <p class="note">{all.class.cardNote}</p>
      {card && <LinkSharing route={{ card }} purpose={purposeOfClass(database, classId)} />}
      {hostingTable(database).get(classId) && (
        <button
          type="button"
          onClick={() =>
            confirm(all.class.confirmReplace(name)) && table.update(pupil.id, { secret: newSecret() })
          }
        >
          <Icon name="restart" />
          {all.class.replaceCard}
        </button>
      )}
      <details>
        <summary>{all.class.changePupil}</summary>
        <section>
          <NameForm
            label={all.results.name}
            submit={labels.save}
            initial={name}
            maxLength={MAX_LISTED_NAME_LENGTH}
            onName={rename}
          />
          <SamePerson person={{ id: pupil.id, name }} others={others} />
          <button type="button" class="quiet" onClick={remove}>
            <Icon name="remove" />
            {all.class.removePupil}
          </button>
        </section>
      </details>
    </Dialog>
  );
}
