/** The table of a set as a spreadsheet's rows. */

import { localDate } from "../../../engine/collection";
import type { Answer } from "../../model/homework/answers";
import type { SetItem } from "../../model/homework/kinds";
import type { Marks } from "../../model/homework/marks";
import type { CoachMessages } from "./messages";

/** No cell is written as "3/20", which a spreadsheet would turn into a date. */
export function marksAsRows(
  { rows, columns }: Marks,
  texts: CoachMessages["results"],
  describe: (answer: Answer | undefined) => string,
  nameItems: (items: SetItem[]) => string[],
): (string | number)[][] {
  const names = nameItems(columns.map(({ item }) => item));
  const puzzles = columns.map(
    ({ item, number }, i) => names[i] + (number && item.key.includes("-") ? ` (${item.key})` : ""),
  );
  const lines = rows.map(({ name, handIns, answers: given, solved }) => {
    const handIn = handIns.at(-1);
    if (!handIn) return [name, texts.notHandedIn, "", "", "", ...columns.map(() => "")];
    const answers = columns.map(({ item }) => given?.[item.key]);
    const sum = (count: "mistakes" | "hints"): number =>
      answers.reduce((total, answer) => total + (answer?.[count] ?? 0), 0);
    return [
      name,
      localDate(new Date(handIn.time)),
      solved,
      sum("mistakes"),
      sum("hints"),
      ...answers.map(describe),
    ];
  });
  return [[texts.name, texts.date, texts.solved, texts.mistakes, texts.hints, ...puzzles], ...lines];
}
