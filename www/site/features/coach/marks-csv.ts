/** The table of a set as a spreadsheet's rows. */

import { localDate } from "../../../engine/collection";
import type { Answer } from "../../model/homework/answers";
import type { Marks } from "../../model/homework/marks";
import type { HomeworkTask } from "../../model/homework/tasks";
import { parseTask } from "../../model/homework/tasks";
import type { CoachMessages } from "./messages";

/** No cell is written as "3/20", which a spreadsheet would turn into a date. */
export function marksAsRows(
  { rows, columns }: Marks,
  texts: CoachMessages["results"],
  describe: (answer: Answer | undefined) => string,
  nameOfTask: (task: HomeworkTask) => string,
): (string | number)[][] {
  const puzzles = columns.map(({ item: { key }, number }) => {
    const task = parseTask(key);
    return task ? nameOfTask(task) : texts.puzzle(number ?? 0) + (key.includes("-") ? ` (${key})` : "");
  });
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
