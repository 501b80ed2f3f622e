/** A player's work on sets. */

import { hasAids } from "../../../links/packed-set";
import type { Table } from "../../store/table";
import type { Store } from "../store";
import { type Answers, answersTo } from "./answers";
import { type SetItem, type StoredWork, WORK } from "./kinds";
import type { LinkedSet } from "./set-link";

/** By the set's id. */
export const workTable = ({ people, player }: Store, owner = player): Table<StoredWork> =>
  people.person(owner).table(WORK);

/** The current player's answers to the puzzles and tasks that a set has now. */
export const answersToSet = (store: Store, { id, items }: LinkedSet): Answers =>
  answersTo(items, workTable(store).get(id)?.answers ?? {});

export function addAnswers(store: Store, player: string, set: string, answers: Answers): void {
  workTable(store, player).include(set, { answers, changed: Date.now() });
}

/** Gives the current player's answers to these puzzles to whoever really did them. */
export function moveAnswers(store: Store, set: string, items: SetItem[], to: string): void {
  const keys = items.flatMap(({ key, formerKey = key }) => [key, formerKey]);
  const [table, answers] = [workTable(store), Object.entries(workTable(store).get(set)?.answers ?? {})];
  const [work, kept] = [table.get(set), answers.filter(([key]) => !keys.includes(key))];
  if (!work) return;
  addAnswers(store, to, set, Object.fromEntries(answers.filter(([key]) => keys.includes(key))));
  // Under each of the player's ids.
  table.remove(set);
  if (kept.length > 0) table.put(set, { ...work, answers: Object.fromEntries(kept), place: undefined });
}

/** What a player's work says of its set. `hash` is the address that opens it. */
export function listingOf(set: LinkedSet, hash: string): StoredWork["set"] {
  return { hash, title: set.title, keys: set.items.map(({ key }) => key), aids: hasAids(set) };
}
