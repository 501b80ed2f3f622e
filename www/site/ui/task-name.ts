import type { Topic } from "../model/course/chapters";
import type { HomeworkTask } from "../model/homework/tasks";
import { TASK_NAMES, THEME_NAMES } from "./messages";
import { useTranslation } from "./site";

/** A task of some homework, in words. */
export function useTaskName(): (task: HomeworkTask) => string {
  const [texts, topics] = [useTranslation(TASK_NAMES), useTopicNames()];
  return (task) =>
    task.kind === "chapter" ? texts.chapter(topics[task.chapter.topic]) : texts.win(task.level);
}

export function useTopicNames(): Record<Topic, string> {
  return { ...useTranslation(THEME_NAMES), ...useTranslation(TASK_NAMES).topics };
}

export const TASK_ICONS = { chapter: "learn", win: "play" } as const;
