export { LESSON_NUMBERS, openLesson } from "../../../../www/site/learn/lessons.ts";
