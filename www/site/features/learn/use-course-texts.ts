import { THEME_NAMES } from "../../ui/messages";
import { useTranslation } from "../../ui/site";
import type { Topic } from "./chapters";
import { COURSE_MESSAGES, type CourseMessages } from "./messages";

/** The course's words, with the name of each chapter. */
export function useCourseTexts(): CourseMessages & { names: Record<Topic, string> } {
  const texts = useTranslation(COURSE_MESSAGES);
  return { ...texts, names: { ...useTranslation(THEME_NAMES), opening: texts.opening } };
}
