import { translator } from "../../../../messages/translator";
import type { SetItem } from "../../../model/homework/kinds";
import { puzzlesAmong } from "../../../model/homework/tasks";

const translate = translator<typeof import("./en")>(import.meta.glob("./??.ts", { eager: true }));

export const COACH_MESSAGES = translate("coach");
export type CoachMessages = ReturnType<typeof COACH_MESSAGES>;

/** How many puzzles and tasks a set has. */
export function contentsOf(items: SetItem[], texts: CoachMessages["set"]): string {
  const puzzles = puzzlesAmong(items).length;
  const tasks = items.length - puzzles;
  return [(puzzles > 0 || tasks === 0) && texts.count(puzzles), tasks > 0 && texts.tasks(tasks)]
    .filter(Boolean)
    .join(" + ");
}
