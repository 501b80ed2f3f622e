/** Brings classes up to date with a school's list. A pupil who is still in it keeps their id, and so their work. */
import type { Database } from "../../store/database";
import { newId } from "../../store/new-id";
import { MAX_TITLE_LENGTH } from "../homework/kinds";
import { looksAlike, mayStandFor } from "../people/names";
import { firstLetters } from "../text";
import { changeClass, classTable, enrol, listClasses, listPupils, type Pupil, pupilTable } from "./classes";
import type { Member } from "./kinds";
import { nameInList } from "./name-list";
import type { ListedMember } from "./name-table";

export interface ClassUpdate {
  classId: string;
  added: number;
  renamed: [before: string, after: string][];
  /** Those whom the list no longer has. They stay until the coach removes them. */
  missing: Pupil[];
}

function updateClass(database: Database, classId: string, members: Member[]): ClassUpdate {
  const [pupils, waiting] = [new Set(listPupils(database, classId)), new Set(members)];
  const renamed: ClassUpdate["renamed"] = [];
  const match = (pupil: Pupil | undefined, member: Member): void => {
    if (!pupil) return;
    if (pupil.name !== member.name) renamed.push([pupil.name, member.name]);
    pupilTable(database, classId).update(pupil.id, member);
    pupils.delete(pupil);
    waiting.delete(member);
  };
  for (const nameOf of [nameInList, ({ name }: Member) => name])
    for (const member of waiting)
      match(
        [...pupils].find((pupil) => looksAlike(nameOf(pupil), nameOf(member))),
        member,
      );
  // A name that has gained or lost a word is the same pupil's only where nobody else fits either way.
  const fit = (a: Member, b: Member): boolean => mayStandFor(a.name, b.name) || mayStandFor(b.name, a.name);
  for (const member of waiting) {
    const [only, other] = [...pupils].filter((pupil) => fit(pupil, member));
    if (only && !other && [...waiting].filter((rival) => fit(only, rival)).length === 1) match(only, member);
  }
  enrol(database, classId, [...waiting]);
  return { classId, added: waiting.size, renamed, missing: [...pupils] };
}

/** A list of one class updates `classId`. Of several, each updates the class of its title, or makes one. */
export function updateClasses(database: Database, classId: string, listed: ListedMember[]): ClassUpdate[] {
  const names = [...new Set(listed.map(({ className }) => className))];
  return names.map((name) => {
    const title = firstLetters(name, MAX_TITLE_LENGTH);
    const own = classTable(database).get(classId);
    const isFree = !own?.title && listPupils(database, classId).length === 0;
    const known = title ? listClasses(database).find((other) => looksAlike(other.title, title))?.id : classId;
    const id = names.length === 1 && !isFree ? classId : (known ?? (isFree ? classId : newId()));
    if (!classTable(database).get(id)?.title) changeClass(database, id, { title });
    const members = listed
      .filter(({ className }) => className === name)
      .map(({ className: _, ...member }) => member);
    return updateClass(database, id, members);
  });
}
