/** Which class a set is for. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Option } from "../../../view/fields";
import type { StoredSet } from "../../model/homework/kinds";
import { changeSet } from "../../model/homework/sets";
import { toFragment } from "../../model/links/routes";
import { listClasses } from "../../model/rosters/classes";
import { newId } from "../../store/new-id";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { useSite, useTranslation } from "../../ui/site";
import { coachAddress } from "./addresses";
import { COACH_MESSAGES } from "./messages";

export function ClassChoice({ id, set }: { id: string; set: StoredSet }): JSX.Element {
  const { database } = useSite().store;
  const [{ results: texts, class: classTexts }, [newClass]] = [
    useTranslation(COACH_MESSAGES),
    useState(newId),
  ];
  const classes = listClasses(database);
  return classes.length > 0 ? (
    <Select
      label={texts.class}
      options={[
        ["", texts.noClass],
        ...classes.map((one): Option => [one.id, one.title || classTexts.untitled]),
      ]}
      value={set.classId ?? ""}
      onChange={(classId) => changeSet(database, id, { classId })}
    />
  ) : (
    <a class="quiet" href={toFragment(coachAddress("class", newClass))}>
      <Icon name="people" />
      {texts.addClass}
    </a>
  );
}
