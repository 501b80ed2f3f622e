/** A child making a hand-in, and a coach taking some in. */

import type { Database } from "../../store/database";
import { versionOf } from "../../store/format";
import { newId } from "../../store/new-id";
import type { Revision } from "../../store/revision";
import { Table } from "../../store/table";
import { reportRatings } from "../ratings/report";
import type { Store } from "../store";
import { answersTo, packAnswers } from "./answers";
import { type HandIn, packHandIn } from "./hand-in-link";
import { HAND_IN, HANDED_SET } from "./kinds";
import type { LinkedSet } from "./set-link";
import { handInTable, setTable } from "./sets";
import { recordTasks } from "./tasks";
import { workTable } from "./work";

/** A link keeps whole seconds. */
const STEP_MS = 1000;

/** The current player's work as a link's value. They must have a name. */
export function makeHandIn(store: Store, { id, title, items, desk }: LinkedSet): Promise<string> {
  recordTasks(store, store.player);
  const work = workTable(store).get(id) ?? { answers: {}, changed: 0 };
  // Later than the last one, even if the device's clock has been put back.
  const time = Math.max(Date.now(), work.changed + STEP_MS);
  const [{ id: child, name, secret }, { source = newId() }] = [
    store.players.cardOf(store.player),
    store.device,
  ];
  workTable(store).put(id, { ...work, changed: time });
  store.setDevice({ source });
  const [set, answers] = [{ id, title, keys: items.map(({ key }) => key) }, answersTo(items, work.answers)];
  const ratings = reportRatings(store.person);
  return packHandIn(
    { set, child, source, name, time, answers, ratings },
    desk ? { desk, secret } : undefined,
  );
}

/** The same hand-in gives the same revision on any desk, and its source counts as the writer. */
export function revisionOfHandIn({
  set,
  child,
  source,
  name,
  time,
  answers,
  ratings,
}: Omit<HandIn, "set"> & { set: { id: string } }): Revision {
  const [clock, value] = [
    { [`h${source}`]: Math.floor(time / 1000) + 1 },
    { name, time, answers: packAnswers(answers), ...(ratings && { ratings }) },
  ];
  return { kind: HAND_IN.name, owner: set.id, id: child, v: versionOf(HAND_IN), clock, time, value };
}

/** `stale` if it is here already or a later one is, and `deleted` if the coach has deleted it. */
export type Intake = "taken" | "stale" | "deleted";

/** Stores them all in one transaction, and gives each child's outcome. If that fails it rejects, and none is taken. */
export async function takeIn(
  database: Database,
  handIns: HandIn[],
): Promise<{ name: string; outcome: Intake }[]> {
  const sets = [...new Set(handIns.map(({ set }) => set.id))];
  await Promise.all(sets.map((id) => handInTable(database, id).load()));
  const differences = database.entries.compare(handIns.map(revisionOfHandIn));
  const added = differences.flatMap((difference) => difference.added);
  const handed = new Table(database, HANDED_SET);
  const gaining = sets.filter((id) => added.some(({ owner }) => owner === id));
  const drafts = gaining.flatMap((id) => {
    if (setTable(database).get(id)) return setTable(database).draftUnchanged(id);
    const [known, told] = [handed.get(id), handIns.filter(({ set }) => set.id === id).map(({ set }) => set)];
    const keys = [...new Set([...(known?.keys ?? []), ...told.flatMap((set) => set.keys)])];
    return handed.draft(id, {
      title: known?.title || (told[0]?.title ?? ""),
      keys,
      began: known?.began ?? Date.now(),
    });
  });
  await database.receive([...added, ...drafts]);
  const names = new Map(handIns.map(({ set, child, name }) => [`${set.id} ${child}`, name]));
  return differences.map(({ owner, id, added: taken }) => ({
    name: names.get(`${owner} ${id}`) ?? "",
    outcome: taken.length > 0 ? "taken" : handInTable(database, owner).get(id) ? "stale" : "deleted",
  }));
}
