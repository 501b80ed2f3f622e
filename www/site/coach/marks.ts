/** The table of a set: which hand-in belongs to which name of the class, and what each puzzle cost. */

import { classTable, handInTable, isOwnSolution } from "../store/homework";
import type { Answer, Answers, SetItem, StoredHandIn } from "../store/homework-kinds";
import { nameKey } from "../store/names";
import type { SafeStorage } from "../store/safe-storage";
import type { WithId } from "../store/table";
import { folded } from "../text";
import { nameInList } from "../ui/names/name-list";
import { getSet } from "./coach-store";

export interface Row {
  name: string;
  /** `null` for a child of the class who has not handed in. */
  handIn: WithId<StoredHandIn> | null;
  isListed: boolean;
  solved: number;
}

export interface Column {
  item: SetItem;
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
  hasClass: boolean;
}

type Entry = WithId<StoredHandIn>;

const wordsOf = (name: string): string[] => folded(name).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether each of `given` is one of `full`, or after the first is the initial of one. */
function isShortFor(given: string[], full: string[]): boolean {
  const fits = (word: string, i: number): boolean =>
    full.some((other) => other === word || (i > 0 && word.length === 1 && other.startsWith(word)));
  return given.length > 0 && given.every(fits);
}

/** For each name, its hand-in: the one that the coach chose, one with that name, or the only one that is short for it. */
function match(names: string[], handIns: Entry[]): (Entry | null)[] {
  const matched: (Entry | null)[] = names.map(() => null);
  const [keys, words] = [names.map(nameKey), names.map(wordsOf)];
  const waiting = new Set(handIns);
  const give = (index: number, handIn: Entry): void => {
    if (index < 0) return;
    matched[index] = handIn;
    waiting.delete(handIn);
  };
  for (const handIn of waiting)
    give(
      names.findIndex((name, i) => !matched[i] && name === handIn.listedAs),
      handIn,
    );
  // An empty `listedAs` is the coach's word that the child is none of the class.
  const open = (): Entry[] => [...waiting].filter(({ listedAs }) => listedAs !== "");
  for (const handIn of open()) {
    const key = nameKey(handIn.name);
    give(
      keys.findIndex((other, i) => !matched[i] && other === key),
      handIn,
    );
  }
  const candidates = open().map((handIn) => {
    const given = wordsOf(handIn.name);
    return { handIn, fits: words.flatMap((full, i) => (!matched[i] && isShortFor(given, full) ? [i] : [])) };
  });
  for (const { handIn, fits } of candidates) {
    const [only = -1, other] = fits;
    const isContested = candidates.some(
      (rival) => rival.handIn !== handIn && String(rival.fits) === String(fits),
    );
    if (other === undefined && !isContested) give(only, handIn);
  }
  return matched;
}

const hasStruggled = (answer: Answer): boolean => !answer.solved || answer.mistakes + answer.hints > 0;

function columnOf(item: SetItem, all: Answers[]): Column {
  const answers = all.flatMap((one) => one[item.key] ?? []);
  const counts = new Map<string, number>();
  for (const { wrong } of answers) if (wrong) counts.set(wrong, (counts.get(wrong) ?? 0) + 1);
  const mistakes = [...counts].map(([cells, count]) => ({ cells, count }));
  return {
    item,
    solved: answers.filter(isOwnSolution).length,
    struggled: answers.filter(hasStruggled).length,
    mistakes: mistakes.sort((a, b) => b.count - a.count || a.cells.localeCompare(b.cells)),
  };
}

export function marksOf(storage: SafeStorage, id: string): Marks {
  const { items, classId = "" } = getSet(storage, id);
  const names = classTable(storage).get(classId)?.members.map(nameInList) ?? [];
  const handIns = handInTable(storage, id).list();
  handIns.sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
  const matched = match(names, handIns);
  const row = (name: string, handIn: Entry | null, isListed: boolean): Row => {
    const solved = items.filter(({ key }) => isOwnSolution(handIn?.answers[key])).length;
    return { name, handIn, isListed, solved };
  };
  const rows = [
    ...names.map((name, i) => row(name, matched[i] ?? null, true)),
    ...handIns.filter((one) => !matched.includes(one)).map((one) => row(one.name, one, names.length === 0)),
  ];
  const answers = handIns.map((one) => one.answers);
  const columns = items.map((item) => columnOf(item, answers));
  const [hardest] = columns
    .filter(({ struggled }) => struggled > 0)
    .sort((a, b) => b.struggled - a.struggled || a.solved - b.solved);
  return {
    rows,
    columns,
    hardest: hardest ? columns.indexOf(hardest) : null,
    handedIn: handIns.length,
    hasClass: names.length > 0,
  };
}
