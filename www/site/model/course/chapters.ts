/** The chapters of each game's course, from the positions that `npm run course` writes. */

import type { Theme } from "../../../engine/collection";
import type { PageRoute, Route } from "../links/routes";
import type { Course } from "../progress/course";
import POSITIONS from "./positions.json" with { type: "json" };

const ADVANCED = ["regions", "colours", "fighting-on"] as const;

export type BasicTopic = Theme | "opening";
export type Topic = BasicTopic | (typeof ADVANCED)[number];

export interface CoursePosition {
  record: string;
  /** An example's last tiles, which it shows being played, or an exercise's win. 0 asks for one good move. */
  plies: number;
  /** The cells that are circled, and a second group of them, with spaces between. */
  ringed?: string;
  otherRinged?: string;
  /** The cell that an example compares its own with. */
  other?: string;
  /** The cell to point at, in an exercise whose position is lost. */
  key?: string;
}

/** Its steps are the idea at 0, the exercises from 1, and then its end. */
export interface Chapter<About = Topic> {
  rules: string;
  topic: About;
  example: CoursePosition;
  exercises: CoursePosition[];
}

/** In the order in which they are taught. Only classic and Faísca have any. */
export function allChaptersOf(rules: string): Chapter[] {
  const positions = POSITIONS.filter((position) => position.rules === rules);
  return positions
    .filter(({ kind }) => kind === "example")
    .map((example) => ({
      rules,
      topic: example.chapter as Topic,
      example,
      exercises: positions.filter(({ chapter, kind }) => chapter === example.chapter && kind === "exercise"),
    }));
}

export const isAdvanced = ({ topic }: Chapter): boolean => ADVANCED.some((one) => one === topic);

/** The basics, which make the course and a season's weeks. */
export function chaptersOf(rules: string): Chapter<BasicTopic>[] {
  return allChaptersOf(rules).filter((chapter): chapter is Chapter<BasicTopic> => !isAdvanced(chapter));
}

export const courseLink = (rules: string): PageRoute<"learn"> => ({ page: "learn", rules });

export function chapterLink({ rules, topic }: Chapter, step = 0): Route {
  return { ...courseLink(rules), chapter: topic, step: step ? String(step) : "" };
}

/** Stored progress holds these keys, so they never change. */
export const progressKey = ({ rules, topic }: Chapter, step: number): string => `${rules}/${topic}/${step}`;

/** The id under which an exercise's mistakes are kept, beside those of puzzles. */
export const attemptId = (chapter: Chapter, step: number): string => `course/${progressKey(chapter, step)}`;

/** The numbers of the exercises that are not done. */
export function exercisesLeft(course: Course, chapter: Chapter): number[] {
  return chapter.exercises.map((_, i) => i + 1).filter((step) => !course.isDone(progressKey(chapter, step)));
}

/** Where a player goes on: the first exercise left once the idea has been read, and else the idea. */
export function resumeStep(course: Course, chapter: Chapter): number {
  return course.isDone(progressKey(chapter, 0)) ? (exercisesLeft(course, chapter)[0] ?? 0) : 0;
}

export function hasBegunCourse(course: Course): boolean {
  return [...new Set(POSITIONS.map(({ rules }) => rules))]
    .flatMap(allChaptersOf)
    .some((chapter) => exercisesLeft(course, chapter).length < chapter.exercises.length);
}
