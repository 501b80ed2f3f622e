/** Homework that is no puzzle: a chapter of the course, or a win against the computer. */

import type { Level } from "../../../engine/values";
import { LEVELS } from "../../../engine/values";
import { TASK_KEY } from "../../../links/packed-set";
import type { Chapter } from "../course/chapters";
import { allChaptersOf, chapterLink, exercisesLeft, resumeStep } from "../course/chapters";
import { type Entry, Games, parseGame } from "../games/games";
import type { Route } from "../links/routes";
import type { Person } from "../people/people";
import { Course } from "../progress/course";
import type { Store } from "../store";
import type { Answer } from "./answers";
import type { SetItem, StoredWork } from "./kinds";
import { WORK } from "./kinds";

export type HomeworkTask =
  { kind: "chapter"; chapter: Chapter } | { kind: "win"; rules: string; level: Level };

const DONE: Answer = { solved: true, mistakes: 0, hints: 0, watched: false, wrong: "" };

export const chapterKey = ({ rules, topic }: Pick<Chapter, "rules" | "topic">): string =>
  `chapter-${rules}-${topic}`;
export const winKey = (rules: string, level: number): string => `win-${rules}-${level}`;

/** `null` for a puzzle's key. */
export function parseTask(key: string): HomeworkTask | null {
  const [, kind, rules = "", rest] = TASK_KEY.exec(key) ?? [];
  const chapters = kind ? allChaptersOf(rules) : [];
  const [chapter, level] = [
    chapters.find(({ topic }) => topic === rest),
    LEVELS.find((one) => String(one) === rest),
  ];
  if (kind === "chapter" && chapter) return { kind, chapter };
  return kind === "win" && level && chapters.length > 0 ? { kind, rules, level } : null;
}

export const puzzlesAmong = (items: SetItem[]): SetItem[] => items.filter(({ key }) => !parseTask(key));

/** For each item, its number among the puzzles, as a child sees it, or `null` for a task. */
export function puzzleNumbers(items: SetItem[]): (number | null)[] {
  let count = 0;
  return items.map(({ key }) => (parseTask(key) ? null : ++count));
}

/** Where a player does it. */
export function taskRoute(task: HomeworkTask, course: Course, hasAids: boolean): Route {
  if (task.kind === "chapter") return chapterLink(task.chapter, resumeStep(course, task.chapter));
  return { rules: task.rules, opponent: String(task.level), hide: hasAids ? "" : "hints undo" };
}

function isDone(
  task: HomeworkTask,
  person: Person,
  listGames: () => Entry[],
  { began, set }: StoredWork,
): boolean {
  if (task.kind === "chapter") return exercisesLeft(new Course(person), task.chapter).length === 0;
  return listGames().some((game) => {
    const { time, result, localSide, playedBy, composed, aided } = game;
    const isWon =
      result?.winner === localSide && typeof playedBy === "number" && playedBy >= task.level && !composed;
    const counts = began !== undefined && time >= began && (set?.aids || aided === false);
    return isWon && counts && parseGame(game)?.position.rules === task.rules;
  });
}

/** Gives each task that a player has done its answer, which stays if they later delete the game. */
export function recordTasks({ people }: Store, player: string): void {
  const person = people.person(player);
  // This runs at each change, so the history is read once at most.
  let games: Entry[] | undefined;
  const listGames = (): Entry[] => (games ??= new Games(person).list());
  for (const work of person.table(WORK).list()) {
    const done = (work.set?.keys ?? []).filter((key) => {
      const task = work.answers[key] ? null : parseTask(key);
      return task && isDone(task, person, listGames, work);
    });
    const answers = Object.fromEntries(done.map((key) => [key, DONE]));
    if (done.length > 0) person.table(WORK).include(work.id, { answers, changed: Date.now() });
  }
}
