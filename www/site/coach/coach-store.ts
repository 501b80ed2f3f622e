/** What a coach does to the sets, classes and hand-ins of this device. */
import { randomId } from "../../play/random";
import type { HandIn } from "../hand-in-link";
import type { LinkedSet } from "../set-link";
import { classTable, handInTable, laterHandIn, setTable } from "../store/homework";
import type { SetItem, StoredSet } from "../store/homework-kinds";
import type { SafeStorage } from "../store/safe-storage";

const NEW_SET: StoredSet = { title: "", items: [], changed: 0 };

/** A set is stored with its first change. Until then it is empty, and is for the class if there is only one. */
export function getSet(storage: SafeStorage, id: string): StoredSet {
  const classes = classTable(storage).ids();
  const set = setTable(storage).get(id) ?? NEW_SET;
  return { ...set, classId: set.classId ?? (classes.length === 1 ? classes[0] : undefined) };
}

export function changeSet(storage: SafeStorage, id: string, changes: Partial<StoredSet>): void {
  setTable(storage).put(id, { ...getSet(storage, id), ...changes, changed: Date.now() });
}

/** The same puzzles under a new id, so with a new link and an empty table. Returns that id. */
export function copySet(storage: SafeStorage, id: string): string {
  const [copy, { title, items }] = [randomId(), getSet(storage, id)];
  changeSet(storage, copy, { title, items });
  return copy;
}

export function removeSet(storage: SafeStorage, id: string): void {
  const handIns = handInTable(storage, id);
  for (const child of handIns.ids()) handIns.remove(child);
  setTable(storage).remove(id);
}

/** Stores a set that came as a link. One that is here already stays, and gains the studies that it lacks. */
export function keepSet(storage: SafeStorage, { id, title, items }: LinkedSet): void {
  const known = setTable(storage).get(id);
  const whole = (item: SetItem): SetItem =>
    item.study ? item : (items.find(({ key }) => key === item.key) ?? item);
  if (known?.changed) setTable(storage).put(id, { ...known, items: known.items.map(whole) });
  else changeSet(storage, id, { title, items });
}

/** `stale` if this child's hand-in is here already, or a later one is. */
export function receive(
  storage: SafeStorage,
  { set, child, name, time, answers }: HandIn,
): "taken" | "stale" {
  const sets = setTable(storage);
  const knownSet = sets.get(set.id);
  if (!knownSet?.changed) {
    // Children may have had the link at different times, and so different puzzles.
    const keys = new Set([...(knownSet?.items.map(({ key }) => key) ?? []), ...set.keys]);
    sets.put(set.id, {
      title: knownSet?.title || set.title,
      items: [...keys].map((key) => ({ key })),
      changed: 0,
    });
  }
  const handIns = handInTable(storage, set.id);
  const known = handIns.get(child);
  if (known && known.time >= time) return "stale";
  handIns.put(child, laterHandIn(known, { name, time, answers }));
  return "taken";
}
