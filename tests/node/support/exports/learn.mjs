export { Game } from "../../../../pkg/sinapsis.js";
export { THEMES } from "../../../../www/engine/collection.ts";
export { chaptersOf } from "../../../../www/site/learn/chapters.ts";
export { COURSE_MESSAGES } from "../../../../www/site/learn/course-messages/messages.ts";
export { ExerciseMode } from "../../../../www/site/learn/exercise-mode.ts";
export { ideaOf } from "../../../../www/site/learn/ideas.ts";
export { LESSON_NUMBERS, openLesson } from "../../../../www/site/learn/lessons.ts";
