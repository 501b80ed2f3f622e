/** What a coach does to the sets of this device. */
import type { Database } from "../../store/database";
import { newId } from "../../store/new-id";
import { Table, type WithId } from "../../store/table";
import { classTable } from "../rosters/classes";
import { HAND_IN, HANDED_SET, SET, type SetItem, type StoredHandIn, type StoredSet } from "./kinds";
import type { LinkedSet } from "./set-link";

export const setTable = (database: Database): Table<StoredSet> => new Table(database, SET);

/** By the child's id. It has to be loaded. */
export const handInTable = (database: Database, set: string): Table<StoredHandIn> =>
  new Table(database, HAND_IN, set);

/** The first class, unless there were several to choose from when the set began. A class added later changes nothing. */
function defaultClass(database: Database, began: number): string | undefined {
  const [first, second] = classTable(database)
    .list()
    .sort((a, b) => a.began - b.began || (a.id < b.id ? -1 : 1));
  return second && second.began <= began ? undefined : first?.id;
}

function findSet(database: Database, id: string): StoredSet | null {
  const handed = new Table(database, HANDED_SET).get(id);
  return (
    setTable(database).get(id) ??
    (handed && { title: handed.title, items: handed.keys.map((key) => ({ key })), began: handed.began })
  );
}

export const hasSet = (database: Database, id: string): boolean => findSet(database, id) !== null;

/** A set is stored with its first change. Until then it is empty, or is what its hand-ins say. */
export function getSet(database: Database, id: string): StoredSet {
  const set = findSet(database, id) ?? { title: "", items: [], began: Date.now() };
  return { ...set, classId: set.classId ?? defaultClass(database, set.began) };
}

/** The last to change first. */
export function listSets(database: Database): WithId<StoredSet>[] {
  const [own, handed] = [setTable(database), new Table(database, HANDED_SET)];
  const sets = [...new Set([...own.ids(), ...handed.ids()])].map((id) => ({
    id,
    time: own.timeOf(id) || handed.timeOf(id),
  }));
  sets.sort((a, b) => b.time - a.time || (a.id < b.id ? 1 : -1));
  return sets.map(({ id }) => ({ ...(findSet(database, id) as StoredSet), id }));
}

/** From the first to be given. One that has not been counts from when it was begun. */
export function listClassSets(database: Database, classId: string): WithId<StoredSet>[] {
  return listSets(database)
    .filter((set) => (set.classId ?? defaultClass(database, set.began)) === classId)
    .sort((a, b) => (a.given ?? a.began) - (b.given ?? b.began) || (a.id < b.id ? -1 : 1));
}

/** It rejects if the disk cannot be read. */
export function loadHandIns(database: Database, classId: string): Promise<unknown> {
  return Promise.all(listClassSets(database, classId).map(({ id }) => handInTable(database, id).load()));
}

export function changeSet(database: Database, id: string, changes: Partial<StoredSet>): void {
  setTable(database).put(id, { ...getSet(database, id), ...changes });
}

/** Makes it the work of its class. One that has been given keeps its place among the weeks. */
export function giveSet(database: Database, id: string): void {
  changeSet(database, id, { given: getSet(database, id).given ?? Date.now() });
}

/** The same puzzles under a new id, so with a new link and an empty table. Returns that id. */
export function copySet(database: Database, id: string): string {
  const [copy, { title, items, aids }] = [newId(), getSet(database, id)];
  changeSet(database, copy, { title, items, aids });
  return copy;
}

/** Its hand-ins have to be loaded. */
export function removeSet(database: Database, id: string): void {
  handInTable(database, id).clear();
  new Table(database, HANDED_SET).remove(id);
  setTable(database).remove(id);
}

/** Stores a set that came as a link. One that is here already stays, and gains the studies that it lacks. */
export function keepSet(database: Database, { id, title, items }: LinkedSet): void {
  const known = setTable(database).get(id);
  const whole = (item: SetItem): SetItem =>
    item.study
      ? item
      : (items.find(({ key, formerKey }) => item.key === key || item.key === formerKey) ?? item);
  changeSet(database, id, known ? { items: known.items.map(whole) } : { title, items });
}
