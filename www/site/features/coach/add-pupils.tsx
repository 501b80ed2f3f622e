/** Adds typed names to a class, or brings classes up to date with a school's list, and says what that changed. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { toFragment } from "../../model/links/routes";
import { addPupils, classTable, pupilTable } from "../../model/rosters/classes";
import { MAX_CLASS_NAMES } from "../../model/rosters/kinds";
import { readNameList } from "../../model/rosters/name-list";
import type { ListedMember } from "../../model/rosters/name-table";
import { type ClassUpdate, updateClasses } from "../../model/rosters/update-class";
import { defineFormat } from "../../store/format";
import { LIST_MESSAGES } from "../../ui/names/messages";
import { NameListField } from "../../ui/names/name-list-field";
import { removeWithUndo } from "../../ui/remove-with-undo";
import { useSite, useTranslation } from "../../ui/site";
import { coachAddress } from "./addresses";
import { COACH_MESSAGES } from "./messages";

const DRAFT = defineFormat(v.object({ text: v.string() }));

function UpdateReport({ classId, added, renamed, missing }: ClassUpdate): JSX.Element {
  const site = useSite();
  const texts = useTranslation(COACH_MESSAGES).class;
  const pupils = pupilTable(site.store.database, classId);
  const left = missing.filter(({ id }) => pupils.get(id));
  const names = left.map(({ name }) => name).join(", ");
  const remove = (): void => {
    removeWithUndo(site, names, () => {
      for (const { id } of left) pupils.remove(id);
    });
  };
  return (
    <section>
      <p>
        <a href={toFragment(coachAddress("class", classId))}>
          <b>{classTable(site.store.database).get(classId)?.title || texts.untitled}</b>
        </a>
        {": "}
        {texts.added(added)}{" "}
        {renamed.length > 0 && texts.renamed(renamed.map((pair) => pair.join(" → ")).join(", "))}{" "}
        {names && texts.missing(names)}
      </p>
      {names && (
        <button type="button" onClick={remove}>
          {texts.removePupil}
        </button>
      )}
    </section>
  );
}

export function AddPupils({ id, isFirst }: { id: string; isFirst: boolean }): JSX.Element {
  const { database, session } = useSite().store;
  const [texts, list] = [useTranslation(COACH_MESSAGES).class, useTranslation(LIST_MESSAGES)];
  const [report, setReport] = useState<string | ClassUpdate[]>("");
  const { text = "" } = session.read(DRAFT, `names:${id}`) ?? {};
  const add = (): void => {
    const members = readNameList(text);
    if (!Array.isArray(members)) return;
    const known = addPupils(database, id, members);
    if (known !== "too-many") session.remove(`names:${id}`);
    setReport(
      known === "too-many"
        ? list.tooMany(MAX_CLASS_NAMES)
        : [
            known.length < members.length && texts.added(members.length - known.length),
            known.length > 0 && texts.already(known.length),
          ]
            .filter(Boolean)
            .join(" "),
    );
  };
  const onMembers = (members: ListedMember[]): void => setReport(updateClasses(database, id, members));
  return (
    <section>
      <NameListField
        text={text}
        rows={isFirst ? 10 : 3}
        onChange={(typed) => session.write(DRAFT, `names:${id}`, { text: typed })}
        table={{ submit: isFirst ? texts.add : texts.update, hasClasses: true, onMembers }}
      >
        <button type="button" class={isFirst || text ? "primary" : undefined} onClick={add}>
          {texts.add}
        </button>
      </NameListField>
      <div role="status" class="import-report">
        {typeof report === "string"
          ? report
          : report.map((update) => <UpdateReport key={update.classId} {...update} />)}
      </div>
    </section>
  );
}
