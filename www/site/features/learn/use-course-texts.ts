import type { Topic } from "../../model/course/chapters";
import { useTranslation } from "../../ui/site";
import { useTopicNames } from "../../ui/task-name";
import { COURSE_MESSAGES, type CourseMessages } from "./messages";

/** The course's words, with the name of each chapter. */
export function useCourseTexts(): CourseMessages & { names: Record<Topic, string> } {
  const texts = useTranslation(COURSE_MESSAGES);
  return { ...texts, names: useTopicNames() };
}
