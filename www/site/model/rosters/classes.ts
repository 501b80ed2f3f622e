/** A coach's classes and their pupils. */

import type { Database } from "../../store/database";
import { newId } from "../../store/new-id";
import { Table, type WithId } from "../../store/table";
import { type Card, newSecret } from "../people/players";
import {
  CLASS,
  MAX_CLASS_NAMES,
  type Member,
  PUPIL,
  type StoredClass,
  type StoredPupil,
  VISITOR,
} from "./kinds";
import { newcomers } from "./name-list";

export type Pupil = WithId<StoredPupil>;

export const classTable = (database: Database): Table<StoredClass> => new Table(database, CLASS);
export const pupilTable = (database: Database, classId: string): Table<StoredPupil> =>
  new Table(database, PUPIL, classId);
export const visitorTable = (database: Database, classId: string): Table<object> =>
  new Table(database, VISITOR, classId);

/** By title. */
export function listClasses(database: Database): WithId<StoredClass>[] {
  return classTable(database)
    .list()
    .sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
}

/** In the order of the list. */
export function listPupils(database: Database, classId: string): Pupil[] {
  return pupilTable(database, classId)
    .list()
    .sort((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
}

/** A class is stored with its first change. */
export function changeClass(database: Database, id: string, changes: Partial<StoredClass>): void {
  const classes = classTable(database);
  classes.put(id, { title: "", began: Date.now(), ...classes.get(id), ...changes });
}

/**
 * Adds those who are not in the class yet, so that a list can be pasted again when it has grown. It gives those
 * who were there already, or changes nothing if the class would be too large.
 */
export function addPupils(database: Database, classId: string, members: Member[]): Member[] | "too-many" {
  const pupils = listPupils(database, classId);
  const added = newcomers(members, pupils);
  if (pupils.length + added.length > MAX_CLASS_NAMES) return "too-many";
  enrol(database, classId, added);
  return members.filter((member) => !added.includes(member));
}

/** Each becomes a new pupil, at the end of the list. */
export function enrol(database: Database, classId: string, members: Member[]): void {
  if (members.length === 0) return;
  changeClass(database, classId, {});
  database.add(classTable(database).draftUnchanged(classId));
  const first = (listPupils(database, classId).at(-1)?.order ?? -1) + 1;
  for (const [i, member] of members.entries())
    pupilTable(database, classId).put(newId(), { ...member, order: first + i, secret: newSecret() });
}

export function cardOfPupil(
  database: Database,
  classId: string,
  { id, name, secret = newSecret() }: Pupil,
): Card {
  pupilTable(database, classId).update(id, { secret });
  return { id, name, secret };
}

/** Hand-ins stay, under the names that they came with. */
export function removeClass(database: Database, id: string): void {
  pupilTable(database, id).clear();
  visitorTable(database, id).clear();
  classTable(database).remove(id);
}
