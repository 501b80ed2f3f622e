/** The table of a set: whose each hand-in is, and what each puzzle cost. */

import type { Labelled } from "../people/kinds";
import { mayStandFor } from "../people/names";
import type { RatingReport } from "../ratings/report";
import { listPupils, visitorTable } from "../rosters/classes";
import { nameInList } from "../rosters/name-list";
import type { Store } from "../store";
import {
  type Answers,
  answersTo,
  isOwnSolution,
  isRightFirstTime,
  mergeAnswers,
  unpackAnswers,
} from "./answers";
import type { SetItem } from "./kinds";
import { getSet, handInTable } from "./sets";
import { puzzleNumbers } from "./tasks";

export interface Row extends Labelled {
  /** A child may have handed in under several ids. From the earliest. */
  handIns: (Labelled & { time: number; ratings?: RatingReport })[];
  /** All of those together, or `null` for a pupil who has not handed in. */
  answers: Answers | null;
  /** `unknown` until the coach has said who this is. Without a class, everyone is a `pupil`. */
  standing: "pupil" | "visitor" | "unknown";
  solved: number;
}

export interface Column {
  item: SetItem;
  /** Among the puzzles, or `null` for a task. */
  number: number | null;
  /** How many solved it themselves, and how many tried it without getting it right first time. */
  solved: number;
  struggled: number;
  /** The first wrong moves, the commonest first. */
  mistakes: { cells: string; count: number }[];
}

export interface Marks {
  rows: Row[];
  columns: Column[];
  /** The index of a column, or `null` while nobody has gone wrong. */
  hardest: number | null;
  handedIn: number;
  /** Empty without a class, or with one that has no pupils. */
  classId: string;
}

function columnOf(item: SetItem, number: number | null, all: Answers[]): Column {
  const answers = all.flatMap((one) => one[item.key] ?? []);
  const counts = new Map<string, number>();
  for (const { wrong } of answers) if (wrong) counts.set(wrong, (counts.get(wrong) ?? 0) + 1);
  const mistakes = [...counts].map(([cells, count]) => ({ cells, count }));
  return {
    item,
    number,
    solved: answers.filter(isOwnSolution).length,
    struggled: answers.filter((answer) => !isRightFirstTime(answer)).length,
    mistakes: mistakes.sort((a, b) => b.count - a.count || a.cells.localeCompare(b.cells)),
  };
}

/** A hand-in is a pupil's by its id, by the coach's word, or by a name that fits that pupil and no other. */
function rowsOf({ database, people }: Store, set: string, classId: string, items: SetItem[]): Row[] {
  const byPerson = new Map<string, Row>();
  const rowFor = ({ id, name }: Labelled, standing: Row["standing"]): Row => {
    const row = byPerson.get(id) ?? { id, name, standing, handIns: [], answers: null, solved: 0 };
    for (const other of people.idsOf(id)) byPerson.set(other, row);
    return row;
  };
  const pupils = listPupils(database, classId).map((pupil) => ({ name: nameInList(pupil), id: pupil.id }));
  const listed = [...new Set(pupils.map((pupil) => rowFor(pupil, "pupil")))];
  const others = new Set<Row>();
  const place = (sender: Labelled): Row => {
    if (byPerson.has(sender.id) || pupils.length === 0) return rowFor(sender, "pupil");
    if (people.idsOf(sender.id).some((id) => visitorTable(database, classId).get(id)))
      return rowFor(sender, "visitor");
    const [only, other] = new Set(
      pupils.filter(({ name }) => mayStandFor(sender.name, name)).map(({ id }) => byPerson.get(id)),
    );
    return only && !other ? only : rowFor(sender, "unknown");
  };
  for (const { id, name, time, answers, ratings } of handInTable(database, set)
    .list()
    .sort((a, b) => a.time - b.time)) {
    const row = place({ id, name });
    row.handIns.push({ id, name, time, ratings });
    row.answers = mergeAnswers(row.answers ?? {}, answersTo(items, unpackAnswers(answers)));
    row.solved = Object.values(row.answers).filter(isOwnSolution).length;
    if (!listed.includes(row)) others.add(row);
  }
  return [...listed, ...[...others].sort((a, b) => a.name.localeCompare(b.name) || (a.id < b.id ? -1 : 1))];
}

/** The set's hand-ins have to be loaded. */
export function marksOf(store: Store, id: string): Marks {
  const { items, classId = "" } = getSet(store.database, id);
  const rows = rowsOf(store, id, classId, items);
  const answers = rows.flatMap((row) => (row.answers ? [row.answers] : []));
  const numbers = puzzleNumbers(items);
  const columns = items.map((item, i) => columnOf(item, numbers[i] ?? null, answers));
  const [hardest] = columns
    .filter(({ struggled }) => struggled > 0)
    .sort((a, b) => b.struggled - a.struggled || a.solved - b.solved);
  return {
    rows,
    columns,
    hardest: hardest ? columns.indexOf(hardest) : null,
    handedIn: answers.length,
    classId: listPupils(store.database, classId).length > 0 ? classId : "",
  };
}

/** The coach's answer to "who is this?", which holds for every set. `null` is nobody else, and nobody of the class. */
export function identify(
  { database, people }: Store,
  classId: string,
  sender: Labelled,
  person: Labelled | null,
): void {
  for (const other of people.joinedTo(sender.id)) people.part(sender.id, other.id);
  if (person) people.join(sender, person);
  if (person) visitorTable(database, classId).remove(sender.id);
  else if (classId) visitorTable(database, classId).put(sender.id, {});
}
