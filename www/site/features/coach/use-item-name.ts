import type { SetItem } from "../../model/homework/kinds";
import { parseTask, puzzleNumbers } from "../../model/homework/tasks";
import { useTranslation } from "../../ui/site";
import { useTaskName } from "../../ui/task-name";
import { COACH_MESSAGES } from "./messages";

/** What a column or a row calls each part of a set: a task by its name, and a puzzle by its number among the puzzles. */
export function useItemNames(): (items: SetItem[]) => string[] {
  const [texts, nameOfTask] = [useTranslation(COACH_MESSAGES).results, useTaskName()];
  return (items) => {
    const numbers = puzzleNumbers(items);
    return items.map(({ key }, i) => {
      const task = parseTask(key);
      return task ? nameOfTask(task) : texts.puzzle(numbers[i] ?? 0);
    });
  };
}
